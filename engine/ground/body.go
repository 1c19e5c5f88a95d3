package ground

import "github.com/gladcode-arena/gladcode/engine"

// Body is a gladiator's place on the Floor.
type Body struct {
	// Place is its start place, which fixes the order of every sum and breaks every tie.
	Place int
	// Seat is its id in logs and events.
	Seat int
	Pos  vec
	// Next is where it is going while others still aim at Pos. PushApart takes it there.
	Next vec
	// Facing is a unit vector.
	Facing Bearing
	// push is what collisions add to Next.
	push vec
	// Fate is set by Floor.Doom.
	Fate Fate
}

// Bit returns the group that holds this body only.
func (b *Body) Bit() Group { return 1 << (b.Place & 63) }

// Ahead returns the point so many paces in front.
func (b *Body) Ahead(paces float64) vec { return b.Pos.Add(b.Facing.Scale(paces)) }

// Face turns at once toward a point, and returns its distance. Its own position
// leaves the heading as it is.
func (b *Body) Face(point vec) float64 {
	offset := point.Sub(b.Pos)
	distance := offset.Len()
	if distance > Slack {
		b.Facing.PointAlong(offset, distance)
	}
	return distance
}

// Bearing is a direction, whose heading is worked out only when someone asks.
type Bearing struct {
	engine.Vec
	degrees float64
}

const unmeasured = -1

// Heading returns the bearing of a finite number of degrees, as a unit vector.
func Heading(degrees float64) Bearing {
	degrees = engine.Wrap(degrees)
	return Bearing{engine.Direction(degrees), degrees}
}

// Along returns the bearing of an offset, which keeps its length.
func Along(offset vec) Bearing { return Bearing{offset, unmeasured} }

// PointAlong makes the bearing the unit vector of an offset with this length.
func (b *Bearing) PointAlong(offset vec, length float64) {
	if direction := (vec{X: offset.X / length, Y: offset.Y / length}); direction != b.Vec {
		*b = Along(direction)
	}
}

// Degrees returns the heading, in [0, 360).
func (b *Bearing) Degrees() float64 {
	if b.degrees == unmeasured {
		b.degrees = b.Heading()
	}
	return b.degrees
}

// Right returns the unit vector a quarter turn clockwise.
func (b *Bearing) Right() vec { return vec{X: -b.Y, Y: b.X} }
