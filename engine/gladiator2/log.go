package gladiator2

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// drink is the one code that this edition adds to the log's.
const drink = ground.Idle + 1

var row = engine.NewRow(&gladiator{round: round{match: new(match)}}, func(g *gladiator, f engine.Fields) {
	shared := ground.Row{
		Body: &g.Body, Modifiers: &g.Modifiers, Points: &g.points,
		Level: g.level, WaitTicks: g.waitTicks(), Speed: g.speed(), AttackRate: g.attackRate, CastRate: g.castRate,
		HP: g.hp, MaxHP: g.maxHP, AP: g.ap, MaxAP: g.maxAP, Action: ground.Wait,
	}
	if g.match.acting.Has(&g.Body) {
		shared.Action = g.logged
	}
	shared.List(f).
		Add("xp", "XP", 0, float64(g.xp)).
		Add("xpNeeded", "XP for a level", 0, float64(g.xpNeeded)).
		Add("points", "Upgrade points", 0, float64(g.unspent))
})

var layout = engine.Layout{
	UnitsPerSeat: 1,
	Columns:      row.Columns(),
	Actions:      append(slices.Clone(ground.Actions), engine.ActionCode{Name: "potion"}),
}

// waitTicks is the time still to come of a wind-up and its recovery, between two ticks.
func (g *gladiator) waitTicks() int {
	ticks := max(g.dueTick-g.match.tick, 0)
	if g.match.windingUp.Has(&g.Body) {
		ticks += g.halfTicksOf(g.windUp.action)
	}
	return ticks
}

func (m *match) AppendFrame(log []byte) []byte {
	played := m.tick - 1
	for _, g := range m.bySeat {
		if g.deathTick == 0 || g.deathTick == played {
			log = row.Append(log, &m.rowWriter, played, g.Seat, g)
		}
	}
	return log
}
