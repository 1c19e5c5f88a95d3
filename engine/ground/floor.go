package ground

import "github.com/gladcode-arena/gladcode/engine"

// Floor holds the bodies of one round.
type Floor struct {
	// Bodies is by start place.
	Bodies []*Body
	// The Doomed are still Alive, until the edition's rules take them out.
	Alive, Doomed Group
	// Emit is nil when nobody wants events.
	Emit func(engine.Event)
	// unsettled may overlap someone without having moved.
	unsettled Group

	usesStrips    bool
	columns, rows strips
}

// mostWithoutStrips is the number of bodies up to which trying everyone is quicker than the strips.
const mostWithoutStrips = 8

// strips indexes many bodies along one axis: entry k holds whoever stands in the
// first k strips.
type strips [Paces*stripsPerPace + 2]Group

const stripsPerPace = 4

func stripOf(paces float64) int { return int(clampAxis(paces) * stripsPerPace) }

// between returns at least everyone from low to high.
func (s *strips) between(low, high float64) Group {
	return s[stripOf(high)+1] &^ s[stripOf(low)]
}

// index sorts everyone into strips by Next, for Near. It changes no outcome.
func (f *Floor) index() {
	f.usesStrips = f.Alive.Count() > mostWithoutStrips
	if !f.usesStrips {
		return
	}
	f.columns, f.rows = strips{}, strips{}
	for b := range Each(f.Alive, f.Bodies) {
		f.columns[stripOf(b.Next.X)+1] |= b.Bit()
		f.rows[stripOf(b.Next.Y)+1] |= b.Bit()
	}
	var left, above Group
	for k := range f.columns {
		left, above = left|f.columns[k], above|f.rows[k]
		f.columns[k], f.rows[k] = left, above
	}
}

// Near returns the living within so many paces of a point on both axes, and perhaps others.
func (f *Floor) Near(point vec, paces float64) Group {
	if !f.usesStrips {
		return f.Alive
	}
	return f.inSquare(point, paces)
}

func (f *Floor) inSquare(middle vec, halfSide float64) Group {
	halfSide += 2 * Slack
	return f.Alive & f.columns.between(middle.X-halfSide, middle.X+halfSide) & f.rows.between(middle.Y-halfSide, middle.Y+halfSide)
}

// Displaced takes note of bodies whose Pos and Next were set without PushApart.
func (f *Floor) Displaced(bodies Group) {
	f.unsettled |= bodies
	f.index()
}

// PushApart takes the bodies that moved to their Next, and parts those closer than
// gap in one pass: every push is judged on where the moves left them. Walls then
// clamp each axis.
func (f *Floor) PushApart(moved Group, gap float64) {
	// Any other pair stood clear after the last pass, and has not moved since.
	if stirred := (moved | f.unsettled) & f.Alive; stirred != 0 {
		f.pushStirred(stirred, moved, gap)
	}
}

func (f *Floor) pushStirred(stirred, moved Group, gap float64) {
	f.index()
	var pushed, done Group
	for b := range Each(stirred, f.Bodies) {
		done |= b.Bit()
		for other := range Each(f.Near(b.Next, gap)&^done, f.Bodies) {
			if b.Next.Sub(other.Next).LenSq() < float64(gap*gap)-Dust {
				part(b, other, gap, moved)
				pushed |= b.Bit() | other.Bit()
			}
		}
	}
	f.unsettled = pushed
	for b := range Each(pushed|moved, f.Bodies) {
		landing := Clamp(b.Next.Add(b.push))
		if landing != b.Next {
			f.unsettled |= b.Bit()
		}
		b.Pos, b.Next, b.push = landing, landing, vec{}
	}
	if f.unsettled != 0 {
		f.index()
	}
}

// part adds the pushes that would leave two overlapping bodies gap apart.
func part(a, b *Body, gap float64, moved Group) {
	away := a.Next.Sub(b.Next)
	overlap := gap - away.Len()
	if Within(away, 0) { // on one spot, they part the way they came
		away = a.Pos.Sub(b.Pos)
	}
	if Within(away, 0) {
		away = a.Facing.Scale(-1)
	}
	push := away.Scale(overlap / away.Len())

	share := 0.5 // of a's
	switch {
	case moved.Has(a) && !moved.Has(b):
		share = 1
	case moved.Has(b) && !moved.Has(a):
		share = 0
	}
	a.push = a.push.Add(push.Scale(share))
	b.push = b.push.Sub(push.Scale(1 - share))
}
