package gladiator

import "github.com/gladcode-arena/gladcode/engine"

var row = engine.NewRow(&gladiator{round: round{match: new(match)}}, func(g *gladiator, f engine.Fields) {
	f.Add("level", "Level", 0, float64(g.level)).
		Add("str", "STR", 0, float64(g.points[strength])).
		Add("agi", "AGI", 0, float64(g.points[agility])).
		Add("int", "INT", 0, float64(g.points[intellect])).
		Add("speed", "Speed", 2, g.speed()).
		Add("attackSpeed", "Attack speed", 2, g.attackRate).
		Add("castSpeed", "Cast speed", 2, g.castRate).
		Add("x", "X", 1, g.pos.X).
		Add("y", "Y", 1, g.pos.Y).
		Add("heading", "Heading", 1, g.loggedHeading()).
		Add("wait", "Wait", 2, engine.Seconds(g.busyTicks)).
		Add("hp", "HP", 2, g.loggedHP()).
		Add("maxHp", "Max HP", 2, g.maxHP).
		Add("ap", "AP", 2, g.ap).
		Add("maxAp", "Max AP", 2, g.maxAP).
		AddAfter("|[", "burn", "Burn to come", 2, g.burn.value).
		AddAfter(",", "burnTime", "Burn time", 1, engine.Seconds(g.burn.ticks)).
		AddAfter("],[", "movement", "Speed multiplier", 2, g.movement.value).
		AddAfter(",", "movementTime", "Speed multiplier time", 1, engine.Seconds(g.movement.ticks)).
		AddAfter("],[", "block", "Block", 2, g.block.value).
		AddAfter(",", "blockTime", "Block time", 1, engine.Seconds(g.block.ticks)).
		AddAfter("],[", "invisible", "Invisible", 2, g.invisible.value).
		AddAfter(",", "invisibleTime", "Invisible time", 1, engine.Seconds(g.invisible.ticks)).
		AddAfter("],[", "stun", "Stun", 2, g.stun.value).
		AddAfter(",", "stunTime", "Stun time", 1, engine.Seconds(g.stun.ticks)).
		AddAfter("]|", "action", "Action", 0, g.loggedAction())
})

var layout = engine.Layout{
	UnitsPerSeat: 1,
	Columns:      row.Columns(),
	Actions: []engine.ActionCode{
		fireball:    {Name: "fireball", Attack: true, Ability: true},
		teleport:    {Name: "teleport", Ability: true},
		charge:      {Name: "charge", Ability: true},
		block:       {Name: "block", Ability: true},
		assassinate: {Name: "assassinate", Attack: true, Ability: true},
		ambush:      {Name: "ambush", Ability: true},
		melee:       {Name: whatMelee, Attack: true},
		ranged:      {Name: whatArrow, Attack: true},
		move:        {Name: "move"},
		wait:        {Name: "wait"},
		idle:        {Name: "idle"},
	},
}

func (m *match) Header() engine.Header {
	starts := make([]vec, len(m.bySeat))
	for seat, g := range m.bySeat {
		starts[seat] = g.pos
	}
	return engine.Header{Starts: starts}
}

func (m *match) AppendFrame(log []byte) []byte {
	played := m.tick - 1
	for _, g := range m.bySeat {
		if g.deathTick == 0 || g.deathTick == played {
			log = row.Append(log, &m.rowWriter, played, g.seat, g)
		}
	}
	return log
}

// loggedHeading never rounds up to 360.0.
func (g *gladiator) loggedHeading() float64 {
	if heading := g.facing.heading(); float64(heading*10)+0.5 < 3600 {
		return heading
	}
	return 0
}

// loggedHP never rounds down to 0.00, which means dead.
func (g *gladiator) loggedHP() float64 {
	const least = 0.01
	if g.hp > 0 && g.hp < least {
		return least
	}
	return g.hp
}

func (g *gladiator) loggedAction() float64 {
	if g.match.acted.has(g) {
		return float64(g.action)
	}
	return float64(wait)
}
