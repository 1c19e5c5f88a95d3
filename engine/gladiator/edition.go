package gladiator

import "github.com/gladcode-arena/gladcode/engine"

// secondEdition is the web game that followed the one played here. Its finders
// set a hidden target, where ours hand back a point.
var secondEdition = engine.Edition{
	Name: "gladCode 2.x",
	Equivalents: []engine.Equivalent{
		{Func: "getX", Use: "`getMyX()`"},
		{Func: "getY", Use: "`getMyY()`"},
		{Func: "getHp", Use: "`getMyHp()`"},
		{Func: "getAp", Use: "`getMyAp()`"},
		{Func: "getSTR", Use: "`getMySTR()`"},
		{Func: "getAGI", Use: "`getMyAGI()`"},
		{Func: "getINT", Use: "`getMyINT()`"},
		{Func: "getSpeed", Use: "`getMySpeed()`"},
		{Func: "getHead", Use: "`getMyHeading()`"},
		{Func: "getCloseEnemy", Use: "`getCloseEnemy(&x, &y)`, after `float x, y;`"},
		{Func: "getFarEnemy", Use: "`getFarEnemy(&x, &y)`"},
		{Func: "getLowHp", Use: "`getLowHp(&x, &y)`"},
		{Func: "getHighHp", Use: "`getHighHp(&x, &y)`"},
		{Func: "getTargetX", Use: "the `x` that a finder gave you"},
		{Func: "getTargetY", Use: "the `y` that a finder gave you"},
		{Func: "getDistToTarget", Use: "`getDist(x, y)`"},
		{Func: "getTargetHealth", Use: "`getEnemyHealth(x, y)`"},
		{Func: "doYouSeeMe", Use: "`doYouSeeMe(x, y)`"},
		{Func: "isTargetVisible", Use: "`isLockedTargetVisible()`, after `lockOnTarget(x, y)`"},
		{Func: "getTargetSpeed", Use: "`getLockedTargetSpeed()`"},
		{Func: "getTargetHead", Use: "`getLockedTargetHeading()`"},
		{Func: "moveToTarget", Use: "`moveTo(x, y)`"},
		{Func: "turnToTarget", Use: "`turnTo(x, y)`"},
		{Func: "turnToAngle", Use: "`turnToHeading(degrees)`"},
		{Func: "turnLeft", Use: "`turn(-degrees)`"},
		{Func: "turnRight", Use: "`turn(degrees)`"},
		{Func: "stepForward", Use: "`moveForward()`"},
		{Func: "stepBack", Use: "`moveBackwards()`"},
		{Func: "stepLeft", Use: "`moveLeft()`"},
		{Func: "stepRight", Use: "`moveRight()`"},
		{Func: "attackMelee", Use: "`attackMelee(x, y)`"},
		{Func: "getHit", Use: "compare `getMyHp()` with its value in the last `loop`"},
		{Func: "getLastHitAngle", Use: "`whereThatCameFrom()`"},
		{Func: "turnToLastHit", Use: "`turnToHeading(whereThatCameFrom())`"},
		{Func: "isSafeHere", Use: "nothing: there is no poison gas"},
		{Func: "isSafeThere", Use: "nothing: there is no poison gas"},
		{Func: "getSafeRadius", Use: "nothing: there is no poison gas"},
		{Func: "speak", Use: "`printf`"},
	},
}
