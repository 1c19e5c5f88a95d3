package marines

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// Report is one message to a player: the protocol's Update. As in the original, some
// list marines that they tell nothing new of: the player's own, or the dead.
type Report struct {
	Own, Others []Marine
}

// keptSightings is how far back a program can read.
const keptSightings = 128

// sighting is one marine in one report.
type sighting struct {
	// number is the marine as its reader counts: own first, then the enemy's.
	number   int
	hp       int
	position engine.Vec
	status   Status
	role     Role
	// atTicks is the game time at which this was so.
	atTicks int
	valid   bool
}

// inbox is all that a player has been told. The API reads nothing else of the
// enemy, so a program knows no more than a network client.
type inbox struct {
	// reports are those of the last Step, and marines backs their slices.
	reports []Report
	marines []Marine
	// recent is a ring of the newest sightings, of count in all.
	recent  [keptSightings]sighting
	count   int
	enemies [SquadSize]sighting
}

func (in *inbox) beginTick() {
	in.reports, in.marines = in.reports[:0], in.marines[:0]
}

// sight notes marines, the first of whose squad has the number first.
func (in *inbox) sight(marines []Marine, first, atTicks int) {
	for _, marine := range marines {
		seen := sighting{
			number: first + marine.Unit%SquadSize, hp: marine.HP, position: marine.Position,
			status: marine.Status, role: marine.Role, atTicks: atTicks, valid: true,
		}
		in.recent[in.count%keptSightings] = seen
		in.count++
		if first == firstEnemy {
			in.enemies[seen.number-firstEnemy] = seen
		}
	}
}

// addReport copies the marines into a report, without the enemy's secrets.
func (in *inbox) addReport(own, others []Marine) {
	start := len(in.marines)
	in.marines = append(append(in.marines, own...), others...)
	listed := slices.Clip(in.marines[start:])
	report := Report{Own: listed[:len(own):len(own)], Others: listed[len(own):]}
	for i := range report.Others {
		report.Others[i].Target, report.Others[i].Flares = engine.Vec{}, 0
	}
	in.reports = append(in.reports, report)
}

// sighting returns one by its number, or the zero value if it is not kept.
func (in *inbox) sighting(number int) sighting {
	if number < 0 || number >= in.count || number < in.count-keptSightings {
		return sighting{}
	}
	return in.recent[number%keptSightings]
}

// tell sends the player one report. Every report passes through here.
func (p *Player) tell(cause string, atTicks int, own, others []Marine) {
	in := &p.inbox
	in.sight(own, 0, atTicks)
	in.sight(others, firstEnemy, atTicks)
	switch cause {
	case whatShot, whatFlare:
		squad := p.Marines()
		in.addReport(squad[:], others)
	case whatLight:
		squad, enemies := p.Marines(), p.enemy.Marines()
		in.addReport(squad[:], enemies[:])
	default:
		in.addReport(own, others)
	}
	for _, marine := range others {
		p.match.record(engine.Event{Kind: eventReport, ID: marine.Unit, What: cause, Amount: float64(marine.HP), At: marine.Position})
	}
}

// known returns what the player knows of a marine, by its number in the API.
func (p *Player) known(number int) sighting {
	switch {
	case p.match != nil && number >= 0 && number < firstEnemy:
		s := &p.squad[number]
		return sighting{number: number, hp: s.HP, position: s.Position, status: s.Status, atTicks: p.ticksPlayed(), valid: true}
	case number >= firstEnemy && number < firstEnemy+SquadSize:
		return p.inbox.enemies[number-firstEnemy]
	}
	return sighting{}
}

// appendLiving appends the player's living marines.
func (p *Player) appendLiving(marines []Marine) []Marine {
	for i := range p.squad {
		if p.squad[i].Status != Dead {
			marines = append(marines, p.squad[i].Marine)
		}
	}
	return marines
}
