package marines

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
)

// Status is what a marine is doing, numbered as in the protocol.
type Status uint8

// The statuses. Flaring and Shooting last for the tick of the order.
const (
	Idle Status = iota
	Running
	Flaring
	Shooting
	Dead
)

// Role is a marine's part in a hit, numbered as in the protocol.
type Role uint8

// The roles.
const (
	Normal Role = iota
	Attacker
	Injured
)

// Marine is what a player can be told of one marine.
type Marine struct {
	// Unit is its id in the log: its seat times SquadSize, plus its number in
	// that player's orders.
	Unit     int
	HP       int
	Position engine.Vec
	Status   Status
	Role     Role
	// Target is where it last ran or shot to, and at first where it stands.
	// Target and Flares are zero for an enemy.
	Target engine.Vec
	Flares int
}

// soldier is the whole truth about a marine.
type soldier struct {
	Marine
	player *Player
	// facing is the unit vector of its last run or shot.
	facing engine.Vec
	// runLeft is the distance to Target while it is Running.
	runLeft float64
	// gunReadyTick is the first tick on which it may shoot.
	gunReadyTick int
	// shotTick, flareTick and deathTick say when each last happened, or are 0.
	shotTick, flareTick, deathTick int
}

// Player commands one side.
type Player struct {
	engine.Identity
	rules *Rules
	// match is nil during setup.
	match *match
	enemy *Player
	squad [SquadSize]soldier
	// signals are this tick's shots and flares, which Step has yet to play out.
	signals []signal
	inbox   inbox

	forfeited      bool
	forfeitCause   string
	damage         int
	deathTick      int
	lastDeathCause string
}

// Profile implements engine.Player.
func (p *Player) Profile() engine.Profile {
	living := 0
	for i := range p.squad {
		if p.squad[i].Status != Dead {
			living++
		}
	}
	return engine.Profile{Name: p.Name, HP: float64(p.hp()), Summary: wording.Count(living, "marine")}
}

// Marines returns the player's own marines, from NewMatch on.
func (p *Player) Marines() (own [SquadSize]Marine) {
	for i := range p.squad {
		own[i] = p.squad[i].Marine
	}
	return own
}

// Reports returns what the last Step told the player, in order. They are valid
// until the next Step.
func (p *Player) Reports() []Report { return p.inbox.reports }

func (p *Player) hp() (total int) {
	for i := range p.squad {
		total += p.squad[i].HP
	}
	return total
}

// ticksPlayed is the player's clock.
func (p *Player) ticksPlayed() int {
	if p.match == nil {
		return 0
	}
	return p.match.tick - 1
}

// deploy forgets any earlier match, and stands a fresh squad inside the edges.
func (p *Player) deploy(m *match, seat int, enemy *Player, random engine.Rand) {
	*p = Player{Identity: p.Identity, rules: p.rules, match: m, enemy: enemy}
	for i := range p.squad {
		inside := p.rules.fieldSize - 1
		start := engine.Vec{X: float64(1 + random.IntN(inside)), Y: float64(1 + random.IntN(inside))}
		p.squad[i] = soldier{
			Marine: Marine{Unit: seat*SquadSize + i, HP: p.rules.hp, Position: start, Target: start, Flares: p.rules.flares},
			player: p,
			facing: engine.Vec{Y: 1},
		}
	}
}
