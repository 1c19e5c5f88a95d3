package gladiator

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gladcode-arena/gladcode/engine"
)

// within reports whether an offset is no longer than an inclusive range.
func within(offset vec, paces float64) bool {
	return offset.LenSq() <= float64((paces+slack)*(paces+slack))
}

func clampToArena(point vec) vec {
	return vec{X: clampAxis(point.X), Y: clampAxis(point.Y)}
}

func clampAxis(paces float64) float64 {
	switch {
	case paces <= 0:
		return 0
	case paces > arenaPaces:
		return arenaPaces
	}
	return paces
}

// bearing is a direction, whose heading is worked out only when someone asks.
type bearing struct {
	vec
	degrees float64
}

const unmeasured = -1

func (b *bearing) heading() float64 {
	if b.degrees == unmeasured {
		b.degrees = b.Heading()
	}
	return b.degrees
}

// sector is a slice of a disc that opens along a gladiator's facing.
type sector struct {
	radiusSq float64
	// edge is the cosine of half the arc, squared with its sign kept.
	edge float64
	// The circle of radius bound, centred so many paces ahead, holds the sector.
	ahead, bound float64
}

func newSector(paces, degrees float64) sector {
	cos := -engine.Direction(float64(degrees/2) + slack).Y
	radius := paces + slack
	s := sector{radiusSq: float64(radius * radius), edge: float64(cos * math.Abs(cos)), bound: radius}
	switch {
	case degrees >= 360-2*slack:
		s.edge = -2 // no edge, whatever the rounding
	case cos > 0.5:
		s.bound /= float64(2 * cos)
		s.ahead = s.bound
	}
	return s
}

// spans reports whether an offset lies in the arc, at any range.
func (s *sector) spans(facing, offset vec) bool {
	return s.opensTo(offset.Dot(facing), offset.LenSq())
}

func (s *sector) opensTo(pacesAhead, distanceSq float64) bool {
	return float64(pacesAhead*math.Abs(pacesAhead)) >= float64(s.edge*distanceSq)
}

// catch returns those of a group who stand in g's sector, seen or not.
func (s *sector) catch(g *gladiator, among group) (inside group) {
	for other := range g.match.each(among) {
		offset := other.pos.Sub(g.pos)
		distanceSq := offset.LenSq()
		inside |= other.alone() & allIf(distanceSq <= s.radiusSq) & allIf(s.opensTo(offset.Dot(g.facing.vec), distanceSq))
	}
	return inside
}

// allIf stands in for a branch that the CPU would often guess wrong.
func allIf(condition bool) (s group) {
	if condition {
		s = ^s
	}
	return s
}

// group is a set of gladiators, with one bit for each start place.
type group uint64

func (g *gladiator) alone() group { return 1 << (g.place & 63) }

func (s group) has(g *gladiator) bool { return s&g.alone() != 0 }

func (s group) count() int { return bits.OnesCount64(uint64(s)) }

func (s group) firstPlace() int { return bits.TrailingZeros64(uint64(s)) }

// each yields a group's gladiators in order of start place.
func (m *match) each(s group) iter.Seq[*gladiator] {
	return func(yield func(*gladiator) bool) {
		for ; s != 0 && yield(m.byPlace[s.firstPlace()]); s &= s - 1 {
		}
	}
}

// crowdSize is how many gladiators make the strips quicker than trying everyone.
const crowdSize = 8

// strips indexes a crowd along one axis: entry k holds whoever stands in the
// first k strips.
type strips [arenaPaces*stripsPerPace + 2]group

const stripsPerPace = 4

func stripOf(paces float64) int { return int(clampAxis(paces) * stripsPerPace) }

// between returns at least everyone from low to high.
func (s *strips) between(low, high float64) group {
	return s[stripOf(high)+1] &^ s[stripOf(low)]
}

// index files everyone by next, for near. It changes no outcome.
func (m *match) index() {
	if m.crowded = m.living.count() > crowdSize; !m.crowded {
		return
	}
	m.columns, m.rows = strips{}, strips{}
	for g := range m.each(m.living) {
		m.columns[stripOf(g.next.X)+1] |= g.alone()
		m.rows[stripOf(g.next.Y)+1] |= g.alone()
	}
	var left, above group
	for k := range m.columns {
		left, above = left|m.columns[k], above|m.rows[k]
		m.columns[k], m.rows[k] = left, above
	}
}

// near returns the living within so many paces of a point, and perhaps others.
func (m *match) near(point vec, paces float64) group {
	if !m.crowded {
		return m.living
	}
	return m.inSquare(point, paces)
}

func (m *match) inSquare(middle vec, halfSide float64) group {
	halfSide += 2 * slack
	return m.living & m.columns.between(middle.X-halfSide, middle.X+halfSide) & m.rows.between(middle.Y-halfSide, middle.Y+halfSide)
}

// enemiesIn returns the enemies that stand in a gladiator's sector, seen or not.
func (m *match) enemiesIn(s *sector, g *gladiator) group {
	return s.catch(g, m.near(g.ahead(s.ahead), s.bound)&^g.alone())
}
