package gladiator2

import "testing"

func TestMoving(t *testing.T) {
	scenarios{
		"the first tick is idle": {"0/0/0 5 5 0: getSimTime = 0.1; log action=10"},
		"steps": {
			"0/10/0 5 5 90: stepForward = 0.150 in 1; getX = 5.150; log action=8; stepBack = 0.150; getX = 5.000; stepLeft; getY = 4.850; stepRight; getY = 5.000; getHead = 90",
		},
		"a step returns what it really moved": {
			"0/0/0 0.04 5 270: stepForward = 0.040; stepForward = 0 in 1",
			"0/0/0 9 5 90: stepForward = 0.030", "0/0/0 9.53 5 0: at 0.5; getX = 9.530",
		},
		"two who move share the push": {"0/0/0 9 5 90: stepForward = 0.050", "0/0/0 9.6 5 270: stepForward = 0.050"},
		"moveForward": {
			"0/0/0 5 5 90: moveForward 0 in 0; moveForward -1 in 0; moveForward 0.25 in 3; getX = 5.250",
			"0/0/0 0.25 9 270: moveForward 5 in 4",
		},
		"moveTo turns first, and steps in the tick that completes the turn": {
			"0/0/0 5 5 63: moveTo 9 5 = 0 in 1; getHead = 72; moveTo 9 5; getX = 5; moveTo 9 5 = 0; getHead = 90; getX = 5.100",
		},
		"moveTo within 0.01 arrives without turning": {"0/0/0 5 5 0: moveTo 5.009 5 = 1 in 1; getHead = 0; getX = 5.0090; moveTo 5.03 5 = 0; getHead = 9"},
		"moveTo may aim outside":                     {"0/0/0 0.05 5 270: moveTo -5 5 = 0; getX = 0"},
		"turn steps": {
			"0/0/0 5 5 0: turnRight 5 = 5.0; turnLeft 50 = -9; getHead = 356; turnRight 350 = -9; turnLeft -3 = 3.0; getHead = 350",
			"0/0/0 9 9 0: turnToAngle 180 = 0; getHead = 351; turnToAngle -720 = 1 in 1; getHead = 0; turnTo 9 12 = 0; getHead = 351",
			"0/0/0 1 1 9: turnTo 1 1 = 1; getHead = 0; getAngle 1 1 = 0; getAngle 0 1 = 270",
		},
		"turn goes all the way": {"0/0/0 5 5 0: turn 0 in 0; turn 450 in 50; getHead = 90; turn -200 in 23; getHead = 250.0"},
		"without a target":      {"0/0/0 5 5 0: moveToTarget = 0 in 0; turnToTarget = 0 in 0"},
		"with a target": {
			"0/0/0 5 5 72: getCloseEnemy; until turnToTarget in 2; moveToTarget = 0 in 1; getX = 5.100", "0/0/0 9 5 0",
		},
		"numbers that are not finite cost an idle tick": {
			"0/0/0 5 5 0: moveTo NaN 1 = 0 in 1; log action=10; turn Inf in 1; attackRanged 1 -Inf = 0 in 1; getHead = 0; getDist NaN 1 = 0; isSafeThere NaN 1 = 0",
		},
	}.check(t)
}

func TestSenses(t *testing.T) {
	scenarios{
		"9 paces":    {"0/0/0 5 12 0: howManyEnemies = 1", "0/0/0 5 3 0", "0/0/0 6 3 0"},
		"60 degrees": {"0/0/0 5 12 30: howManyEnemies = 1; turnLeft 0.01; howManyEnemies = 0", "0/0/0 9 12 0"},
		"finders": {
			"0/0/0 5 12 0: howManyEnemies = 4; isTargetVisible = 0; getCloseEnemy = 1; getTargetY = 10; getFarEnemy; getTargetY = 4; getLowHp; getTargetY = 9.4; getHighHp; getTargetY = 6",
			"5/0/0 5 10 0", "0/0/0 5 9.4 0", "20/0/0 5 6 0 hp=200", "5/0/0 5 4 0",
		},
		"what a target shows": {
			"0/0/0 5 12 0: getCloseEnemy; getTargetX = 8; getTargetY = 8; getDistToTarget = 5; getTargetHead = 200; getTargetSpeed = 1.5; getTargetHealth = 0.25; doYouSeeMe = 1;" +
				"isStunned = 0; isBurning = 0; isProtected = 0; isRunning = 0; isSlowed = 0",
			"10/10/0 8 8 200 hp=50",
		},
		"without a target": {
			"0/0/0 5 5 0: getCloseEnemy = 0; isTargetVisible = 0; doYouSeeMe = 0; getTargetX = -1; getTargetY = -1; getTargetHead = -1; getTargetSpeed = -1; getDistToTarget = -1;" +
				"getTargetHealth = -1; isStunned = -1; isBurning = -1; isProtected = -1; isRunning = -1; isSlowed = -1; getDist -1 5 = 9999; getDist 5 -1 = 9999; getDist -2 5 = 7",
		},
		"only a check drops the lock": {
			"0/20/0 5 12 0: getCloseEnemy; turn 90; getCloseEnemy = 0; turn -90; isTargetVisible = 1; turn 90; isTargetVisible = 0; turn -90; isTargetVisible = 0",
			"0/0/0 5 8 0",
		},
		"an invisible target is lost, but knows who looks its way": {
			"0/0/0 5 12 0: getCloseEnemy; at 1.0; isTargetVisible = 1; at 1.1; isTargetVisible = 0",
			"0/20/0 5 8 180: ambush; getCloseEnemy; doYouSeeMe = 1",
		},
		"a corpse stays locked, keeps its modifiers and stops nothing": {
			"20/4/2 5 5 90: getCloseEnemy; at 1.0; attackMelee; at 20.0; howManyEnemies = 0; isTargetVisible = 1; getTargetHealth = 0; isProtected = 1; until moveTo 6 5; getX = 6",
			"0/0/20 6 5 0 hp=1: block",
		},
		"hits": {
			"0/0/0 5 5 0: getLastHitTime = 999.1; getLastHitAngle = 0; at 0.5; getHit = 1; getHit = 0; getLastHitTime = 0; getLastHitAngle = 90; at 1.5; getLastHitTime = 1.0; until turnToLastHit in 10",
			"0/20/0 6 5 270: attackMelee",
		},
		"an arrow is felt in the next tick, and comes from where it last was": {
			"0/0/0 5 5 0: until getHit; getLastHitTime = 0; getLastHitAngle = 108.43",
			"0/20/0 7.9 5.3 270: attackRanged 0 5.3",
		},
		"the safe radius": {
			"0/0/0 12.5 12.5 0: getSafeRadius = 17.678; isSafeThere -4 12.5 = 1; isSafeThere 0 0 = 0; at 45.0; getSafeRadius = 17.678; at 45.1; getSafeRadius = 17.668; told gas 17.68;" +
				"at 221.7; getHp = 100; at 221.8; getSafeRadius = 0; isSafeHere = 0; getHp = 99.5; getHit = 0",
			"0/0/0 0 0 0: at 45.0; getHp = 100; at 45.1; getHp = 99.5",
		},
		"speech": {"0/0/0 5 5 0: speak Ave in 0; speak Ave Caesar; stepBack; told speech Ave Caesar"},
	}.check(t)
}
