package ground

import (
	"cmp"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

type spawnMode string

const (
	shuffled spawnMode = "shuffled"
	circle   spawnMode = "circle"
)

// Spawn is the rules of the start. An edition's rules embed it.
type Spawn struct {
	mode          spawnMode
	radius, nudge float64
}

// DefaultSpawn is the start of both editions.
var DefaultSpawn = Spawn{mode: shuffled, radius: 10, nudge: 1}

// SpawnSettings returns the first of an edition's settings.
func (s *Spawn) SpawnSettings() engine.Settings {
	return engine.Settings{
		engine.Choice("spawn", &s.mode, []spawnMode{shuffled, circle}, "Whether the seed deals, turns and nudges the starts, or they follow the listing."),
		engine.Number("spawn_radius", &s.radius, 1, Paces/2.0, "Paces from the centre to the starts."),
		engine.Number("spawn_nudge", &s.nudge, 0, 5, "Most paces by which the seed moves a shuffled start."),
	}
}

// Deal serves engine.Rules.
func (s *Spawn) Deal(seed uint64, seats int) []int {
	if s.mode == shuffled {
		return engine.Shuffled(seed, seats)
	}
	places := make([]int, seats)
	for seat := range places {
		places[seat] = seat
	}
	return places
}

// Start stands the Bodies on a circle, anticlockwise from the bottom, facing the centre,
// except where the lineup sets their starts.
func (f *Floor) Start(s Spawn, lineup engine.Lineup) {
	random := engine.NewRand(lineup.Seed, "starts")
	var rotation, nudge float64
	if s.mode == shuffled {
		rotation, nudge = float64(360*random.Float64()), s.nudge
	}
	for place, b := range f.Bodies {
		b.Facing = Heading(rotation - float64(360*place)/float64(len(f.Bodies)))
		b.Pos = Centre.Sub(b.Facing.Scale(s.radius))
		if nudge > 0 {
			direction := engine.Direction(float64(360 * random.Float64()))
			b.Pos = Clamp(b.Pos.Add(direction.Scale(nudge * math.Sqrt(random.Float64()))))
			b.Face(Centre)
		}
		if lineup.Starts != nil {
			b.stand(lineup.Starts[b.Seat])
		}
		b.Next = b.Pos
		f.Alive |= b.Bit()
	}
	f.Displaced(f.Alive)
}

func (b *Body) stand(start engine.Start) {
	b.Pos = Clamp(vec{X: *cmp.Or(start.X, &b.Pos.X), Y: *cmp.Or(start.Y, &b.Pos.Y)})
	if start.Heading != nil {
		b.Facing = Heading(*start.Heading)
	} else {
		b.Face(Centre)
	}
}

// StartPoints returns the hp and AP of a seat's start, given those that it would have otherwise.
func StartPoints(start engine.Start, hp, ap float64) (float64, float64) {
	return min(*cmp.Or(start.HP, &hp), hp), min(*cmp.Or(start.AP, &ap), ap)
}

// Header serves engine.Match.
func (f *Floor) Header() engine.Header {
	starts := make([]vec, len(f.Bodies))
	for _, b := range f.Bodies {
		starts[b.Seat] = b.Pos
	}
	return engine.Header{Starts: starts}
}
