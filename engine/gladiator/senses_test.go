package gladiator

import "testing"

func TestSenses(t *testing.T) {
	checkAll(t, []scenario{{
		name: "one's own state",
		fighters: []fighter{{"str=2 agi=3 int=4 x=1.5 y=2.5 heading=10 hp=33.5 ap=7.25", `getMyX = 1.5; getMyY = 2.5; getMyCoords = 1 1.5 2.5;
			getMyHp = 33.5; getMyAp = 7.25; getMySTR = 2; getMyAGI = 3; getMyINT = 4; getMySpeed = 1.3; getMyHeading = 10;
			whereThatCameFrom = 0; getBlockTimeLeft = 0; getAmbushTimeLeft = 0; getDist 4.5 6.5 = 5; getAngle 0.5 1.5 = 315`}, bystander},
	}, {
		name:     "sight reaches 9 paces, with 0.0001 to spare",
		fighters: []fighter{{"x=5 y=5 heading=90", "howManyEnemies = 1"}, {is: "x=14.00009 y=5"}, {"x=23.0003 y=5 heading=270", "howManyEnemies = 0"}},
	}, {
		name: "sight spans 30 degrees either side",
		fighters: []fighter{{"x=5 y=5 heading=60", `howManyEnemies = 1; turnToHeading 59.99; howManyEnemies = 0;
			turnToHeading 120; howManyEnemies = 1; turnToHeading 120.01; howManyEnemies = 0; turnToHeading 270; howManyEnemies = 0`}, {is: "x=9 y=5"}},
	}, {
		name:     "sight can go all round",
		rules:    "vision_degrees=360",
		fighters: []fighter{{"x=5 y=5 heading=270", "howManyEnemies = 1"}, {is: "x=9 y=5"}},
	}, {
		name: "finders",
		fighters: []fighter{
			{"x=5 y=5 heading=90", "howManyEnemies = 4; getCloseEnemy = 1 7 5; getFarEnemy = 1 13 5; getLowHp = 1 9 5; getHighHp = 1 11 5"},
			{is: "x=13 y=5 hp=50"}, {is: "x=11 y=5 str=10 hp=60"}, {is: "x=9 y=5 hp=40"}, {is: "x=7 y=5 hp=50"},
		},
	}, {
		name: "ties go to the nearest, then by start place",
		fighters: []fighter{
			{"x=5 y=5 heading=90", "getLowHp = 1 9 6; getHighHp = 1 9 6; getCloseEnemy = 1 9 6"},
			{is: "x=13 y=5"}, {is: "x=9 y=6"}, {is: "x=9 y=4"},
		},
	}, {
		name: "no sense tells of an enemy out of sight",
		fighters: []fighter{{"x=5 y=5", `getLowHp = 0; getHighHp = 0; getCloseEnemy = 0; getFarEnemy = 0;
			getEnemyHealth 9 5 = 0; doYouSeeMe 9 5 = 0; areYouAWarrior 9 5 = 0; lockOnTarget 9 5 = 0`}, {is: "str=5 x=9 y=5 heading=270"}},
	}, {
		name: "the target at a point is the nearest within 0.5",
		fighters: []fighter{
			{"x=5 y=5 heading=90", `getEnemyHealth 8.5 5 = 0.25; getEnemyHealth 8.49 5 = 0; getEnemyHealth 9.4 5 = 1;
				doYouSeeMe 9 5 = 1; doYouSeeMe 9.7 5 = 0`},
			{is: "str=5 hp=50 x=9 y=5 heading=270"}, {is: "x=9.7 y=5"},
		},
	}, {
		name: "a class needs a strictly highest attribute",
		fighters: []fighter{
			{"x=5 y=5 heading=90", `areYouAWarrior 7 5 = 1; areYouARogue 7 5 = 0; areYouARogue 8 5 = 1; areYouAMage 8 5 = 0;
				areYouAMage 9 5 = 1; areYouAWarrior 9 5 = 0; areYouAWarrior 10 5 = 0; areYouAMage 10 5 = 0`},
			{is: "x=7 y=5 str=2 agi=1"}, {is: "x=8 y=5 agi=2 int=1"}, {is: "x=9 y=5 int=1"}, {is: "x=10 y=5 str=7 int=7"},
		},
	}, {
		name: "a lock drops once a call finds its target out of sight",
		fighters: []fighter{{"x=5 y=5 heading=90", `isLockedTargetVisible = 0; lockOnTarget 9 5 = 1; lockOnTarget 0 0 = 0;
			getLockedTargetCoords = 1 9 5; getLockedTargetSpeed = 1.4; getLockedTargetHeading = 20; getLockedTargetRelativeHeading = 290;
			turn 180; howManyEnemies = 0; turn 180; isLockedTargetVisible = 1;
			turn 180; getLockedTargetSpeed = 0; turn 180; isLockedTargetVisible = 0;
			getLockedTargetCoords = 0; getLockedTargetHeading = 0; getLockedTargetRelativeHeading = 0`}, {is: "agi=4 x=9 y=5 heading=20"}},
	}, {
		name: "all decide on the same world",
		fighters: []fighter{
			{"x=5 y=5 heading=90", "teleport 5 9"}, {"x=6 y=5", "ambush"}, {"x=7 y=5", "forfeit"},
			{"x=9 y=5 heading=270", "howManyEnemies = 3; getFarEnemy = 1 5 5; doYouSeeMe 5 5 = 1; idle; howManyEnemies = 0"},
		},
	}, {
		name: "senses survive any argument",
		fighters: []fighter{{"x=5 y=5 heading=90", `getDist NaN 1 = 0; getDist Inf 1 = 0; getAngle 1 NaN = 0; getAngle 3e38 3e38 = 135;
			getDist 3e38 3e38 = 3.4028234663852886e38; lockOnTarget NaN 5 = 0; getEnemyHealth -Inf Inf = 0`}, {is: "x=9 y=5"}},
	}, {
		name: "whereThatCameFrom points to the nearest of a tick's attackers",
		fighters: []fighter{
			{"x=5 y=5 heading=10", "idle; whereThatCameFrom = 180"},
			{"x=7 y=5", "attackRanged 5 5"}, {"x=5 y=6", "attackRanged 5 5"}, {"x=4 y=5", "attackMelee 5 5"},
		},
	}, {
		name: "a burst sets whereThatCameFrom, and its burning does not",
		fighters: []fighter{
			{"x=5 y=5", "idle; whereThatCameFrom = 90; idle *5; whereThatCameFrom = 180"},
			{"int=5 x=8 y=5", "fireball 6 5"}, {"x=5 y=7", "idle; attackRanged 5 5"},
		},
	}})
}
