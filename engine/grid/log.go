package grid

import (
	"github.com/gladcode-arena/gladcode/engine"
)

// action is a code of the log's action column, numbered as in the protocol.
type action uint8

const (
	actionWait action = iota
	actionMove
	actionShield
	actionCloak
	actionShoot
)

var row = engine.NewRow(&bot{match: new(Match)}, func(b *bot, f engine.Fields) {
	f.Add("x", "x", 0, float64(b.at.X)).
		Add("y", "y", 0, float64(b.at.Y)).
		Add("hp", "energy", 0, float64(b.Energy)).
		Add("action", "action", 0, float64(b.actionOn(b.match.tick-1))).
		Add("shield", "shield", 0, float64(b.Shield)).
		Add("cloak", "cloak", 0, float64(b.Cloak)).
		Add("score", "score", 0, float64(b.Score))
})

var layout = engine.Layout{
	UnitsPerSeat: 1,
	Columns:      row.Columns(),
	Actions: []engine.ActionCode{
		actionWait:   {Name: "wait"},
		actionMove:   {Name: "move"},
		actionShield: {Name: abilityShield, Ability: true},
		actionCloak:  {Name: abilityCloak, Ability: true},
		actionShoot:  {Name: causeShot, Attack: true},
	},
}

// mapSymbols spells the header's map. Bots are in its starts instead.
var mapSymbols = [...]byte{Empty: '.', Wall: '#', Pod: '*', Bot: '.'}

// Header implements engine.Match. It has a MAP line for each row, north first.
func (m *Match) Header() engine.Header {
	var header engine.Header
	for _, b := range m.bots {
		header.Starts = append(header.Starts, b.start.vec())
	}
	row := make([]byte, m.board.width)
	for y := m.board.height - 1; y >= 0; y-- {
		for x := range row {
			row[x] = mapSymbols[m.firstCells[m.board.index(Point{x, y})]]
		}
		header.Facts = append(header.Facts, engine.Fact{Key: "MAP", Value: string(row)})
	}
	return header
}

// AppendFrame implements engine.Match.
func (m *Match) AppendFrame(log []byte) []byte {
	tick := m.tick - 1
	for _, b := range m.bots {
		if !b.dead() || b.deathTick == tick {
			log = row.Append(log, &m.rowWriter, tick, b.seat, b)
		}
	}
	return log
}

// actionOn is actionWait for a bot that did not act on that tick.
func (b *bot) actionOn(tick int) action {
	if b.actionTick != tick {
		return actionWait
	}
	return b.action
}
