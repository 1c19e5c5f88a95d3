package gladiator2

import "testing"

func TestAttacks(t *testing.T) {
	scenarios{
		"melee reaches 2 paces and 90 degrees, and never turns": {
			"0/20/0 10 10 0: attackMelee; getHead = 0",
			"0/0/0 10 8 0: at 1.0; getHp = 95", "0/0/0 11 10 0: at 1.0; getHp = 95",
			"0/0/0 7.99 10 0: at 1.0; getHp = 100", "0/0/0 9 10.01 0: at 1.0; getHp = 100",
		},
		"a wind-up can be dodged":  {"0/0/0 10 10 0: attackMelee", "0/0/0 10 8.5 0: moveForward 1; at 2.0; getHp = 100"},
		"melee strikes the unseen": {"0/20/0 10 10 0: at 1.0; attackMelee", "0/20/20 10 9 0: ambush; at 1.5; getHp = 95; getAmbushTimeLeft = 2.0"},
		"a wind-up logs its code once": {
			"0/20/0 5 5 0: attackMelee; log action=9 wait=0; told wind-up melee; told attack melee",
		},
		"a failed aim turns, and logs 8": {"0/0/0 5 5 0: attackRanged 9 5 = 0 in 1; log action=8; fireball 9 5 = 0 in 1; log action=8; getHead = 18; getAp = 100"},
		"other failures log 9": {
			"0/0/0 5 5 5: attackRanged 5 -1 = 0 in 1; log action=9; getHead = 0; fireball 26 5 = 0 in 1; getHead = 0; log action=9; teleport 5 25.1 = 0 in 1;" +
				"charge = 0 in 1; assassinate 1 1 = 0 in 1; log action=9; getAp = 100",
			"0/0/0 9 9 0 ap=0: fireball 12 9 = 0 in 1; getHead = 0; teleport 1 1 = 0 in 1; block = 0 in 1; ambush = 0 in 1; log action=9",
		},
		"each ability has its price": {
			"0/0/0 1 1 0 ap=49: fireball 1 0 = 0; fireball 1 0 = 1; getAp = 10",
			"0/0/0 5 5 0 ap=59: teleport 5 6 = 0; teleport 5 6 = 1; getAp = 10",
			"0/0/0 9 9 0 ap=49: block = 0; block = 1; getAp = 10",
			"0/0/0 12 12 0 ap=69: ambush = 0; ambush = 1; getAp = 5",
			"0/0/0 20 20 90 ap=29: getCloseEnemy; assassinate 20 0 = 0; assassinate 20 0 = 1; getAp = 10; getHead = 0",
			"0/0/0 21 20 270 ap=29: getCloseEnemy; charge = 0; charge = 1; getAp = 10",
		},
		"assassinate without AP leaves the lock unchecked": {
			"0/20/0 5 12 0 ap=0: getCloseEnemy; turn 90; assassinate 1 1 = 0; turn -90; isTargetVisible = 1", "0/0/0 5 8 0",
		},
		"H is read as each half starts": {
			// In 2018's way, the level that an earlier arrow earns is spent at once.
			"0/12/0 1 5 90: upgradeAGI2018; attackRanged 9 5 in 10; attackRanged 9 5 in 10; attackRanged 9 5 in 10; attackRanged 9 5 in 10; attackRanged 9 5 in 10; attackRanged 9 5 in 9; getAGI = 17",
			"20/0/0 13 5 0",
		},
		"teleport": {
			"0/0/10 5 5 0: teleport 11 13 = 1 in 12; getX = 11; getY = 13; getHead = 143.13; told teleport; at 2.0; teleport 11 0 = 0; getY = 3.000",
		},
		"an arrow flies 15 paces, past its aim": {"0/20/0 1 5 90: attackRanged 2 5", "0/0/0 16.5 5 0: at 1.4; getHit = 0; at 1.5; getHit = 1"},
		"and no farther":                        {"0/20/0 1 5 90: attackRanged 2 5", "0/0/0 16.51 5 0: at 3.0; getHit = 0"},
		"a dart flies 16 paces in 8 ticks": {
			"0/20/20 1 5 90: getCloseEnemy; assassinate 30 5 = 1", "0/0/0 5 7 0", "0/0/0 17.5 5 0: at 1.2; getHit = 0; at 1.3; getHit = 1",
		},
		"a projectile strikes within 0.5 on both axes": {
			"0/20/0 1 5 90: attackRanged 9 5", "0/0/0 3 5.51 0: at 2.0; getHit = 0", "0/0/0 5.5 5.5 0: at 0.8; getHit = 1",
		},
		"of several, the nearest": {"0/20/0 1 5 90: attackRanged 9 5", "0/0/0 3.4 5.4 0: at 2.0; getHit = 0", "0/0/0 3.4 4.7 0: at 2.0; getHit = 1"},
		"a fireball bursts after 15 paces, and sets only the angle": {
			"0/0/20 1 5 90: fireball 2 5; at 2.0; log xp=5",
			"0/0/0 16 6 0: at 1.9; getBurnTimeLeft = 0; at 2.0; getBurnTimeLeft = 3.9; getHp = 99.750; getHit = 0; getLastHitTime = 1001.0; getLastHitAngle = 341.57",
			"0/0/0 16 2.9 0: at 3.0; getHp = 100",
		},
		"the caster burns too, and a corpse earns XP": {
			// It bursts 2/3 from the caster and 1/3 from the victim: 3 + 7 + 8 XP. The second
			// flies its 15 paces, and bursts on a corpse for 10.
			"6/0/20 5 5 90: fireball 9 5; log xp=18; getHp = 158.667; fireball 9 5; at 4.0; log level=2 xp=3",
			"0/0/0 6 5 0 hp=1", "0/0/0 20 5 0 hp=1", "0/20/0 20 6.9 0: attackMelee; stepBack; stepBack",
		},
		"a second burn adds what was left": {
			// 18 at first. 8 ticks later, 18 + 0.45 × 32 = 32.4, or 0.81 a tick.
			"6/0/20 5 5 90: fireball 7 5; fireball 7 5",
			"20/4/2 13.2 5 0: at 2.0; getHp = 290.400; at 2.1; getHp = 283.590; getBurnTimeLeft = 3.9; log burn=32.40",
		},
		"a projectile outlives its owner, and death cancels a wind-up": {
			"0/20/0 1 5 90 hp=1: attackRanged 9 5", "0/0/0 2 4 225 hp=1: attackMelee",
			"0/20/0 1 3.5 180: at 0.2; attackMelee; at 3.0; getHp = 100", "0/0/0 12 5 0: at 3.0; getHp = 87",
		},
	}.check(t)
}

func TestCharge(t *testing.T) {
	scenarios{
		"it runs at four times the speed, and logs 2": {
			"20/4/2 5 5 90: getCloseEnemy; charge; getSpeed = 1.200",
			"0/0/0 13 5 270: getCloseEnemy; isRunning = 0; at 0.2; isRunning = 1; getTargetSpeed = 4.800; getTargetX = 5.480; at 1.6; isRunning = 1; at 1.7; isRunning = 0; isSlowed = 0",
		},
		"a run longer than a cast returns after the blow": {"0/0/20 5 5 90: getCloseEnemy; charge in 19; log action=2", "0/0/0 13 5 0"},
		"the slow lasts 51 ticks, and spares turns": {
			"20/4/2 5 5 90: getCloseEnemy; charge; isSlowed = 1",
			"0/0/0 6 5 0: at 0.2; stepForward = 0.0262; turnRight 90 = 9; at 5.1; getSpeed = 0.262; at 5.2; getSpeed = 1",
		},
		"it follows a tick behind, and hit or miss it slows": {
			// The target jumps out of range in tick 6, so the run ends where it stood.
			"20/4/2 5 5 90: getCloseEnemy; charge in 17; getX = 12.200",
			"0/0/20 13 5 0: teleport 13 20; at 2.0; getHit = 0; getSpeed = 0.262",
		},
		"it follows at any angle": {
			"20/4/2 10 5 90: getCloseEnemy; charge; getHead = 270.0", "0/0/20 18 5 0: teleport 5 5; at 6.0; getHit = 1",
		},
		"it does not follow the invisible": {
			"20/4/2 5 5 90: getCloseEnemy; charge; getY = 5", "0/20/90 13 5 0: ambush; moveForward 3; getHit = 0",
		},
		"the target's death does not end the run": {
			"20/4/2 5 5 90: getCloseEnemy; charge in 17; getX = 12.200", "0/0/0 13 5 0 hp=1", "0/20/0 14 5 270: attackMelee",
		},
		"one who charges is not slowed": {
			"20/4/2 5 5 90: getCloseEnemy; charge; getSpeed = 1.200; getHp = 294.44", "20/4/2 6 5 270: getCloseEnemy; charge; getSpeed = 1.200; getHp = 294.44",
		},
		"a charge replaces a slow": {
			"20/4/2 5 5 90: getCloseEnemy; charge", "0/0/20 6 5 270: at 1.0; getSpeed = 0.262; getCloseEnemy; charge; getSpeed = 1",
		},
	}.check(t)
}

func TestModifiers(t *testing.T) {
	scenarios{
		"protection lasts 71 ticks": {
			"16/0/20 5 5 90: block; log block=0.60; at 7.5; getBlockTimeLeft = 0; getHp = 258; at 7.6; getHp = 253",
			"0/20/0 6 4.5 270: at 7.1; attackMelee", "0/20/0 6 5.5 270: at 7.2; attackMelee",
		},
		"protection stops at most everything": {"200/0/20 5 5 90: block; log block=1; at 3.0; getHp = 2100; getHit = 1", "0/20/0 6 5 270: at 1.0; attackMelee; log xp=3"},
		"its arc is 60 degrees, across north too": {
			"16/0/20 5 5 330: block; at 2.0; getHp = 258; turnLeft 1; at 4.0; getHp = 254.5",
			"0/20/0 5.5 4.133975 210: at 1.0; attackMelee; at 3.0; attackMelee",
		},
		"half of it works against burning": {
			"6/0/20 5 5 90: fireball 7 5", "16/0/20 13.2 5 270: block; at 1.3; getHp = 257.285; at 1.4; getHp = 256.970",
		},
		"invisibility by AGI": {
			"0/13/90 5 5 0: ambush in 2; getAmbushTimeLeft = 2.2; log invisibleTime=2.2", "0/14/90 9 5 0: ambush; getAmbushTimeLeft = 2.3; log invisibleTime=2.4",
		},
		"no AP returns while invisible, nor in the tick after": {"0/0/0 5 5 0: ambush; getAmbushTimeLeft = 0; getAp = 30; at 2.2; getAp = 30; at 2.3; getAp = 30.5"},
		"a blow from hiding lands unseen, and stuns for 15 ticks": {
			"0/20/20 5 5 90: ambush; attackMelee; getAmbushTimeLeft = 0",
			"0/0/0 6 5 270: at 1.2; getCloseEnemy = 0; stepBack in 16; getHp = 95; getCloseEnemy = 1",
		},
		"a potion cuts invisibility to H": {
			"0/20/20 5 5 90 potions=pot-hp-1: ambush; stepForward; getAmbushTimeLeft = 2.5; useItem pot-hp-1; getAmbushTimeLeft = 0.4",
		},
		"a charge cuts it, and a second ambush does not": {
			"0/20/20 5 5 90: ambush; ambush; getAmbushTimeLeft = 2.6; getCloseEnemy; charge in 7; getAmbushTimeLeft = 0; isStunned = 1", "0/0/0 6 5 0",
		},
		"an arrow called for in hiding stuns, however late it lands": {
			"0/20/20 1 5 90: ambush; attackRanged 9 5", "0/0/0 14 5 0: at 2.1; stepBack in 15",
		},
		"a fireball called for in hiding does not": {
			"0/20/20 1 5 90: ambush; fireball 9 5", "0/0/0 9 5 0: at 2.0; stepBack in 1; getHit = 1",
		},
		"a stun delays an effect, whose recovery then follows": {
			"0/20/20 5 5 90: ambush; attackMelee; at 2.7; getHit = 0; at 2.8; getHit = 1",
			"0/0/0 6 5 270: at 1.0; attackMelee; at 3.8",
		},
		"busy time runs on during a stun": {"0/20/20 5 5 90: ambush; attackMelee", "0/0/0 6 5 90: attackMelee; at 2.8"},
		"a stun holds up a long action":   {"0/20/20 5 5 90: ambush; attackMelee", "0/0/0 6 5 90: turn 180 in 35; getHead = 270"},
	}.check(t)
}

func TestLevels(t *testing.T) {
	scenarios{
		"overkill counts, and one award gives one level": {
			"200/20/0 5 5 90 hp=100 ap=0: attackMelee; getLvl = 2; log xp=53 xpNeeded=30 points=5; getHp = 140; getAp = 44.5; told level 2", "0/0/0 6 5 0",
		},
		"a level restores by the old level, up to the maxima": {
			"200/20/0 5 5 90 level=3 hp=100: attackMelee; getLvl = 4; getHp = 150; getAp = 100", "0/0/0 6 5 0",
		},
		"upgrades": {
			"0/0/0 5 5 0 points=5 hp=50: upgradeSTR 0 = 0; upgradeSTR 2 = 1 in 0; getSTR = 2; getHp = 70; upgradeINT 1; getAp = 110; upgradeAGI 9 = 1; getAGI = 2; getSpeed = 1.1; upgradeAGI 1 = 0",
		},
		"others see an upgrade only after Decide": {
			"0/0/0 5 5 0 points=10 hp=50: upgradeSTR 5; upgradeAGI 5",
			"0/0/0 5 9 0: getLowHp; getTargetY = 5; getTargetHealth = 0.5; getTargetSpeed = 1; at 0.2; getTargetHealth = 0.667; getTargetSpeed = 1.25; getLowHp; getTargetY = 7",
			"0/0/0 5 7 0 hp=80",
		},
	}.check(t)
}

func TestPotions(t *testing.T) {
	scenarios{
		"each works once, and a missing one takes no time": {
			"0/0/0 5 5 0 hp=1 potions=pot-hp-1,pot-hp-1: isItemReady pot-hp-1 = 1; isItemReady pot-hp-2 = 0; useItem pot-hp-2 = 0 in 0; useItem wine = 0 in 0;" +
				"useItem pot-hp-1; log action=11; told potion pot-hp-1 22; useItem pot-hp-1 = 1; getHp = 45; isItemReady pot-hp-1 = 0; useItem pot-hp-1 = 0",
		},
		"hp and AP go by the level, up to the maximum": {
			"20/0/20 5 5 0 level=5 hp=1 ap=0 potions=9,10,9: useItem pot-hp-5; getHp = 151; useItem pot-ap-5; getAp = 153; useItem pot-hp-5; getHp = 300",
		},
		"the highest": {
			"9/2/1 5 5 0 level=10 potions=11,12,13,14: useItem pot-high-1; getSTR = 11; useItem pot-high-2; getSTR = 15; useItem pot-high-3; getSTR = 21; useItem pot-high-4; getSTR = 30; getHp = 400",
		},
		"the lowest": {
			"50/50/1 5 5 0 level=10 potions=15,16,17,18: useItem pot-low-1; getINT = 4; useItem pot-low-2; getINT = 9; useItem pot-low-3; getINT = 16; useItem pot-low-4; getINT = 26",
		},
		"XP": {
			"0/0/0 5 5 0 potions=19,20,21,21: useItem pot-xp-1; log xp=6; useItem pot-xp-2; log xp=15; useItem pot-xp-3; log xp=22; useItem pot-xp-3; log xp=24; getLvl = 1",
		},
		"id -1 is any one potion": {"0/0/0 5 5 0 potions=-1,0: isItemReady wine = 0; isItemReady pot-ap-3 = 1; useItem pot-xp-1 = 1; isItemReady pot-ap-3 = 0"},
	}.check(t)
}

func TestDialectOf2018(t *testing.T) {
	scenarios{
		"attributes are doubled, and read as half": {"10/2/1 5 5 0 points=1: log str=20 agi=4 int=2; getHp = 300; getSTR = 10; upgradeSTR 1; getSTR = 10; getAGI = 2; getINT = 1"},
		"the latest bare upgrade takes all points": {
			"10/2/1 5 5 90: attackMelee; attackMelee; attackMelee; log points=5; upgradeINT2018; upgradeAGI2018; getINT = 3; attackMelee; attackMelee; attackMelee; log level=3 agi=9 int=7 points=0",
			"20/4/2 6 5 0",
		},
		"a bare assassinate aims at the target": {"0/10/3 5 5 45: assassinate2018 = 0 in 1; getCloseEnemy; assassinate2018 = 1; getHead = 90", "20/4/2 9 5 270: at 3.0; getHp = 287"},
		"a bare assassinate checks the lock, even without the AP": {
			"0/10/3 5 5 90 ap=0: getCloseEnemy; turn 180; assassinate2018 = 0; turn 180; isTargetVisible = 0", "20/4/2 9 5 270",
		},
		"ambush time is doubled":     {"0/10/3 5 5 0: ambush; getAmbushTimeLeft = 4.6"},
		"loops on a lost target end": {"0/10/3 5 5 0: attackRanged -1 -1 = 1 in 1; moveToTarget = 0 in 1; log action=10"},
	}.check(t)
}

func TestNumbersAreSettings(t *testing.T) {
	scenarios{
		"as in 2.9.3": {"0/0/20 5 5 0: fireball 5 1; getAp = 264; block; getBlockTimeLeft = 4.6"},
	}.check(t, "fireball_cost=40", "block_seconds=5")
}
