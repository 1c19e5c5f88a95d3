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

		levelFunc("getTurn", engine.Gauge, func(b *bot) int { return b.turn }, "The number of your turn, from 1."),
		// A scan changes the energy in mid-turn, so that is no Gauge.
		levelFunc("getEnergy", engine.Instant, func(b *bot) int { return b.Energy }, "Your energy. At 0 you die."),
		levelFunc("getShield", engine.Gauge, func(b *bot) int { return b.Shield }, "The level of your shield."),
		levelFunc("getCloak", engine.Gauge, func(b *bot) int { return b.Cloak }, "The level of your cloak."),
		levelFunc("getScore", engine.Gauge, func(b *bot) int { return b.Score }, "Your score."),

		{
			Name: "scan", Group: "Scan", Result: engine.Int, Run: runScan,
			Params: []engine.Param{{Name: "radius", Type: engine.Int}, {Name: "cells", Type: engine.Buffer}},
			Help:   "Once a turn, for radius energy, fills cells with the square around you: a CELL_ a byte, north row first, west to east. Returns its side, 2 × radius + 1, or 0 if it did not scan.",
		},

		directionFunc("move", actionMove, (*Match).move, "Steps one cell, for 1 energy. Like every action, it returns on your next turn."),
		directionFunc("shoot", actionShoot, (*Match).shoot, "Hits the first bot in line, through walls, for 2 energy. On turn 1 it hits you."),
		setLevelFunc("setShield", actionShield, (*Match).shield, "Refunds your shield's level, then buys this one at 1 energy a level."),
		setLevelFunc("setCloak", actionCloak, (*Match).cloak, "Refunds half your cloak's level, then buys this one at 2 energy a level. It hides you from scanners within that many cells."),
		{
			Name: "skipTurn", Group: "Actions", Kind: engine.Action,
			Help: "Ends your turn with no action, as returning from loop without one does.",
			Run:  func(p engine.Player, c *engine.Call) { p.(*bot).beginAction(c) },
		},
	},
	Constants: []engine.Constant{
		{Name: "NORTH", Value: int(North), Help: "Up the map: y + 1."},
		{Name: "EAST", Value: int(East), Help: "Right: x + 1."},
		{Name: "SOUTH", Value: int(South), Help: "Down: y - 1."},
		{Name: "WEST", Value: int(West), Help: "Left: x - 1."},
		{Name: "CELL_EMPTY", Value: int(Empty), Help: "Nothing, or a bot that its cloak hides."},
		{Name: "CELL_WALL", Value: int(Wall), Help: "A wall, or off the map."},
		{Name: "CELL_POD", Value: int(Pod), Help: "An energy pod."},
		{Name: "CELL_BOT", Value: int(Bot), Help: "A bot. You are the one in the middle, unless cloaked."},
	},
}

func levelFunc(name string, kind engine.Kind, read func(*bot) int, help string) engine.Func {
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

func directionFunc(name string, code action, do func(*Match, *bot, Direction), help string) engine.Func {
	return actionFunc(name, "direction", code, help, func(b *bot, argument int) (note *message.Message) {
		direction := Direction(argument)
		if direction < North || direction > West {
			return badDirection
		}
		do(b.match, b, direction)
		return nil
	})
}

func setLevelFunc(name string, code action, do func(*Match, *bot, int), help string) engine.Func {
	return actionFunc(name, "level", code, help, func(b *bot, level int) (note *message.Message) {
		if level < 0 {
			return badLevel
		}
		do(b.match, b, min(level, maxLevel))
		return nil
	})
}

// actionFunc builds an action from do, which returns a note if it refuses its argument.
func actionFunc(name, param string, code action, help string, do func(*bot, int) *message.Message) engine.Func {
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
