package ground

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

// Sector is a slice of a disc that opens along a facing: a field of view, or the reach of a blow.
type Sector struct {
	radiusSq float64
	// edge is the cosine of half the arc, squared with its sign kept.
	edge float64
	// The circle of radius bound, centred so many paces ahead, holds the sector.
	ahead, bound float64
}

// NewSector takes a radius and the whole width of the arc.
func NewSector(paces, degrees float64) Sector {
	cos := -engine.Direction(float64(degrees/2) + Slack).Y
	radius := paces + Slack
	s := Sector{radiusSq: float64(radius * radius), edge: float64(cos * math.Abs(cos)), bound: radius}
	switch {
	case degrees >= 360-2*Slack:
		s.edge = -2 // no edge, whatever the rounding
	case cos > 0.5:
		s.bound /= float64(2 * cos)
		s.ahead = s.bound
	}
	return s
}

// Spans reports whether an offset lies in the arc, at any range.
func (s *Sector) Spans(facing, offset vec) bool {
	return s.opensTo(offset.Dot(facing), offset.LenSq())
}

// Holds reports whether a point lies in a body's sector.
func (s *Sector) Holds(b *Body, point vec) bool {
	offset := point.Sub(b.Pos)
	distanceSq := offset.LenSq()
	return distanceSq <= s.radiusSq && s.opensTo(offset.Dot(b.Facing.Vec), distanceSq)
}

func (s *Sector) opensTo(pacesAhead, distanceSq float64) bool {
	return float64(pacesAhead*math.Abs(pacesAhead)) >= float64(s.edge*distanceSq)
}

// Inside returns the other living bodies that stand in a body's sector, seen or not.
func (f *Floor) Inside(s *Sector, b *Body) (inside Group) {
	for other := range Each(f.Near(b.Ahead(s.ahead), s.bound)&^b.Bit(), f.Bodies) {
		offset := other.Pos.Sub(b.Pos)
		distanceSq := offset.LenSq()
		inside |= other.Bit().If(distanceSq <= s.radiusSq).If(s.opensTo(offset.Dot(b.Facing.Vec), distanceSq))
	}
	return inside
}

// Measure is how a finder scores an enemy: the weights of its hp and its squared distance.
type Measure struct {
	hp, distanceSq float64
}

// The measures of the four finders.
var (
	LowestHP  = Measure{hp: -1}
	HighestHP = Measure{hp: 1}
	Closest   = Measure{distanceSq: -1}
	Farthest  = Measure{distanceSq: 1}
)

// Search finds the best enemy by a Measure. Offer it the enemies in order of start
// place: ties go to the nearest, and then to the first.
type Search struct {
	By                    Measure
	found                 bool
	score, bestDistanceSq float64
}

// Improves reports whether an enemy with this hp and offset is the best so far.
func (s *Search) Improves(hp float64, offset vec) bool {
	distanceSq := offset.LenSq()
	score := float64(s.By.hp*hp) + float64(s.By.distanceSq*distanceSq)
	if s.found && (score < s.score || score == s.score && distanceSq >= s.bestDistanceSq) {
		return false
	}
	s.found, s.score, s.bestDistanceSq = true, score, distanceSq
	return true
}
