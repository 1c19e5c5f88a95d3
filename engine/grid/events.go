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
	causeShot      = "shot"
	causeRam       = "ram"
	causeBackfire  = "backfire"
	causeWall      = "wall"
	causeCollision = "collision"
	causeUpkeep    = "upkeep"
	causeScanning  = "scanning"
	causeMoving    = "moving"
	causeShielding = "shielding"
	causeCloaking  = "cloaking"
	causeShooting  = "shooting"
)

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
