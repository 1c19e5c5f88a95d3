package grid

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// As over the network, a bot is told neither where it is nor how large the map is.
var api = &engine.API{
	Module: "grid",
	Funcs: []engine.Func{
		engine.SetName,

		levelFunc("getTurn", engine.Gauge, func(b *bot) int { return b.turn }, message.Fixed("The number of your turn, from 1.", "O número do seu turno, a partir de 1.")),
		// A scan changes the energy in mid-turn, so that is no Gauge.
		levelFunc("getEnergy", engine.Instant, func(b *bot) int { return b.Energy }, message.Fixed("Your energy. At 0 you die.", "A sua energia. Com 0 você morre.")),
		levelFunc("getShield", engine.Gauge, func(b *bot) int { return b.Shield }, message.Fixed("The level of your shield.", "O nível do seu escudo.")),
		levelFunc("getCloak", engine.Gauge, func(b *bot) int { return b.Cloak }, message.Fixed("The level of your cloak.", "O nível da sua camuflagem.")),
		levelFunc("getScore", engine.Gauge, func(b *bot) int { return b.Score }, message.Fixed("Your score.", "Os seus pontos.")),

		{
			Name: "scan", Group: "Scan", Result: engine.Int, Run: runScan,
			Params: []engine.Param{{Name: "radius", Type: engine.Int}, {Name: "cells", Type: engine.Buffer}},
			Help: message.Fixed("Once a turn, for radius energy, fills cells with the square around you: a CELL_ a byte, north row first, west to east. Returns its side, 2 × radius + 1, or 0 if it did not scan.",
				"Uma vez por turno, por radius de energia, preenche cells com o quadrado à sua volta: um CELL_ por byte, a linha norte primeiro, de oeste a leste. Retorna o lado dele, 2 × radius + 1, ou 0 se não houve varredura."),
		},

		directionFunc("move", actionMove, (*Match).move, message.Fixed("Steps one cell, for 1 energy. Like every action, it returns on your next turn.",
			"Anda uma casa, por 1 de energia. Como toda ação, retorna no seu próximo turno.")),
		directionFunc("shoot", actionShoot, (*Match).shoot, message.Fixed("Hits the first bot in line, through walls, for 2 energy. On turn 1 it hits you.",
			"Acerta o primeiro robô na linha, através das paredes, por 2 de energia. No turno 1, acerta você.")),
		setLevelFunc("setShield", actionShield, (*Match).shield, message.Fixed("Refunds your shield's level, then buys this one at 1 energy a level.",
			"Devolve o nível do seu escudo, e então compra este, a 1 de energia por nível.")),
		setLevelFunc("setCloak", actionCloak, (*Match).cloak, message.Fixed("Refunds half your cloak's level, then buys this one at 2 energy a level. It hides you from scanners within that many cells.",
			"Devolve metade do nível da sua camuflagem, e então compra este, a 2 de energia por nível. Ela esconde você das varreduras a até esse número de casas.")),
		{
			Name: "skipTurn", Group: "Actions", Kind: engine.Action,
			Help: message.Fixed("Ends your turn with no action, as returning from loop without one does.",
				"Encerra o seu turno sem ação, como acontece ao sair de loop sem nenhuma."),
			Run: func(p engine.Player, c *engine.Call) { p.(*bot).beginAction(c) },
		},
	},
	Constants: []engine.Constant{
		{Name: "NORTH", Value: int(North), Help: message.Fixed("Up the map: y + 1.", "Para cima no mapa: y + 1.")},
		{Name: "EAST", Value: int(East), Help: message.Fixed("Right: x + 1.", "Para a direita: x + 1.")},
		{Name: "SOUTH", Value: int(South), Help: message.Fixed("Down: y - 1.", "Para baixo: y - 1.")},
		{Name: "WEST", Value: int(West), Help: message.Fixed("Left: x - 1.", "Para a esquerda: x - 1.")},
		{Name: "CELL_EMPTY", Value: int(Empty), Help: message.Fixed("Nothing, or a bot that its cloak hides.", "Nada, ou um robô escondido pela camuflagem.")},
		{Name: "CELL_WALL", Value: int(Wall), Help: message.Fixed("A wall, or off the map.", "Uma parede, ou fora do mapa.")},
		{Name: "CELL_POD", Value: int(Pod), Help: message.Fixed("An energy pod.", "Uma cápsula de energia.")},
		{Name: "CELL_BOT", Value: int(Bot), Help: message.Fixed("A bot. You are the one in the middle, unless cloaked.",
			"Um robô. Você é o do meio, a menos que esteja camuflado.")},
	},
}

func levelFunc(name string, kind engine.Kind, read func(*bot) int, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: "Levels", Kind: kind, Result: engine.Int, Help: help,
		Run: func(p engine.Player, c *engine.Call) { c.Result = float64(read(p.(*bot))) }}
}

func runScan(p engine.Player, c *engine.Call) {
	b, radius := p.(*bot), int(c.Args[0])
	side := 2*radius + 1
	switch {
	case b.dead():
	case !b.mayScan:
		c.Note = scannedTwice
	case radius < 0 || radius > maxRadius:
		c.Note = badRadius
	case len(c.Buffer) < side*side:
		c.Note = noRoomForScan
	default:
		b.match.scan(b, radius, c.Buffer[:side*side])
		if !b.dead() {
			c.Result = float64(side)
		}
	}
}

// beginAction ends the bot's turn, and reports whether it had one to act in.
func (b *bot) beginAction(c *engine.Call) bool {
	if b.match == nil {
		c.Note = actedInSetup
		return false
	}
	c.Acted = true
	mayAct := b.mayAct
	b.endTurn()
	return mayAct
}

func directionFunc(name string, code action, do func(*Match, *bot, Direction), help message.Message) engine.Func {
	return actionFunc(name, "direction", code, help, func(b *bot, argument int) (note *message.Message) {
		direction := Direction(argument)
		if direction < North || direction > West {
			return badDirection
		}
		do(b.match, b, direction)
		return nil
	})
}

func setLevelFunc(name string, code action, do func(*Match, *bot, int), help message.Message) engine.Func {
	return actionFunc(name, "level", code, help, func(b *bot, level int) (note *message.Message) {
		if level < 0 {
			return badLevel
		}
		do(b.match, b, min(level, maxLevel))
		return nil
	})
}

// actionFunc builds an action from do, which returns a note if it refuses its argument.
func actionFunc(name, param string, code action, help message.Message, do func(*bot, int) *message.Message) engine.Func {
	return engine.Func{
		Name: name, Group: "Actions", Kind: engine.Action, Params: []engine.Param{{Name: param, Type: engine.Int}}, Help: help,
		Run: func(p engine.Player, c *engine.Call) {
			b := p.(*bot)
			hadTurn := b.beginAction(c)
			if !hadTurn {
				return
			}
			c.Note = do(b, int(c.Args[0]))
			if c.Note == nil {
				b.action, b.actionTick = code, b.match.tick
				b.match.announceLevels(b)
			}
		},
	}
}
