package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

const (
	groupSetup     = "Setup"
	groupUpgrades  = "Upgrades"
	groupMovement  = "Movement"
	groupAttacks   = "Attacks"
	groupAbilities = "Abilities"
	groupItems     = "Potions and speech"
	groupSelf      = "Senses: yourself"
	groupArena     = "Senses: the arena"
	groupEnemies   = "Senses: enemies"
	groupTarget    = "Senses: the locked target"
	groupSite      = "Accepted and ignored"
)

var (
	xy      = []engine.Param{{Name: "x", Type: engine.Float}, {Name: "y", Type: engine.Float}}
	degrees = []engine.Param{{Name: "degrees", Type: engine.Float}}
	paces   = []engine.Param{{Name: "paces", Type: engine.Float}}
	amount  = []engine.Param{{Name: "points", Type: engine.Int}}
	named   = []engine.Param{{Name: "name", Type: engine.Text}}
	words   = []engine.Param{{Name: "text", Type: engine.Text}}
)

// api is every function that a gladiator may call. The help gives the default numbers.
var api = engine.API{
	Module:        "gladcode2",
	SetupOptional: true,
	LooseC:        true,
	Refused: []engine.Refusal{
		{Name: "setPosition", Alias: "mudaPosicao", Why: editorOnly},
		{Name: "setHp", Alias: "mudaPv", Why: editorOnly},
		{Name: "setAp", Alias: "mudaPh", Why: editorOnly},
		{Name: "lvlUp", Alias: "sobeNivel", Why: editorOnly},
	},
	Funcs: append([]engine.Func{
		inSetup("setName", "mudaNome", []engine.Param{engine.NameParam}, setName, "Names the gladiator, which otherwise has its file's name. What follows an @ names its master, outside a tournament."),
		inSetup("setSTR", "mudaFOR", amount, setPoints(ground.STR), "Sets strength, for hp and melee damage. The three attributes must cost exactly 50, as 20/4/2 and 12/12/10 do."),
		inSetup("setAGI", "mudaAGI", amount, setPoints(ground.AGI), "Sets agility, for speed, turning, attack speed and ranged damage."),
		inSetup("setINT", "mudaINT", amount, setPoints(ground.INT), "Sets intellect, for AP, magic and cast speed."),

		upgradeFunc(ground.STR, "melhoraFOR"),
		upgradeFunc(ground.AGI, "melhoraAGI"),
		upgradeFunc(ground.INT, "melhoraINT"),

		action(groupMovement, "stepForward", "passoFrente", nil, engine.Float, step(1, 0), "Takes one step forward, and returns the paces really moved."),
		action(groupMovement, "stepBack", "passoTras", nil, engine.Float, step(-1, 0), "Takes one step back without turning, and returns the paces really moved."),
		action(groupMovement, "stepLeft", "passoEsquerda", nil, engine.Float, step(0, -1), "Takes one step to the left without turning, and returns the paces really moved."),
		action(groupMovement, "stepRight", "passoDireita", nil, engine.Float, step(0, 1), "Takes one step to the right without turning, and returns the paces really moved."),
		action(groupMovement, "moveForward", "moveFrente", paces, engine.Void, moveForward, "Walks forward until it has gone so far, or is blocked."),
		action(groupMovement, "moveTo", "movePara", xy, engine.Bool, moveTo, "Turns toward a point for one tick, and steps once it faces it. Tells whether you are there."),
		action(groupMovement, "moveToTarget", "moveParaAlvo", nil, engine.Bool, moveToTarget, "Does moveTo with the target's position. Without a target it takes no time."),
		action(groupMovement, "turnRight", "viraDireita", degrees, engine.Float, turnBy(1), "Turns for one tick, the shorter way to so many degrees on the right. Returns the degrees turned, negative for left."),
		action(groupMovement, "turnLeft", "viraEsquerda", degrees, engine.Float, turnBy(-1), "Turns for one tick, the shorter way to so many degrees on the left. Returns the degrees turned, negative for left."),
		action(groupMovement, "turn", "vira", degrees, engine.Void, turn, "Turns a whole angle, however long that takes; positive is to the right."),
		action(groupMovement, "turnTo", "viraPara", xy, engine.Bool, turnTo, "Turns toward a point for one tick, and tells whether you face it."),
		action(groupMovement, "turnToAngle", "viraParaAngulo", degrees, engine.Bool, turnToAngle, "Turns toward a heading for one tick, and tells whether you have it: 0 is up and 90 is right."),
		action(groupMovement, "turnToLastHit", "viraFuiAcertado", nil, engine.Bool, turnToLastHit, "Turns for one tick toward where the last hit came from, and tells whether you face that way."),
		action(groupMovement, "turnToTarget", "viraParaAlvo", nil, engine.Bool, turnToTarget, "Does turnTo with the target's position. Without a target it takes no time."),

		action(groupAttacks, "attackMelee", "ataqueCorpo", nil, engine.Void, attackMelee, "Winds up, then strikes every enemy within 2 paces and 90 degrees either side. It does not turn."),
		action(groupAttacks, "attackRanged", "ataqueDistancia", xy, engine.Bool, attackRanged, "Turns toward a point for one tick. If you then face it, winds up and shoots an arrow that flies 15 paces in 1 s. Tells whether it shot."),

		action(groupAbilities, "fireball", "bolaFogo", xy, engine.Bool, fireball, "For 50 AP, aims as attackRanged does and throws fire, which burns everyone within 2 paces of its burst, you too. Tells whether it did."),
		action(groupAbilities, "teleport", "teletransporte", xy, engine.Bool, teleport, "For 60 AP, jumps toward a point, 5 + INT / 2 paces at most. Tells whether the point was in range."),
		action(groupAbilities, "charge", "investida", nil, engine.Bool, planChargeAtTarget, "For 30 AP, runs at the target at four times your speed, slows it, and strikes harder the longer the run. Tells whether it set off."),
		action(groupAbilities, "block", "bloqueio", nil, engine.Bool, castOnSelf(ground.Block), "For 50 AP, cuts damage for 7 s by 0.1 + STR / (STR + 16) from the front, and by half that otherwise. Tells whether it did."),
		action(groupAbilities, "assassinate", "assassinar", xy, engine.Bool, assassinate, "For 30 AP and with a target, shoots at a point at once: double damage if the target does not see you, and double again if it is stunned. Tells whether it did."),
		action(groupAbilities, "ambush", "emboscada", nil, engine.Bool, castOnSelf(ground.Ambush), "For 70 AP, hides you for 1 + AGI / 10 s; an attack from hiding stuns for 1.5 s. Tells whether it did."),

		action(groupItems, "useItem", "usaItem", named, engine.Bool, useItem, "Drinks a potion such as pot-hp-2 from your slots, in one tick. Tells whether you had it."),
		instant(groupItems, "isItemReady", "itemPronto", named, engine.Bool, isItemReady, "Tells whether a slot holds that potion."),
		formatted(instant(groupItems, "speak", "fala", words, engine.Void, speak, "Shows one line over your head for 3 s. Nobody senses it.")),

		gauge(groupSelf, "getSTR", "pegaFOR", engine.Int, getAttribute(ground.STR), "Returns your STR."),
		gauge(groupSelf, "getAGI", "pegaAGI", engine.Int, getAttribute(ground.AGI), "Returns your AGI."),
		gauge(groupSelf, "getINT", "pegaINT", engine.Int, getAttribute(ground.INT), "Returns your INT."),
		gauge(groupSelf, "getLvl", "pegaNivel", engine.Int, getLvl, "Returns your level, which is 0 in setup."),
		instant(groupSelf, "getName", "pegaNome", nil, engine.Text, getName, "Returns your name, with # for each space."),
		gauge(groupSelf, "getX", "pegaX", engine.Float, getX, "Returns your x, from 0 at the left to 25."),
		gauge(groupSelf, "getY", "pegaY", engine.Float, getY, "Returns your y, from 0 at the top to 25."),
		gauge(groupSelf, "getHead", "pegaDirecao", engine.Float, getHead, "Returns your heading: 0 is up and 90 is right."),
		gauge(groupSelf, "getHp", "pegaPv", engine.Float, getHp, "Returns your hit points."),
		gauge(groupSelf, "getAp", "pegaPh", engine.Float, getAp, "Returns your ability points."),
		gauge(groupSelf, "getSpeed", "pegaVelocidade", engine.Float, getSpeed, "Returns your speed in paces a second, with any slow."),
		gauge(groupSelf, "getHit", "fuiAcertado", engine.Bool, getHit, "Tells whether a blow or a projectile has hit you since you last asked."),
		gauge(groupSelf, "getLastHitTime", "tempoFuiAcertado", engine.Float, getLastHitTime, "Returns the seconds since the last hit on you, or 999 and more before any."),
		gauge(groupSelf, "getLastHitAngle", "anguloFuiAcertado", engine.Float, getLastHitAngle, "Returns the heading from which the last hit on you came, or 0 before any."),
		gauge(groupSelf, "getBlockTimeLeft", "tempoBloqueio", engine.Float, getBlockTimeLeft, "Returns the seconds left of your block."),
		gauge(groupSelf, "getAmbushTimeLeft", "tempoEmboscada", engine.Float, getAmbushTimeLeft, "Returns the seconds for which you stay invisible."),
		gauge(groupSelf, "getBurnTimeLeft", "tempoQueimadura", engine.Float, getBurnTimeLeft, "Returns the seconds for which you keep burning."),

		gauge(groupArena, "getSimTime", "pegaTempo", engine.Float, getSimTime, "Returns the seconds since the round began."),
		measureTo("getDist", "pegaDistancia", getDist, "Returns the paces from you to a point, or 9999 if x or y is -1."),
		measureTo("getAngle", "pegaAngulo", getAngle, "Returns the heading from you to a point."),
		gauge(groupArena, "getSafeRadius", "pegaRaioSeguro", engine.Float, getSafeRadius, "Returns the paces from the centre, at 12.5 and 12.5, to the gas."),
		gauge(groupArena, "isSafeHere", "seguroAqui", engine.Bool, isSafeHere, "Tells whether you are clear of the gas."),
		instant(groupArena, "isSafeThere", "seguroLa", xy, engine.Bool, isSafeThere, "Tells whether a point is clear of the gas."),

		gauge(groupEnemies, "howManyEnemies", "quantosInimigos", engine.Int, howManyEnemies, "Counts the enemies you see: within 9 paces, and 60 degrees either side."),
		finder("getCloseEnemy", "pegaInimigoProximo", ground.Closest, "Locks the nearest enemy in sight as your target, if there is one."),
		finder("getFarEnemy", "pegaInimigoDistante", ground.Farthest, "Locks the farthest enemy in sight as your target, if there is one."),
		finder("getLowHp", "pegaVidaBaixa", ground.LowestHP, "Locks the enemy in sight with the least hp as your target, if there is one."),
		finder("getHighHp", "pegaVidaAlta", ground.HighestHP, "Locks the enemy in sight with the most hp as your target, if there is one."),

		targetSense("isTargetVisible", "alvoVisivel", engine.Bool, 0, isTargetVisible, "Tells whether you see the target, dead or alive. Any call that finds it out of sight drops the lock."),
		falseInPython(targetSense("getTargetX", "pegaXAlvo", engine.Float, -1, targetX, "Returns the target's x; -1 without a target.")),
		falseInPython(targetSense("getTargetY", "pegaYAlvo", engine.Float, -1, targetY, "Returns the target's y; -1 without a target.")),
		falseInPython(targetSense("getTargetHead", "pegaDirecaoAlvo", engine.Float, -1, targetHead, "Returns the target's heading; -1 without a target.")),
		falseInPython(targetSense("getTargetSpeed", "pegaVelocidadeAlvo", engine.Float, -1, targetSpeed, "Returns the paces a second at which the target can move; -1 without a target.")),
		falseInPython(targetSense("getDistToTarget", "pegaDistanciaAlvo", engine.Float, -1, distToTarget, "Returns the paces to the target; -1 without a target.")),
		targetSense("getTargetHealth", "pegaSaudeAlvo", engine.Float, -1, targetHealth, "Returns the share of its hp that the target has left, which is 0 once it is dead; -1 without a target."),
		targetSense("doYouSeeMe", "voceMeVe", engine.Bool, 0, doYouSeeMe, "Tells whether you stand in the target's range and arc of vision, visible or not."),
		targetSense("isStunned", "estaAtordoado", engine.Bool, -1, isStunned, "Tells whether the target is stunned. Without a target it gives -1, which is true."),
		targetSense("isBurning", "estaQueimando", engine.Bool, -1, isBurning, "Tells whether the target burns. Without a target it gives -1, which is true."),
		targetSense("isProtected", "estaProtegido", engine.Bool, -1, isProtected, "Tells whether the target blocks. Without a target it gives -1, which is true."),
		targetSense("isRunning", "estaCorrendo", engine.Bool, -1, isRunning, "Tells whether the target charges. Without a target it gives -1, which is true."),
		targetSense("isSlowed", "estaLento", engine.Bool, -1, isSlowed, "Tells whether the target is slowed. Without a target it gives -1, which is true."),

		ignored("setSpritesheet", "mudaAparencia", nil, "Named a picture on the site."),
		ignored("setSlots", "", slotsIgnored, "Filled the slots on the site. Here a program is given its potions."),
		ignored("setSkin", "", nil, "Was written by the site's editor."),
		ignored("setUser", "", nil, "Was written by the site's editor."),
		ignored("breakpoint", "", nil, "Paused the site's replay."),
	}, bareForms()...),
}

// falseInPython marks a sense for which the original's Python gives False, not -1, without a target.
func falseInPython(f engine.Func) engine.Func {
	f.FalseForNone = true
	return f
}
