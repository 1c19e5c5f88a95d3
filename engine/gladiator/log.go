package gladiator

import "github.com/gladcode-arena/gladcode/engine"

var layout = engine.Layout{
	UnitsPerSeat: 1,
	Columns: []engine.Column{
		{Name: "level", Label: "Level"},
		{Name: "str", Label: "STR"},
		{Name: "agi", Label: "AGI"},
		{Name: "int", Label: "INT"},
		{Name: "speed", Label: "Speed", Decimals: 2},
		{Name: "attackSpeed", Label: "Attack speed", Decimals: 2},
		{Name: "castSpeed", Label: "Cast speed", Decimals: 2},
		{Name: "x", Label: "X", Decimals: 1},
		{Name: "y", Label: "Y", Decimals: 1},
		{Name: "heading", Label: "Heading", Decimals: 1},
		{Name: "wait", Label: "Wait", Decimals: 2},
		{Name: "hp", Label: "HP", Decimals: 2},
		{Name: "maxHp", Label: "Max HP", Decimals: 2},
		{Name: "ap", Label: "AP", Decimals: 2},
		{Name: "maxAp", Label: "Max AP", Decimals: 2},
		{Name: "burn", Label: "Burn to come", Decimals: 2},
		{Name: "burnTime", Label: "Burn time", Decimals: 1},
		{Name: "movement", Label: "Speed multiplier", Decimals: 2},
		{Name: "movementTime", Label: "Speed multiplier time", Decimals: 1},
		{Name: "block", Label: "Block", Decimals: 2},
		{Name: "blockTime", Label: "Block time", Decimals: 1},
		{Name: "invisible", Label: "Invisible", Decimals: 2},
		{Name: "invisibleTime", Label: "Invisible time", Decimals: 1},
		{Name: "stun", Label: "Stun", Decimals: 2},
		{Name: "stunTime", Label: "Stun time", Decimals: 1},
		{Name: "action", Label: "Action"},
	},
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
			log = g.appendRow(engine.AppendTime(log, played))
		}
	}
	return log
}

// rowCache keeps the stretches of a gladiator's row that seldom change.
type rowCache struct {
	level              int
	speed, hp          float64
	pos, facing        vec
	stats, place, life stretch
	maxAP              stretch
}

// stretch is a piece of a row, with room for the widest that the settings allow.
type stretch struct {
	text   [48]byte
	length int
}

func (s *stretch) set(text []byte) { s.length = len(text) }

func (s *stretch) bytes() []byte { return s.text[:s.length] }

func (g *gladiator) refreshRow() {
	c := &g.row
	first, levelled := c.level == 0, c.level != g.level
	if speed := g.speed(); levelled || c.speed != speed {
		c.level, c.speed = g.level, speed
		c.stats.write(0, float64(g.seat), float64(g.level), float64(g.points[strength]), float64(g.points[agility]), float64(g.points[intellect]))
		c.stats.set(appendFields(c.stats.bytes(), 2, speed, g.attackRate, g.castRate))
		c.maxAP.write(2, g.maxAP)
	}
	if first || c.pos != g.pos || c.facing != g.facing.vec {
		c.pos, c.facing = g.pos, g.facing.vec
		heading := g.facing.heading()
		if float64(heading*10)+0.5 >= 3600 { // would round up to 360.0
			heading = 0
		}
		c.place.write(1, g.pos.X, g.pos.Y, heading)
	}
	if levelled || c.hp != g.hp {
		c.hp = g.hp
		hp := g.hp
		if hp > 0 { // 0.00 means dead
			hp = max(hp, 0.01)
		}
		c.life.write(2, hp, g.maxHP)
	}
}

func (s *stretch) write(decimals int, values ...float64) {
	s.set(appendFields(s.text[:0], decimals, values...))
}

func appendFields(row []byte, decimals int, values ...float64) []byte {
	for _, value := range values {
		row = engine.AppendFixed(append(row, '|'), value, decimals)
	}
	return row
}

// appendRow appends everything after the time.
func (g *gladiator) appendRow(row []byte) []byte {
	g.refreshRow()
	row = append(row, g.row.stats.bytes()...)
	row = append(row, g.row.place.bytes()...)
	row = append(engine.AppendTime(append(row, '|'), g.busyTicks), '0')
	row = append(row, g.row.life.bytes()...)
	row = engine.AppendFixed(append(row, '|'), g.ap, 2)
	row = append(row, g.row.maxAP.bytes()...)
	row = g.appendModifiers(row)
	code := wait
	if g.match.acted.has(g) {
		code = g.action
	}
	if code == idle {
		return append(row, "10\n"...)
	}
	return append(row, '0'+byte(code), '\n')
}

func (g *gladiator) appendModifiers(row []byte) []byte {
	if !g.modified() {
		return append(row, "|[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0]|"...)
	}
	row = append(row, '|')
	for _, m := range [...]*modifier{&g.burn, &g.movement, &g.block, &g.invisible, &g.stun} {
		if m.active() {
			row = engine.AppendFixed(append(row, '['), m.value, 2)
			row = append(engine.AppendTime(append(row, ','), m.ticks), "],"...)
		} else {
			row = append(row, "[0.00,0.0],"...)
		}
	}
	row[len(row)-1] = '|'
	return row
}
