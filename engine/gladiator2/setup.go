package gladiator2

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// setup is what a gladiator brings to every round.
type setup struct {
	name, master string
	// given is the attributes from its entry, for a program that sets none, or nil.
	given *ground.Points
	// setsPoints says that the program called setSTR, setAGI or setINT.
	setsPoints  bool
	startPoints ground.Points
	potions     [slotCount]potion
	ready       bool
	dialect
}

func (r *rules) NewPlayer(name string) engine.Player {
	g := &gladiator{rules: r, setup: setup{name: name}}
	g.derive()
	return g
}

// Loadout is what the site keeps beside a program's code.
func (g *gladiator) Loadout() engine.Settings {
	return engine.Settings{
		engine.Custom("attributes", attributesForm, "Attributes of a program that sets none.", g.typedAttributes, g.setAttributes),
		engine.Custom("potions", potionsForm, "What its slots hold.", g.typedPotions, g.setPotions),
	}
}

func (g *gladiator) typedAttributes() string {
	if g.given == nil {
		return ""
	}
	return slashed(*g.given)
}

func slashed(p ground.Points) string {
	return fmt.Sprintf("%d/%d/%d", p[ground.STR], p[ground.AGI], p[ground.INT])
}

func (g *gladiator) setAttributes(typed string) bool {
	var points ground.Points
	fields := listed(typed)
	if len(fields) != len(points) {
		return false
	}
	for a, field := range fields {
		value, err := strconv.ParseInt(field, 10, 32)
		if err != nil {
			return false
		}
		points[a] = int(value)
	}
	g.given = &points
	return true
}

// listed splits a list as people type it.
func listed(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune("/,; \t", r) })
}

// price returns what some attributes cost, when the price of a point rises by 1
// after each so many.
func price(points ground.Points, pointsPerPrice int) (total int64) {
	step := int64(pointsPerPrice)
	for _, n := range points {
		steps, rest := int64(n)/step, int64(n)%step
		total += step*steps*(steps+1)/2 + rest*(steps+1)
	}
	return total
}

// defaultPoints spends the budget as evenly as it can be: 12/12/10 under the usual rules.
func (r *rules) defaultPoints() (points ground.Points) {
	for a := ground.STR; ; a = (a + 1) % ground.Attributes {
		more := points
		for range r.pointsPerPrice {
			more[a]++
			if price(more, r.pointsPerPrice) > int64(r.attributeBudget) {
				return points
			}
			points = more
		}
	}
}

func (g *gladiator) Ready() error {
	switch {
	case g.setsPoints:
	case g.given != nil:
		g.points = *g.given
	default:
		g.points = g.rules.defaultPoints()
	}
	chosen := g.points
	g.readAs2018()
	if g.setsPoints || g.given != nil {
		if err := g.rules.checkPoints(g.points, chosen); err != nil {
			return err
		}
	}
	g.startPoints, g.ready = g.points, true
	g.startRound()
	return nil
}

// mostPoints is more than any budget buys, and keeps a price from overflowing.
const mostPoints = 10_000

// checkPoints words its error with the points as they were chosen.
func (r *rules) checkPoints(points, chosen ground.Points) error {
	for a := range ground.Attributes {
		if points[a] < 0 || points[a] > mostPoints {
			return badAttribute.With(a, chosen[a], r.attributeBudget)
		}
	}
	if cost := price(points, r.pointsPerPrice); cost != int64(r.attributeBudget) {
		return wrongCost.With(chosen, cost, r.attributeBudget, r.pointsPerPrice, slashed(r.defaultPoints()))
	}
	return nil
}

// Remark tells of attributes that are not those which its owner may expect.
func (g *gladiator) Remark() message.Message {
	switch {
	case g.setsPoints && g.given != nil && *g.given != g.startPoints:
		return attributesUnused.With(g.typedAttributes())
	case !g.setsPoints && g.given == nil:
		return attributesAssumed.With(g.startPoints)
	}
	return message.Message{}
}

// startRound gives it level 1, and full hp and AP.
func (g *gladiator) startRound() {
	g.round = round{points: g.startPoints, level: 1, slots: g.potions, hitFrom: north}
	g.xpNeeded = g.rules.xpToLeave(1)
	g.derive()
}

func (g *gladiator) Profile() engine.Profile {
	return engine.Profile{Name: g.name, Master: g.master, HP: g.hp, Summary: fmt.Sprintf("level %d, %v", max(g.level, 1), g.points)}
}

func setPoints(a ground.Attribute) func(*gladiator, *engine.Call) {
	return func(g *gladiator, c *engine.Call) {
		g.points[a], g.setsPoints = int(c.Args[0]), true
		g.derive()
	}
}
