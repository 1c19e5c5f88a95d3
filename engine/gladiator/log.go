package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

var row = engine.NewRow(&gladiator{round: round{match: noMatch}}, func(g *gladiator, f engine.Fields) {
	shared := ground.Row{
		Body: &g.Body, Modifiers: &g.Modifiers, Points: &g.points,
		Level: g.level, WaitTicks: g.busyTicks, Speed: g.speed(), AttackRate: g.attackRate, CastRate: g.castRate,
		HP: g.hp, MaxHP: g.maxHP, AP: g.ap, MaxAP: g.maxAP, Action: ground.Wait,
	}
	if g.match.acted.Has(&g.Body) {
		shared.Action = g.action
	}
	shared.List(f)
})

var layout = engine.Layout{UnitsPerSeat: 1, Columns: row.Columns(), Actions: ground.Actions}

func (m *match) AppendFrame(log []byte) []byte {
	played := m.tick - 1
	for _, g := range m.bySeat {
		if g.deathTick == 0 || g.deathTick == played {
			log = row.Append(log, &m.rowWriter, played, g.Seat, g)
		}
	}
	return log
}
