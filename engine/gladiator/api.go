package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

type handler = func(engine.Player, *engine.Call)

const (
	groupSetup     = "Setup"
	groupUpgrades  = "Upgrades"
	groupMovement  = "Movement"
	groupAttacks   = "Attacks"
	groupAbilities = "Abilities"
	groupSelf      = "Senses: yourself"
	groupEnemies   = "Senses: enemies"
	groupLock      = "Senses: the locked target"
	groupMaths     = "Maths"
)

var (
	xy      = []engine.Param{{Name: "x", Type: engine.Float}, {Name: "y", Type: engine.Float}}
	xyOut   = []engine.Param{{Name: "x", Type: engine.FloatOut}, {Name: "y", Type: engine.FloatOut}}
	degrees = []engine.Param{{Name: "degrees", Type: engine.Float}}
	amount  = engine.Param{Name: "points", Type: engine.Int}
)

func gauge(group, name string, params []engine.Param, result engine.Type, run handler, help string) engine.Func {
	return engine.Func{Name: name, Group: group, Kind: engine.Gauge, Params: params, Result: result, Help: help, Run: run}
}

// api is every function that a gladiator may call. The help gives the default numbers.
var api = engine.API{
	Module:  "gladcode",
	CHeader: "gladCodeAPI.c",
	Constants: []engine.Constant{
		{Name: "screenW", Value: ground.Paces, Help: "Width of the arena in paces; x grows to the right."},
		{Name: "screenH", Value: ground.Paces, Help: "Height of the arena in paces; y grows downward."},
	},
	Funcs: []engine.Func{
		gauge(groupSetup, "registerGlad", nil, engine.Void, func(engine.Player, *engine.Call) {}, "Does nothing; the original required it."),
		setupFunc("setName", engine.NameParam, setName, "Names the gladiator, which otherwise has its file's name."),
		setupFunc("setSTR", amount, setPoints(ground.STR), "Sets strength, for damage and hp: 0 to 10, and at most 15 with AGI and INT."),
		setupFunc("setAGI", amount, setPoints(ground.AGI), "Sets agility, for speed and attack speed: 0 to 10, and at most 15 with STR and INT."),
		setupFunc("setINT", amount, setPoints(ground.INT), "Sets intellect, for AP and cast speed: 0 to 10, and at most 15 with STR and AGI."),

		gauge(groupUpgrades, "upgradeSTR", nil, engine.Void, upgrade(ground.STR), "Puts the points of levels to come into STR."),
		gauge(groupUpgrades, "upgradeAGI", nil, engine.Void, upgrade(ground.AGI), "Puts the points of levels to come into AGI."),
		gauge(groupUpgrades, "upgradeINT", nil, engine.Void, upgrade(ground.INT), "Puts the points of levels to come into INT."),

		actionFunc(groupMovement, "turn", degrees, turn, "Turns by an angle; positive is to the right."),
		actionFunc(groupMovement, "turnTo", xy, turnTo, "Turns to face a point."),
		actionFunc(groupMovement, "turnToHeading", degrees, turnToHeading, "Turns to a heading: 0 is up and 90 is right."),
		actionFunc(groupMovement, "moveTo", xy, moveTo, "Turns to a point and takes one step toward it."),
		actionFunc(groupMovement, "moveForward", nil, moveForward, "Takes one step forward."),
		actionFunc(groupMovement, "moveBackwards", nil, moveBackwards, "Takes one step back without turning."),
		actionFunc(groupMovement, "moveLeft", nil, moveLeft, "Takes one step to the left without turning."),
		actionFunc(groupMovement, "moveRight", nil, moveRight, "Takes one step to the right without turning."),

		actionFunc(groupAttacks, "attackMelee", xy, ground.Melee, "Turns to a point and strikes every enemy within 1 pace and 90 degrees either side, for 10% more damage."),
		actionFunc(groupAttacks, "attackRanged", xy, ground.Ranged, "Turns to a point and shoots an arrow that flies 15 paces in 0.5 s."),

		actionFunc(groupAbilities, "fireball", xy, ground.Fireball, "For 20 AP, throws fire at a point; it burns everyone within 2 paces of its burst, you too."),
		actionFunc(groupAbilities, "teleport", xy, ground.Teleport, "For 30 AP, jumps toward a point, 5 + INT paces at most."),
		actionFunc(groupAbilities, "charge", nil, ground.Charge, "For 10 AP, runs at the locked target at four times your speed, strikes it and slows it."),
		actionFunc(groupAbilities, "block", nil, ground.Block, "For 25 AP, cuts damage for 5 s by (20 + 6 STR)% from your arc of vision, and by half that otherwise."),
		actionFunc(groupAbilities, "assassinate", nil, ground.Assassinate, "For 15 AP, shoots at the locked target, adding AGI if it does not see you and AGI if it is stunned."),
		actionFunc(groupAbilities, "ambush", nil, ground.Ambush, "For 35 AP, hides you for 2 + 0.4 AGI s, or until an attack or ability; an attack from hiding stuns for 1 s."),
		gauge(groupAbilities, "getBlockTimeLeft", nil, engine.Float, getBlockTimeLeft, "Returns the seconds left of your block."),
		gauge(groupAbilities, "getAmbushTimeLeft", nil, engine.Float, getAmbushTimeLeft, "Returns the seconds for which you stay invisible."),

		gauge(groupSelf, "getMyX", nil, engine.Float, getMyX, "Returns your x."),
		gauge(groupSelf, "getMyY", nil, engine.Float, getMyY, "Returns your y."),
		gauge(groupSelf, "getMyCoords", xyOut, engine.Void, getMyCoords, "Gives your position."),
		gauge(groupSelf, "getMyHp", nil, engine.Float, getMyHp, "Returns your hit points."),
		gauge(groupSelf, "getMyAp", nil, engine.Float, getMyAp, "Returns your ability points. From 60 s, when the ring wall starts to close, none return while you are invisible."),
		gauge(groupSelf, "getMySTR", nil, engine.Int, getMy(ground.STR), "Returns your STR."),
		gauge(groupSelf, "getMyAGI", nil, engine.Int, getMy(ground.AGI), "Returns your AGI."),
		gauge(groupSelf, "getMyINT", nil, engine.Int, getMy(ground.INT), "Returns your INT."),
		gauge(groupSelf, "getMySpeed", nil, engine.Float, getMySpeed, "Returns your speed in paces a second, with any slow."),
		gauge(groupSelf, "getMyHeading", nil, engine.Float, getMyHeading, "Returns your heading: 0 is up and 90 is right."),
		gauge(groupSelf, "whereThatCameFrom", nil, engine.Float, whereThatCameFrom, "Returns the heading from which the last hit on you came, or 0 before any."),

		gauge(groupEnemies, "howManyEnemies", nil, engine.Int, howManyEnemies, "Counts the enemies you see: within 9 paces, and 30 degrees either side."),
		gauge(groupEnemies, "getLowHp", xyOut, engine.Bool, finder(ground.LowestHP), "Finds the enemy in sight with the least hp, if there is one."),
		gauge(groupEnemies, "getHighHp", xyOut, engine.Bool, finder(ground.HighestHP), "Finds the enemy in sight with the most hp, if there is one."),
		gauge(groupEnemies, "getCloseEnemy", xyOut, engine.Bool, finder(ground.Closest), "Finds the nearest enemy in sight, if there is one."),
		gauge(groupEnemies, "getFarEnemy", xyOut, engine.Bool, finder(ground.Farthest), "Finds the farthest enemy in sight, if there is one."),
		gauge(groupEnemies, "getEnemyHealth", xy, engine.Float, getEnemyHealth, "Returns the share of its hp, from 0 to 1, that the enemy at a point has left; 0 if you see none there."),
		gauge(groupEnemies, "doYouSeeMe", xy, engine.Bool, doYouSeeMe, "Tells whether the enemy that you see at a point sees you."),
		gauge(groupEnemies, "areYouAWarrior", xy, engine.Bool, areYouBestAt(ground.STR), "Tells whether the enemy at a point has more STR than AGI or INT."),
		gauge(groupEnemies, "areYouARogue", xy, engine.Bool, areYouBestAt(ground.AGI), "Tells whether the enemy at a point has more AGI than STR or INT."),
		gauge(groupEnemies, "areYouAMage", xy, engine.Bool, areYouBestAt(ground.INT), "Tells whether the enemy at a point has more INT than STR or AGI."),

		gauge(groupLock, "lockOnTarget", xy, engine.Bool, lockOnTarget, "Locks on the enemy that you see within 0.5 paces of a point, if there is one."),
		gauge(groupLock, "isLockedTargetVisible", nil, engine.Bool, isLockedTargetVisible, "Tells whether you see the locked target. Any call that finds it out of sight drops the lock."),
		gauge(groupLock, "getLockedTargetCoords", xyOut, engine.Bool, getLockedTargetCoords, "Finds the locked target, if you see it."),
		gauge(groupLock, "getLockedTargetSpeed", nil, engine.Float, getLockedTargetSpeed, "Returns the paces a second at which the locked target can move; 0 if you do not see it."),
		gauge(groupLock, "getLockedTargetHeading", nil, engine.Float, getLockedTargetHeading, "Returns the locked target's heading; 0 if you do not see it."),
		gauge(groupLock, "getLockedTargetRelativeHeading", nil, engine.Float, getLockedTargetRelativeHeading, "Returns the locked target's heading minus yours, from 0 up to 360; 0 if you do not see it."),

		gauge(groupMaths, "getDist", xy, engine.Float, getDist, "Returns the paces from you to a point."),
		gauge(groupMaths, "getAngle", xy, engine.Float, getAngle, "Returns the heading from you to a point."),
	},
}
