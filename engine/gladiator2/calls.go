package gladiator2

import (
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// This file makes the rows of the API table.

type (
	handler = func(engine.Player, *engine.Call)
	// deed serves a call that may leave a plan for the Act stage.
	deed = func(*gladiator, *engine.Call)
)

func instant(group, name, alias string, params []engine.Param, result engine.Type, run handler, help message.Message) engine.Func {
	return engine.Func{Name: name, Aliases: strings.Fields(alias), Group: group, Params: params, Result: result, Help: help, Run: run}
}

func gauge(group, name, alias string, result engine.Type, run handler, help message.Message) engine.Func {
	f := instant(group, name, alias, nil, result, run, help)
	f.Kind = engine.Gauge
	return f
}

// measureTo makes the row of a sense that gives the distance or the heading to a point.
func measureTo(name, alias string, run handler, help message.Message) engine.Func {
	f := gauge(groupArena, name, alias, engine.Float, run, help)
	f.Params = xy
	return f
}

// action serves a deed only in a round, and only with finite numbers.
func action(group, name, alias string, params []engine.Param, result engine.Type, do deed, help message.Message) engine.Func {
	misplaced, unusable := new(engine.DidNothing.With(name, engine.OnlyInLoop)), new(engine.NotFinite.With(name))
	numbers := 0
	for _, param := range params {
		numbers += int(boolean(param.Type == engine.Float))
	}
	f := instant(group, name, alias, params, result, func(p engine.Player, c *engine.Call) {
		g := me(p)
		g.result = 0
		switch {
		case g.match == nil:
			c.Note = misplaced
		case numbers > 0 && !ground.Usable(vec{X: c.Args[0], Y: c.Args[numbers-1]}):
			c.Note, c.Acted = unusable, true
		default:
			do(g, c)
		}
	}, help)
	f.Kind = engine.Action
	if result != engine.Void {
		f.Outcome = func(p engine.Player) float64 { return me(p).result }
	}
	return f
}

// inSetup serves a function that works only in setup.
func inSetup(name, alias string, params []engine.Param, apply deed, help message.Message) engine.Func {
	misplaced := new(engine.DidNothing.With(name, engine.OnlyInSetup))
	return instant(groupSetup, name, alias, params, engine.Void, func(p engine.Player, c *engine.Call) {
		if g := me(p); g.ready {
			c.Note = misplaced
		} else {
			apply(g, c)
		}
	}, help)
}

// ignored accepts a call that meant something only to the site. The note may be nil.
func ignored(name, alias string, note *message.Message, help message.Message) engine.Func {
	return instant(groupSite, name, alias, words, engine.Void, func(_ engine.Player, c *engine.Call) { c.Note = note }, help)
}

func formatted(f engine.Func) engine.Func {
	f.Formats = true
	return f
}
