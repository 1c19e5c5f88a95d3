package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// This file is the whole mapping of the programs of 2018 onto today's rules. Such a
// program is known by its attributes: from 0 to 10, and costing exactly 25 when the
// price rises after every third point.

const (
	mostPoints2018     = 10
	budget2018         = 25
	pointsPerPrice2018 = 3
	// scale2018 is how many of today's points, or seconds of ambush, one was worth.
	scale2018 = 2
)

// dialect is what the mapping keeps for one gladiator.
type dialect struct {
	from2018 bool
	// favourite takes every upgrade point as it comes, once hasFavourite is set.
	favourite    ground.Attribute
	hasFavourite bool
}

// readAs2018 converts the attributes at the end of setup, if they are on the old scale.
func (g *gladiator) readAs2018() {
	for _, points := range g.points {
		if points < 0 || points > mostPoints2018 {
			return
		}
	}
	validToday := price(g.points, g.rules.pointsPerPrice) == int64(g.rules.attributeBudget)
	g.from2018 = price(g.points, pointsPerPrice2018) == budget2018 && !validToday
	if g.from2018 {
		for a := range g.points {
			g.points[a] *= scale2018
		}
	}
}

// pointsAsKnown returns an attribute on the program's own scale.
func (d *dialect) pointsAsKnown(points int) int {
	if d.from2018 {
		return points / scale2018
	}
	return points
}

// ambushAsKnown returns seconds of invisibility on the program's own scale.
func (d *dialect) ambushAsKnown(seconds float64) float64 {
	if d.from2018 {
		return scale2018 * seconds
	}
	return seconds
}

// shootsOutside is what attackRanged returns for a point outside the arena. Programs
// of 2018 repeat the call until it succeeds, also after losing their target.
func (d *dialect) shootsOutside() float64 { return boolean(d.from2018) }

// idlesWithoutTarget says whether moveToTarget takes a tick when it has no target.
// A program of 2018 may repeat the call until it arrives.
func (d *dialect) idlesWithoutTarget() bool { return d.from2018 }

// spendOnFavourite is called whenever upgrade points come.
func (g *gladiator) spendOnFavourite() {
	if g.hasFavourite {
		g.spend(g.favourite, g.unspent)
	}
}

// bareForms serve the calls that had no arguments in 2018. Their help is only in English, since only the C header has it.
func bareForms() []engine.Func {
	assassinateTarget := action(groupAbilities, "assassinate2018", "", nil, engine.Bool, func(g *gladiator, c *engine.Call) {
		var point vec
		if target := g.target(c); target != nil {
			point = target.Pos
		}
		g.assassinate(c, vec{X: float64(float32(point.X)), Y: float64(float32(point.Y))})
	}, message.Of("Assassinates at the target's position."))
	assassinateTarget.BareFormOf = "assassinate"
	return []engine.Func{favour(ground.STR), favour(ground.AGI), favour(ground.INT), assassinateTarget}
}

func favour(a ground.Attribute) engine.Func {
	name := "upgrade" + a.String()
	return engine.Func{
		Name: name + "2018", BareFormOf: name, Group: groupUpgrades, Kind: engine.Gauge,
		Help: message.Of("Spends on " + a.String() + " the upgrade points that you have, and those to come."),
		Run: func(p engine.Player, c *engine.Call) {
			g := me(p)
			c.Changes = !g.hasFavourite || g.favourite != a
			if c.Commits() {
				g.favourite, g.hasFavourite = a, true
				g.upgrade(a, g.unspent)
			}
		},
	}
}
