package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// actionFunc makes the API row of an action, which leaves an order for the Act stage.
func actionFunc(group, name string, params []engine.Param, deed action, help message.Message) engine.Func {
	misplaced, unusable := new(engine.DidNothing.With(name, engine.OnlyInLoop)), new(engine.NotFinite.With(name))
	run := func(p engine.Player, c *engine.Call) {
		g := me(p)
		var point vec
		switch len(params) {
		case 1:
			point.X = c.Args[0]
		case 2:
			point = ground.PointOf(c)
		}
		switch {
		case !g.ready:
			c.Note = misplaced
		case !ground.Usable(point):
			c.Note = unusable
			c.Acted = true
		default:
			c.Acted = g.decide(c, deed, point)
		}
	}
	return engine.Func{Name: name, Group: group, Kind: engine.Action, Params: params, Help: help, Run: run}
}

// decide leaves an order, unless it is an ability without its AP or its target.
func (g *gladiator) decide(c *engine.Call, deed action, point vec) bool {
	bonus := 0.0
	if deed == ground.Charge || deed == ground.Assassinate {
		target := g.lockedTarget(c)
		if target == nil {
			return false
		}
		point, bonus = target.Pos, g.assassinBonus(target)
	}
	if deed < ground.Abilities && g.ap+ground.Slack < g.rules.cost[deed] {
		return false
	}
	g.order = order{deed, point, bonus}
	return true
}

func (g *gladiator) assassinBonus(target *gladiator) (bonus float64) {
	each := g.times(ground.AGI, g.rules.assassinatePerAGI)
	if !target.sees(g) {
		bonus += each
	}
	if target.Stun.Active() {
		bonus += each
	}
	return bonus
}

// setupFunc makes the API row of a function that works only in setup.
func setupFunc(name string, param engine.Param, apply func(*gladiator, *engine.Call), help message.Message) engine.Func {
	misplaced := new(engine.DidNothing.With(name, engine.OnlyInSetup))
	run := func(p engine.Player, c *engine.Call) {
		if g := me(p); g.ready {
			c.Note = misplaced
		} else {
			apply(g, c)
		}
	}
	return engine.Func{Name: name, Group: groupSetup, Params: []engine.Param{param}, Help: help, Run: run}
}

func setName(g *gladiator, c *engine.Call) { engine.Rename(&g.name, c) }

func setPoints(a ground.Attribute) func(*gladiator, *engine.Call) {
	return func(g *gladiator, c *engine.Call) {
		g.points[a] = int(c.Args[0])
		g.derive()
	}
}

func upgrade(a ground.Attribute) handler {
	return func(p engine.Player, c *engine.Call) {
		c.Changes = me(p).upgrade != a
		if c.Commits() {
			me(p).upgrade = a
		}
	}
}
