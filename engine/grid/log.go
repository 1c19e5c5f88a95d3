package grid

import (
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
)

// The game's own kinds of event.
const (
	// eventPod: a pod appears At.
	eventPod = "pod"
	// eventEat: ID takes the pod At, which gives Amount.
	eventEat = "eat"
	// eventJoin: ID enters the running match At.
	eventJoin = "join"
)

// The What of an ability, whose Amount is the radius or the level.
const (
	abilityScan   = "scan"
	abilityShield = "shield"
	abilityCloak  = "cloak"
)

// The What of attacks, hits and deaths.
const (
	causeShot       = "shot"
	causeRam        = "ram"
	causeBackfire   = "backfire"
	causeWall       = "wall"
	causeCollision  = "collision"
	causeUpkeep     = "upkeep"
	causeScanning   = "scanning"
	causeMoving     = "moving"
	causeShielding  = "shielding"
	causeCloaking   = "cloaking"
	causeShooting   = "shooting"
	causeDisconnect = "disconnect"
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

var layout = engine.Layout{
	UnitsPerSeat: 1,
	Columns: []engine.Column{
		{Name: "x", Label: "x"},
		{Name: "y", Label: "y"},
		{Name: "hp", Label: "energy"},
		{Name: "action", Label: "action"},
		{Name: "shield", Label: "shield"},
		{Name: "cloak", Label: "cloak"},
		{Name: "score", Label: "score"},
	},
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
			log = layout.AppendRow(log, tick, b.seat, float64(b.at.X), float64(b.at.Y),
				float64(b.Energy), float64(b.actionOn(tick)), float64(b.Shield), float64(b.Cloak), float64(b.Score))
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

func (m *Match) record(event engine.Event) {
	if m.emit != nil {
		m.emit(event)
	}
}

// recordAttack returns the attack's Ref.
func (m *Match) recordAttack(b *bot, what string, to Point) int {
	m.attacks++
	m.record(engine.Event{Kind: engine.EventAttack, ID: b.seat, What: what, Ref: m.attacks, At: b.at.vec(), To: to.vec()})
	return m.attacks
}

func (m *Match) recordAbility(b *bot, what string, amount int, text string) {
	m.record(engine.Event{Kind: engine.EventAbility, ID: b.seat, What: what, Amount: float64(amount), At: b.at.vec(), Text: text})
}

// recordScan lists the other bots seen, as "x,y x,y". The walls and pods seen
// follow from the header and the events before.
func (m *Match) recordScan(b *bot, radius int, cells []Cell) {
	if m.emit == nil || radius == 0 {
		return
	}
	seen, side := make([]byte, 0, 64), 2*radius+1
	for i, cell := range cells {
		if cell != Bot || i == len(cells)/2 {
			continue
		}
		if len(seen) > 0 {
			seen = append(seen, ' ')
		}
		seen = strconv.AppendInt(seen, int64(b.at.X-radius+i%side), 10)
		seen = strconv.AppendInt(append(seen, ','), int64(b.at.Y+radius-i/side), 10)
	}
	m.recordAbility(b, abilityScan, radius, string(seen))
}
