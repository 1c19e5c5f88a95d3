package gladiator

import "math"

// cornerPaces is where the ring wall starts: it touches the arena's corners.
const cornerPaces = arenaPaces / math.Sqrt2

// ringRadius returns the radius of the ring wall in the tick in play, and whether it stands yet.
func (m *match) ringRadius() (paces float64, stands bool) {
	r := m.rules
	switch {
	case r.ring == ringNone || m.tick <= r.ringStartTick:
		return 0, false
	case m.tick >= r.ringEndTick:
		return r.ringRadius, true
	}
	left := float64(r.ringEndTick-m.tick) / float64(r.ringEndTick-r.ringStartTick)
	return r.ringRadius + float64((cornerPaces-r.ringRadius)*left), true
}

// insideRing returns a point, moved straight in to the ring wall if it lies outside.
func (m *match) insideRing(point vec) vec {
	radius, stands := m.ringRadius()
	offset := point.Sub(centre)
	if !stands || offset.LenSq() <= float64(radius*radius)+dust {
		return point
	}
	return centre.Add(offset.Scale(radius / offset.Len()))
}

// closeRing moves in whoever the ring wall has passed.
func (m *match) closeRing() {
	if _, stands := m.ringRadius(); !stands {
		return
	}
	if m.tick == m.rules.ringStartTick+1 {
		m.reportRing()
	}
	var moved group
	for g := range m.each(m.living) {
		if inside := m.insideRing(g.pos); inside != g.pos {
			g.pos, g.next = inside, inside
			moved |= g.alone()
		}
	}
	if moved != 0 {
		m.unsettled |= moved
		m.index()
	}
}
