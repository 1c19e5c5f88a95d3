package gladiator2

import "testing"

// These were all measured on the original engine, version 2.9.1.
func TestMeasuredOnTheOriginal(t *testing.T) {
	scenarios{
		"25 paces": {"20/0/6 0 1 90: until moveTo 25 1 in 250", "6/20/0 0 5 90: until moveTo 25 5 in 125"},
		"turning": {
			"20/0/6 1 1 0: turn 180 in 20; getHead = 180",
			"6/20/0 5 5 0: turn 180 in 7; getHead = 180; turnRight 180 = -27 in 1; getHead = 153",
		},
		"moveForward": {"6/20/0 5 5 0: moveForward 1.1 in 6; getY = 3.900"},
		"melee by AGI": {
			"0/0/0 0 0 0: attackMelee in 20", "0/5/0 3 0 0: attackMelee in 14", "0/10/0 6 0 0: attackMelee in 12",
			"0/15/0 9 0 0: attackMelee in 10", "0/20/0 12 0 0: attackMelee in 8", "0/25/0 15 0 0: attackMelee in 6",
			"0/40/0 18 0 0: attackMelee in 4",
		},
		"melee": {
			"20/4/2 5 5 90: at 1.0; attackMelee; at 2.6; log xp=10; attackMelee; getLvl = 1; attackMelee; getLvl = 2; log xp=5; attackMelee; log xp=14",
			"20/4/2 6 5 0: at 1.7; getHit = 0; getHp = 300; at 1.8; getHit = 1; getHp = 280",
		},
		"arrow": {
			"6/20/0 5 5 90: at 1.0; attackRanged 13 5 = 1; at 1.8; at 1.9; log xp=7",
			"20/4/2 13 5 0: at 1.8; getHp = 300; at 1.9; getHp = 287",
		},
		"fireball": {
			"6/0/20 5 5 90: at 1.0; fireball 7 5 = 1 in 8; getAp = 254; at 2.2; log xp=12",
			// The first 0.45 of the burn comes in the tick of the hit.
			"20/4/2 13.2 5 0: at 2.1; getHit = 0; at 2.2; getHit = 1; getHp = 293.550; at 2.3; getHp = 293.100; at 6.1; getHp = 276.000; at 6.2; getHp = 275.550; at 7.0; getHp = 275.550",
		},
		"teleport": {"6/0/20 0 5 0: teleport 25 5 = 0 in 8; getX = 15; getHead = 90"},
		"charge": {
			"20/4/2 5 5 90: at 1.0; getCloseEnemy; charge = 1 in 17; getDistToTarget = 0.800",
			"20/4/2 13 5 0: getSpeed = 1.200; at 2.5; getHit = 0; at 2.6; getHit = 1; getHp = 255.56; getSpeed = 0.314",
		},
		"short charge": {"20/4/2 5 5 90: getCloseEnemy; charge = 1 in 17", "20/4/2 5.8 5 0: at 0.2; getHp = 295.56"},
		"block": {
			"20/4/2 12 12 0: block = 1 in 18; getBlockTimeLeft = 6.1; at 4.0; getHp = 295.522; at 6.0; getHp = 286.783",
			"6/20/0 12 7 180: at 2.0; attackRanged 12 12",
			"6/20/0 12 17 0: at 4.0; attackRanged 12 12",
		},
		"ambush": {
			"0/20/6 5 5 0: ambush = 1 in 14; getAmbushTimeLeft = 2.3",
			"0/20/6 5 9 0: at 1.5; until getCloseEnemy in 24",
		},
		"assassinate, seen":   {"0/20/6 5 5 90: getCloseEnemy; assassinate 9 5 = 1 in 14", "20/4/2 9 5 270: at 2.0; getHp = 287"},
		"assassinate, unseen": {"0/20/6 5 5 90: getCloseEnemy; assassinate 9 5", "20/4/2 9 5 90: at 2.0; getHp = 274"},
		// The arrow from hiding does 13 and stuns.
		"assassinate, stunned": {
			"0/20/6 5 5 90: ambush; attackRanged 9 5; getCloseEnemy; isStunned = 1; assassinate 9 5",
			"20/4/2 9 5 270: at 4.0; getHp = 261",
		},
		"assassinate, both": {
			"0/20/6 5 5 90: ambush; attackRanged 9 5; getCloseEnemy; assassinate 9 5",
			"20/4/2 9 5 90: at 4.0; getHp = 235",
		},
		"gas": {
			"6/20/0 12.5 2.5 0: at 100.0; getSafeRadius = 12.178; at 121.7; getHp = 160; isSafeHere = 1; at 121.8; getHp = 159.200; isSafeHere = 0; at 141.6; getHp = 0.800",
			"6/20/0 12.5 9.5 0: at 141.6; getCloseEnemy = 1; at 141.7; getCloseEnemy = 0",
		},
		"potions": {"20/4/2 5 5 0 hp=100 potions=pot-hp-2,pot-high-4: useItem pot-hp-2 = 1 in 1; getHp = 144; useItem pot-high-4; getSTR = 24"},
	}.check(t)
}
