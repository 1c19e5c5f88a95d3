package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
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
		inSetup("setName", "mudaNome", []engine.Param{engine.NameParam}, setName, message.Fixed("Names the gladiator, which otherwise has its file's name. What follows an @ names its master, outside a tournament.",
			"Dá nome ao gladiador, que sem isso fica com o nome do arquivo. Fora de um torneio, o que vem após um @ é o nome do mestre.")),
		inSetup("setSTR", "mudaFOR", amount, setPoints(ground.STR), message.Fixed("Sets strength, for hp and melee damage. The three attributes must cost exactly 50, as 20/4/2 and 12/12/10 do.",
			"Define a força, que dá vida e dano corpo a corpo. Os três atributos devem custar exatamente 50, como 20/4/2 e 12/12/10.")),
		inSetup("setAGI", "mudaAGI", amount, setPoints(ground.AGI), message.Fixed("Sets agility, for speed, turning, attack speed and ranged damage.",
			"Define a agilidade, que dá velocidade de movimento, de giro e de ataque, e dano à distância.")),
		inSetup("setINT", "mudaINT", amount, setPoints(ground.INT), message.Fixed("Sets intellect, for AP, magic and cast speed.", "Define o intelecto, que dá AP, magia e velocidade de habilidade.")),

		upgradeFunc(ground.STR, "melhoraFOR"),
		upgradeFunc(ground.AGI, "melhoraAGI"),
		upgradeFunc(ground.INT, "melhoraINT"),

		action(groupMovement, "stepForward", "passoFrente", nil, engine.Float, step(1, 0), message.Fixed("Takes one step forward, and returns the paces really moved.",
			"Anda um tick para a frente, e retorna quantos passos de fato andou.")),
		action(groupMovement, "stepBack", "passoTras", nil, engine.Float, step(-1, 0), message.Fixed("Takes one step back without turning, and returns the paces really moved.",
			"Anda um tick para trás, sem se virar, e retorna quantos passos de fato andou.")),
		action(groupMovement, "stepLeft", "passoEsquerda", nil, engine.Float, step(0, -1), message.Fixed("Takes one step to the left without turning, and returns the paces really moved.",
			"Anda um tick para a esquerda, sem se virar, e retorna quantos passos de fato andou.")),
		action(groupMovement, "stepRight", "passoDireita", nil, engine.Float, step(0, 1), message.Fixed("Takes one step to the right without turning, and returns the paces really moved.",
			"Anda um tick para a direita, sem se virar, e retorna quantos passos de fato andou.")),
		action(groupMovement, "moveForward", "moveFrente", paces, engine.Void, moveForward, message.Fixed("Walks forward until it has gone so far, or is blocked.",
			"Anda para a frente até percorrer essa distância, ou até algo barrar o caminho.")),
		action(groupMovement, "moveTo", "movePara", xy, engine.Bool, moveTo, message.Fixed("Turns toward a point for one tick, and steps once it faces it. Tells whether you are there.",
			"Gira por um tick rumo a um ponto, e anda quando está de frente para ele. Diz se você chegou.")),
		action(groupMovement, "moveToTarget", "moveParaAlvo", nil, engine.Bool, moveToTarget, message.Fixed("Does moveTo with the target's position. Without a target it takes no time.",
			"Faz moveTo com a posição do alvo. Sem alvo, não gasta tempo.")),
		action(groupMovement, "turnRight", "viraDireita", degrees, engine.Float, turnBy(1), message.Fixed("Turns for one tick, the shorter way to so many degrees on the right. Returns the degrees turned, negative for left.",
			"Gira por um tick, pelo lado mais curto, rumo a tantos graus à direita. Retorna os graus girados, negativos para a esquerda.")),
		action(groupMovement, "turnLeft", "viraEsquerda", degrees, engine.Float, turnBy(-1), message.Fixed("Turns for one tick, the shorter way to so many degrees on the left. Returns the degrees turned, negative for left.",
			"Gira por um tick, pelo lado mais curto, rumo a tantos graus à esquerda. Retorna os graus girados, negativos para a esquerda.")),
		action(groupMovement, "turn", "vira", degrees, engine.Void, turn, message.Fixed("Turns a whole angle, however long that takes; positive is to the right.",
			"Gira um ângulo inteiro, leve o tempo que levar; positivo é para a direita.")),
		action(groupMovement, "turnTo", "viraPara", xy, engine.Bool, turnTo, message.Fixed("Turns toward a point for one tick, and tells whether you face it.",
			"Gira por um tick rumo a um ponto, e diz se você está de frente para ele.")),
		action(groupMovement, "turnToAngle", "viraParaAngulo", degrees, engine.Bool, turnToAngle, message.Fixed("Turns toward a heading for one tick, and tells whether you have it: 0 is up and 90 is right.",
			"Gira por um tick rumo a uma direção, e diz se você a alcançou: 0 é para cima e 90 é para a direita.")),
		action(groupMovement, "turnToLastHit", "viraFuiAcertado", nil, engine.Bool, turnToLastHit, message.Fixed("Turns for one tick toward where the last hit came from, and tells whether you face that way.",
			"Gira por um tick para o lado de onde veio o último golpe, e diz se você está de frente para lá.")),
		action(groupMovement, "turnToTarget", "viraParaAlvo", nil, engine.Bool, turnToTarget, message.Fixed("Does turnTo with the target's position. Without a target it takes no time.",
			"Faz turnTo com a posição do alvo. Sem alvo, não gasta tempo.")),

		action(groupAttacks, "attackMelee", "ataqueCorpo", nil, engine.Void, attackMelee, message.Fixed("Winds up, then strikes every enemy within 2 paces and 90 degrees either side. It does not turn.",
			"Prepara o golpe e então atinge todo inimigo a até 2 passos e 90 graus de cada lado. Não se vira.")),
		action(groupAttacks, "attackRanged", "ataqueDistancia", xy, engine.Bool, attackRanged, message.Fixed("Turns toward a point for one tick. If you then face it, winds up and shoots an arrow that flies 15 paces in 1 s. Tells whether it shot.",
			"Gira por um tick rumo a um ponto. Se ficar de frente para ele, prepara e atira uma flecha, que voa 15 passos em 1 s. Diz se atirou.")),

		action(groupAbilities, "fireball", "bolaFogo", xy, engine.Bool, fireball, message.Fixed("For 50 AP, aims as attackRanged does and throws fire, which burns everyone within 2 paces of its burst, you too. Tells whether it did.",
			"Por 50 AP, mira como attackRanged e lança fogo, que queima quem estiver a até 2 passos da explosão, inclusive você. Diz se lançou.")),
		action(groupAbilities, "teleport", "teletransporte", xy, engine.Bool, teleport, message.Fixed("For 60 AP, jumps toward a point, 5 + INT / 2 paces at most. Tells whether the point was in range.",
			"Por 60 AP, salta rumo a um ponto, no máximo 5 + INT / 2 passos. Diz se o ponto estava ao alcance.")),
		action(groupAbilities, "charge", "investida", nil, engine.Bool, planChargeAtTarget, message.Fixed("For 30 AP, runs at the target at four times your speed, slows it, and strikes harder the longer the run. Tells whether it set off.",
			"Por 30 AP, corre até o alvo com o quádruplo da sua velocidade, deixa-o lento e golpeia mais forte quanto maior a corrida. Diz se partiu.")),
		action(groupAbilities, "block", "bloqueio", nil, engine.Bool, castOnSelf(ground.Block), message.Fixed("For 50 AP, cuts damage for 7 s by 0.1 + STR / (STR + 16) from the front, and by half that otherwise. Tells whether it did.",
			"Por 50 AP, reduz por 7 s em 0.1 + STR / (STR + 16) o dano que vem da frente, e em metade disso o restante. Diz se bloqueou.")),
		action(groupAbilities, "assassinate", "assassinar", xy, engine.Bool, assassinate, message.Fixed("For 30 AP and with a target, shoots at a point at once: double damage if the target does not see you, and double again if it is stunned. Tells whether it did.",
			"Por 30 AP e tendo um alvo, atira na hora em um ponto: o dano dobra se o alvo não vê você, e dobra de novo se ele está atordoado. Diz se atirou.")),
		action(groupAbilities, "ambush", "emboscada", nil, engine.Bool, castOnSelf(ground.Ambush), message.Fixed("For 70 AP, hides you for 1 + AGI / 10 s; an attack from hiding stuns for 1.5 s. Tells whether it did.",
			"Por 70 AP, deixa você invisível por 1 + AGI / 10 s; atacar invisível atordoa por 1.5 s. Diz se conseguiu.")),

		action(groupItems, "useItem", "usaItem", named, engine.Bool, useItem, message.Fixed("Drinks a potion such as pot-hp-2 from your slots, in one tick. Tells whether you had it.",
			"Bebe em um tick uma das suas poções, como pot-hp-2. Diz se você a tinha.")),
		instant(groupItems, "isItemReady", "itemPronto", named, engine.Bool, isItemReady, message.Fixed("Tells whether a slot holds that potion.", "Diz se você carrega essa poção.")),
		formatted(instant(groupItems, "speak", "fala", words, engine.Void, speak, message.Fixed("Shows one line over your head for 3 s. Nobody senses it.",
			"Mostra uma fala sobre a sua cabeça por 3 s. Nenhum gladiador a percebe."))),

		gauge(groupSelf, "getSTR", "pegaFOR", engine.Int, getAttribute(ground.STR), message.Fixed("Returns your STR.", "Retorna a sua força (STR).")),
		gauge(groupSelf, "getAGI", "pegaAGI", engine.Int, getAttribute(ground.AGI), message.Fixed("Returns your AGI.", "Retorna a sua agilidade (AGI).")),
		gauge(groupSelf, "getINT", "pegaINT", engine.Int, getAttribute(ground.INT), message.Fixed("Returns your INT.", "Retorna o seu intelecto (INT).")),
		gauge(groupSelf, "getLvl", "pegaNivel", engine.Int, getLvl, message.Fixed("Returns your level, which is 0 in setup.", "Retorna o seu nível, que é 0 no setup.")),
		instant(groupSelf, "getName", "pegaNome", nil, engine.Text, getName, message.Fixed("Returns your name, with # for each space.", "Retorna o seu nome, com # no lugar de cada espaço.")),
		gauge(groupSelf, "getX", "pegaX", engine.Float, getX, message.Fixed("Returns your x, from 0 at the left to 25.", "Retorna o seu x, de 0, à esquerda, até 25.")),
		gauge(groupSelf, "getY", "pegaY", engine.Float, getY, message.Fixed("Returns your y, from 0 at the top to 25.", "Retorna o seu y, de 0, no alto, até 25.")),
		gauge(groupSelf, "getHead", "pegaDirecao", engine.Float, getHead, message.Fixed("Returns your heading: 0 is up and 90 is right.",
			"Retorna a sua direção: 0 é para cima e 90 é para a direita.")),
		gauge(groupSelf, "getHp", "pegaPv", engine.Float, getHp, message.Fixed("Returns your hit points.", "Retorna os seus pontos de vida.")),
		gauge(groupSelf, "getAp", "pegaPh", engine.Float, getAp, message.Fixed("Returns your ability points.", "Retorna os seus pontos de habilidade.")),
		gauge(groupSelf, "getSpeed", "pegaVelocidade", engine.Float, getSpeed, message.Fixed("Returns your speed in paces a second, with any slow.",
			"Retorna a sua velocidade em passos por segundo, já com a lentidão, se houver.")),
		gauge(groupSelf, "getHit", "fuiAcertado", engine.Bool, getHit, message.Fixed("Tells whether a blow or a projectile has hit you since you last asked.",
			"Diz se um golpe ou um projétil acertou você desde a última vez que perguntou.")),
		gauge(groupSelf, "getLastHitTime", "tempoFuiAcertado", engine.Float, getLastHitTime, message.Fixed("Returns the seconds since the last hit on you, or 999 and more before any.",
			"Retorna os segundos desde o último golpe que você levou, ou 999 ou mais antes do primeiro.")),
		gauge(groupSelf, "getLastHitAngle", "anguloFuiAcertado", engine.Float, getLastHitAngle, message.Fixed("Returns the heading from which the last hit on you came, or 0 before any.",
			"Retorna a direção de onde veio o último golpe que você levou, ou 0 antes do primeiro.")),
		gauge(groupSelf, "getBlockTimeLeft", "tempoBloqueio", engine.Float, getBlockTimeLeft, message.Fixed("Returns the seconds left of your block.", "Retorna os segundos que restam do seu bloqueio.")),
		gauge(groupSelf, "getAmbushTimeLeft", "tempoEmboscada", engine.Float, getAmbushTimeLeft, message.Fixed("Returns the seconds for which you stay invisible.",
			"Retorna por quantos segundos você ainda fica invisível.")),
		gauge(groupSelf, "getBurnTimeLeft", "tempoQueimadura", engine.Float, getBurnTimeLeft, message.Fixed("Returns the seconds for which you keep burning.",
			"Retorna por quantos segundos você ainda vai queimar.")),

		gauge(groupArena, "getSimTime", "pegaTempo", engine.Float, getSimTime, message.Fixed("Returns the seconds since the round began.", "Retorna os segundos desde o início da rodada.")),
		measureTo("getDist", "pegaDistancia", getDist, message.Fixed("Returns the paces from you to a point, or 9999 if x or y is -1.",
			"Retorna a distância, em passos, de você até um ponto, ou 9999 se x ou y for -1.")),
		measureTo("getAngle", "pegaAngulo", getAngle, message.Fixed("Returns the heading from you to a point.", "Retorna a direção de você até um ponto.")),
		gauge(groupArena, "getSafeRadius", "pegaRaioSeguro", engine.Float, getSafeRadius, message.Fixed("Returns the paces from the centre, at 12.5 and 12.5, to the gas.",
			"Retorna a distância, em passos, do centro (12.5, 12.5) até o gás.")),
		gauge(groupArena, "isSafeHere", "seguroAqui", engine.Bool, isSafeHere, message.Fixed("Tells whether you are clear of the gas.", "Diz se você está fora do gás.")),
		instant(groupArena, "isSafeThere", "seguroLa", xy, engine.Bool, isSafeThere, message.Fixed("Tells whether a point is clear of the gas.", "Diz se um ponto está fora do gás.")),

		gauge(groupEnemies, "howManyEnemies", "quantosInimigos", engine.Int, howManyEnemies, message.Fixed("Counts the enemies you see: within 9 paces, and 60 degrees either side.",
			"Conta os inimigos que você vê: a até 9 passos, e 60 graus de cada lado.")),
		finder("getCloseEnemy", "pegaInimigoProximo", ground.Closest, message.Fixed("Locks the nearest enemy in sight as your target, if there is one.",
			"Trava como alvo o inimigo à vista mais próximo, se houver.")),
		finder("getFarEnemy", "pegaInimigoDistante", ground.Farthest, message.Fixed("Locks the farthest enemy in sight as your target, if there is one.",
			"Trava como alvo o inimigo à vista mais distante, se houver.")),
		finder("getLowHp", "pegaVidaBaixa", ground.LowestHP, message.Fixed("Locks the enemy in sight with the least hp as your target, if there is one.",
			"Trava como alvo o inimigo à vista com menos vida, se houver.")),
		finder("getHighHp", "pegaVidaAlta", ground.HighestHP, message.Fixed("Locks the enemy in sight with the most hp as your target, if there is one.",
			"Trava como alvo o inimigo à vista com mais vida, se houver.")),

		targetSense("isTargetVisible", "alvoVisivel", engine.Bool, 0, isTargetVisible, message.Fixed("Tells whether you see the target, dead or alive. Any call that finds it out of sight drops the lock.",
			"Diz se você vê o alvo, vivo ou morto. Qualquer chamada que o encontre fora de vista o destrava.")),
		falseInPython(targetSense("getTargetX", "pegaXAlvo", engine.Float, -1, targetX, message.Fixed("Returns the target's x; -1 without a target.", "Retorna o x do alvo; -1 sem alvo."))),
		falseInPython(targetSense("getTargetY", "pegaYAlvo", engine.Float, -1, targetY, message.Fixed("Returns the target's y; -1 without a target.", "Retorna o y do alvo; -1 sem alvo."))),
		falseInPython(targetSense("getTargetHead", "pegaDirecaoAlvo", engine.Float, -1, targetHead, message.Fixed("Returns the target's heading; -1 without a target.",
			"Retorna a direção do alvo; -1 sem alvo."))),
		falseInPython(targetSense("getTargetSpeed", "pegaVelocidadeAlvo", engine.Float, -1, targetSpeed, message.Fixed("Returns the paces a second at which the target can move; -1 without a target.",
			"Retorna a quantos passos por segundo o alvo consegue andar; -1 sem alvo."))),
		falseInPython(targetSense("getDistToTarget", "pegaDistanciaAlvo", engine.Float, -1, distToTarget, message.Fixed("Returns the paces to the target; -1 without a target.",
			"Retorna a distância, em passos, até o alvo; -1 sem alvo."))),
		targetSense("getTargetHealth", "pegaSaudeAlvo", engine.Float, -1, targetHealth, message.Fixed("Returns the share of its hp that the target has left, which is 0 once it is dead; -1 without a target.",
			"Retorna a fração de vida que resta ao alvo, que é 0 depois de morto; -1 sem alvo.")),
		targetSense("doYouSeeMe", "voceMeVe", engine.Bool, 0, doYouSeeMe, message.Fixed("Tells whether you stand in the target's range and arc of vision, visible or not.",
			"Diz se você está no alcance e no arco de visão do alvo, mesmo que esteja invisível.")),
		targetSense("isStunned", "estaAtordoado", engine.Bool, -1, isStunned, message.Fixed("Tells whether the target is stunned. Without a target it gives -1, which is true.",
			"Diz se o alvo está atordoado. Sem alvo dá -1, que conta como verdadeiro.")),
		targetSense("isBurning", "estaQueimando", engine.Bool, -1, isBurning, message.Fixed("Tells whether the target burns. Without a target it gives -1, which is true.",
			"Diz se o alvo está queimando. Sem alvo dá -1, que conta como verdadeiro.")),
		targetSense("isProtected", "estaProtegido", engine.Bool, -1, isProtected, message.Fixed("Tells whether the target blocks. Without a target it gives -1, which is true.",
			"Diz se o alvo está bloqueando. Sem alvo dá -1, que conta como verdadeiro.")),
		targetSense("isRunning", "estaCorrendo", engine.Bool, -1, isRunning, message.Fixed("Tells whether the target charges. Without a target it gives -1, which is true.",
			"Diz se o alvo está em investida. Sem alvo dá -1, que conta como verdadeiro.")),
		targetSense("isSlowed", "estaLento", engine.Bool, -1, isSlowed, message.Fixed("Tells whether the target is slowed. Without a target it gives -1, which is true.",
			"Diz se o alvo está lento. Sem alvo dá -1, que conta como verdadeiro.")),

		ignored("setSpritesheet", "mudaAparencia", nil, message.Fixed("Named a picture on the site.", "No site, escolhia uma imagem.")),
		ignored("setSlots", "", slotsIgnored, message.Fixed("Filled the slots on the site. Here a program is given its potions.",
			"No site, escolhia as poções. Aqui o programa já as recebe.")),
		ignored("setSkin", "", nil, message.Fixed("Was written by the site's editor.", "Era escrita pelo editor do site.")),
		ignored("setUser", "", nil, message.Fixed("Was written by the site's editor.", "Era escrita pelo editor do site.")),
		ignored("breakpoint", "", nil, message.Fixed("Paused the site's replay.", "No site, pausava a reprodução.")),
	}, bareForms()...),
}

// falseInPython marks a sense for which the original's Python gives False, not -1, without a target.
func falseInPython(f engine.Func) engine.Func {
	f.FalseForNone = true
	return f
}
