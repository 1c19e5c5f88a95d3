package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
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

func gauge(group, name string, params []engine.Param, result engine.Type, run handler, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: group, Kind: engine.Gauge, Params: params, Result: result, Help: help, Run: run}
}

// api is every function that a gladiator may call. The help gives the default numbers.
var api = engine.API{
	Module:  "gladcode",
	CHeader: "gladCodeAPI.c",
	Constants: []engine.Constant{
		{Name: "screenW", Value: ground.Paces, Help: message.Fixed("Width of the arena in paces; x grows to the right.",
			"Largura da arena, em passos; x cresce para a direita.")},
		{Name: "screenH", Value: ground.Paces, Help: message.Fixed("Height of the arena in paces; y grows downward.",
			"Altura da arena, em passos; y cresce para baixo.")},
	},
	Funcs: []engine.Func{
		gauge(groupSetup, "registerGlad", nil, engine.Void, func(engine.Player, *engine.Call) {}, message.Fixed("Does nothing; the original required it.", "Não faz nada; o jogo original a exigia.")),
		setupFunc("setName", engine.NameParam, setName, message.Fixed("Names the gladiator, which otherwise has its file's name.",
			"Dá nome ao gladiador, que sem isso fica com o nome do arquivo.")),
		setupFunc("setSTR", amount, setPoints(ground.STR), message.Fixed("Sets strength, for damage and hp: 0 to 10, and at most 15 with AGI and INT.",
			"Define a força, que dá dano e vida: de 0 a 10, e no máximo 15 somada a AGI e INT.")),
		setupFunc("setAGI", amount, setPoints(ground.AGI), message.Fixed("Sets agility, for speed and attack speed: 0 to 10, and at most 15 with STR and INT.",
			"Define a agilidade, que dá velocidade de movimento e de ataque: de 0 a 10, e no máximo 15 somada a STR e INT.")),
		setupFunc("setINT", amount, setPoints(ground.INT), message.Fixed("Sets intellect, for AP and cast speed: 0 to 10, and at most 15 with STR and AGI.",
			"Define o intelecto, que dá AP e velocidade de habilidade: de 0 a 10, e no máximo 15 somado a STR e AGI.")),

		gauge(groupUpgrades, "upgradeSTR", nil, engine.Void, upgrade(ground.STR), message.Fixed("Puts the points of levels to come into STR.", "Põe em STR os pontos dos próximos níveis.")),
		gauge(groupUpgrades, "upgradeAGI", nil, engine.Void, upgrade(ground.AGI), message.Fixed("Puts the points of levels to come into AGI.", "Põe em AGI os pontos dos próximos níveis.")),
		gauge(groupUpgrades, "upgradeINT", nil, engine.Void, upgrade(ground.INT), message.Fixed("Puts the points of levels to come into INT.", "Põe em INT os pontos dos próximos níveis.")),

		actionFunc(groupMovement, "turn", degrees, turn, message.Fixed("Turns by an angle; positive is to the right.", "Gira um ângulo; positivo é para a direita.")),
		actionFunc(groupMovement, "turnTo", xy, turnTo, message.Fixed("Turns to face a point.", "Vira-se de frente para um ponto.")),
		actionFunc(groupMovement, "turnToHeading", degrees, turnToHeading, message.Fixed("Turns to a heading: 0 is up and 90 is right.", "Vira-se para uma direção: 0 é para cima e 90 é para a direita.")),
		actionFunc(groupMovement, "moveTo", xy, moveTo, message.Fixed("Turns to a point and takes one step toward it.",
			"Vira-se para um ponto e anda um tick até ele.")),
		actionFunc(groupMovement, "moveForward", nil, moveForward, message.Fixed("Takes one step forward.", "Anda um tick para a frente.")),
		actionFunc(groupMovement, "moveBackwards", nil, moveBackwards, message.Fixed("Takes one step back without turning.", "Anda um tick para trás, sem se virar.")),
		actionFunc(groupMovement, "moveLeft", nil, moveLeft, message.Fixed("Takes one step to the left without turning.", "Anda um tick para a esquerda, sem se virar.")),
		actionFunc(groupMovement, "moveRight", nil, moveRight, message.Fixed("Takes one step to the right without turning.", "Anda um tick para a direita, sem se virar.")),

		actionFunc(groupAttacks, "attackMelee", xy, ground.Melee, message.Fixed("Turns to a point and strikes every enemy within 1 pace and 90 degrees either side, for 10% more damage.",
			"Vira-se para um ponto e golpeia todo inimigo a até 1 passo e 90 graus de cada lado, com 10% a mais de dano.")),
		actionFunc(groupAttacks, "attackRanged", xy, ground.Ranged, message.Fixed("Turns to a point and shoots an arrow that flies 15 paces in 0.5 s.",
			"Vira-se para um ponto e atira uma flecha, que voa 15 passos em 0.5 s.")),

		actionFunc(groupAbilities, "fireball", xy, ground.Fireball, message.Fixed("For 20 AP, throws fire at a point; it burns everyone within 2 paces of its burst, you too.",
			"Por 20 AP, lança fogo em um ponto; ele queima quem estiver a até 2 passos da explosão, inclusive você.")),
		actionFunc(groupAbilities, "teleport", xy, ground.Teleport, message.Fixed("For 30 AP, jumps toward a point, 5 + INT paces at most.",
			"Por 30 AP, salta rumo a um ponto, no máximo 5 + INT passos.")),
		actionFunc(groupAbilities, "charge", nil, ground.Charge, message.Fixed("For 10 AP, runs at the locked target at four times your speed, strikes it and slows it.",
			"Por 10 AP, corre até o alvo travado com o quádruplo da sua velocidade, golpeia-o e o deixa lento.")),
		actionFunc(groupAbilities, "block", nil, ground.Block, message.Fixed("For 25 AP, cuts damage for 5 s by (20 + 6 STR)% from your arc of vision, and by half that otherwise.",
			"Por 25 AP, reduz por 5 s em (20 + 6 STR)% o dano que vem do seu arco de visão, e em metade disso o restante.")),
		actionFunc(groupAbilities, "assassinate", nil, ground.Assassinate, message.Fixed("For 15 AP, shoots at the locked target, adding AGI if it does not see you and AGI if it is stunned.",
			"Por 15 AP, atira no alvo travado, somando AGI ao dano se ele não vê você e AGI se ele está atordoado.")),
		actionFunc(groupAbilities, "ambush", nil, ground.Ambush, message.Fixed("For 35 AP, hides you for 2 + 0.4 AGI s, or until an attack or ability; an attack from hiding stuns for 1 s.",
			"Por 35 AP, deixa você invisível por 2 + 0.4 AGI s, ou até um ataque ou habilidade; atacar invisível atordoa por 1 s.")),
		gauge(groupAbilities, "getBlockTimeLeft", nil, engine.Float, getBlockTimeLeft, message.Fixed("Returns the seconds left of your block.", "Retorna os segundos que restam do seu bloqueio.")),
		gauge(groupAbilities, "getAmbushTimeLeft", nil, engine.Float, getAmbushTimeLeft, message.Fixed("Returns the seconds for which you stay invisible.",
			"Retorna por quantos segundos você ainda fica invisível.")),

		gauge(groupSelf, "getMyX", nil, engine.Float, getMyX, message.Fixed("Returns your x.", "Retorna o seu x.")),
		gauge(groupSelf, "getMyY", nil, engine.Float, getMyY, message.Fixed("Returns your y.", "Retorna o seu y.")),
		gauge(groupSelf, "getMyCoords", xyOut, engine.Void, getMyCoords, message.Fixed("Gives your position.", "Informa a sua posição.")),
		gauge(groupSelf, "getMyHp", nil, engine.Float, getMyHp, message.Fixed("Returns your hit points.", "Retorna os seus pontos de vida.")),
		gauge(groupSelf, "getMyAp", nil, engine.Float, getMyAp, message.Fixed("Returns your ability points. From 60 s, when the ring wall starts to close, none return while you are invisible.",
			"Retorna os seus pontos de habilidade. A partir de 60 s, quando o muro começa a se fechar, eles não se recuperam enquanto você está invisível.")),
		gauge(groupSelf, "getMySTR", nil, engine.Int, getMy(ground.STR), message.Fixed("Returns your STR.", "Retorna a sua força (STR).")),
		gauge(groupSelf, "getMyAGI", nil, engine.Int, getMy(ground.AGI), message.Fixed("Returns your AGI.", "Retorna a sua agilidade (AGI).")),
		gauge(groupSelf, "getMyINT", nil, engine.Int, getMy(ground.INT), message.Fixed("Returns your INT.", "Retorna o seu intelecto (INT).")),
		gauge(groupSelf, "getMySpeed", nil, engine.Float, getMySpeed, message.Fixed("Returns your speed in paces a second, with any slow.",
			"Retorna a sua velocidade em passos por segundo, já com a lentidão, se houver.")),
		gauge(groupSelf, "getMyHeading", nil, engine.Float, getMyHeading, message.Fixed("Returns your heading: 0 is up and 90 is right.",
			"Retorna a sua direção: 0 é para cima e 90 é para a direita.")),
		gauge(groupSelf, "whereThatCameFrom", nil, engine.Float, whereThatCameFrom, message.Fixed("Returns the heading from which the last hit on you came, or 0 before any.",
			"Retorna a direção de onde veio o último golpe que você levou, ou 0 antes do primeiro.")),

		gauge(groupEnemies, "howManyEnemies", nil, engine.Int, howManyEnemies, message.Fixed("Counts the enemies you see: within 9 paces, and 30 degrees either side.",
			"Conta os inimigos que você vê: a até 9 passos, e 30 graus de cada lado.")),
		gauge(groupEnemies, "getLowHp", xyOut, engine.Bool, finder(ground.LowestHP), message.Fixed("Finds the enemy in sight with the least hp, if there is one.",
			"Acha o inimigo à vista com menos vida, se houver.")),
		gauge(groupEnemies, "getHighHp", xyOut, engine.Bool, finder(ground.HighestHP), message.Fixed("Finds the enemy in sight with the most hp, if there is one.",
			"Acha o inimigo à vista com mais vida, se houver.")),
		gauge(groupEnemies, "getCloseEnemy", xyOut, engine.Bool, finder(ground.Closest), message.Fixed("Finds the nearest enemy in sight, if there is one.",
			"Acha o inimigo à vista mais próximo, se houver.")),
		gauge(groupEnemies, "getFarEnemy", xyOut, engine.Bool, finder(ground.Farthest), message.Fixed("Finds the farthest enemy in sight, if there is one.",
			"Acha o inimigo à vista mais distante, se houver.")),
		gauge(groupEnemies, "getEnemyHealth", xy, engine.Float, getEnemyHealth, message.Fixed("Returns the share of its hp, from 0 to 1, that the enemy at a point has left; 0 if you see none there.",
			"Retorna a fração de vida, de 0 a 1, que resta ao inimigo em um ponto; 0 se você não vê nenhum ali.")),
		gauge(groupEnemies, "doYouSeeMe", xy, engine.Bool, doYouSeeMe, message.Fixed("Tells whether the enemy that you see at a point sees you.",
			"Diz se o inimigo que você vê em um ponto está vendo você.")),
		gauge(groupEnemies, "areYouAWarrior", xy, engine.Bool, areYouBestAt(ground.STR), message.Fixed("Tells whether the enemy at a point has more STR than AGI or INT.",
			"Diz se o inimigo em um ponto tem mais STR do que AGI e do que INT.")),
		gauge(groupEnemies, "areYouARogue", xy, engine.Bool, areYouBestAt(ground.AGI), message.Fixed("Tells whether the enemy at a point has more AGI than STR or INT.",
			"Diz se o inimigo em um ponto tem mais AGI do que STR e do que INT.")),
		gauge(groupEnemies, "areYouAMage", xy, engine.Bool, areYouBestAt(ground.INT), message.Fixed("Tells whether the enemy at a point has more INT than STR or AGI.",
			"Diz se o inimigo em um ponto tem mais INT do que STR e do que AGI.")),

		gauge(groupLock, "lockOnTarget", xy, engine.Bool, lockOnTarget, message.Fixed("Locks on the enemy that you see within 0.5 paces of a point, if there is one.",
			"Trava como alvo o inimigo que você vê a até 0.5 passo de um ponto, se houver.")),
		gauge(groupLock, "isLockedTargetVisible", nil, engine.Bool, isLockedTargetVisible, message.Fixed("Tells whether you see the locked target. Any call that finds it out of sight drops the lock.",
			"Diz se você vê o alvo travado. Qualquer chamada que o encontre fora de vista o destrava.")),
		gauge(groupLock, "getLockedTargetCoords", xyOut, engine.Bool, getLockedTargetCoords, message.Fixed("Finds the locked target, if you see it.", "Acha o alvo travado, se você o vê.")),
		gauge(groupLock, "getLockedTargetSpeed", nil, engine.Float, getLockedTargetSpeed, message.Fixed("Returns the paces a second at which the locked target can move; 0 if you do not see it.",
			"Retorna a quantos passos por segundo o alvo travado consegue andar; 0 se você não o vê.")),
		gauge(groupLock, "getLockedTargetHeading", nil, engine.Float, getLockedTargetHeading, message.Fixed("Returns the locked target's heading; 0 if you do not see it.",
			"Retorna a direção do alvo travado; 0 se você não o vê.")),
		gauge(groupLock, "getLockedTargetRelativeHeading", nil, engine.Float, getLockedTargetRelativeHeading, message.Fixed("Returns the locked target's heading minus yours, from 0 up to 360; 0 if you do not see it.",
			"Retorna a direção do alvo travado menos a sua, de 0 até 360; 0 se você não o vê.")),

		gauge(groupMaths, "getDist", xy, engine.Float, getDist, message.Fixed("Returns the paces from you to a point.", "Retorna a distância, em passos, de você até um ponto.")),
		gauge(groupMaths, "getAngle", xy, engine.Float, getAngle, message.Fixed("Returns the heading from you to a point.", "Retorna a direção de você até um ponto.")),
	},
}
