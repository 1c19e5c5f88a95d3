package gladiator

import "github.com/gladcode-arena/gladcode/engine/ground"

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
	return r.ringRadius + float64((ground.CornerPaces-r.ringRadius)*left), true
}

// invisibleAPStopped reports whether no AP returns to the invisible in the tick in play.
// Otherwise AP pays for one ambush after another, and the wall brings nobody into a fight.
func (m *match) invisibleAPStopped() bool {
	_, stands := m.ringRadius()
	return stands && m.rules.invisibleAP == apBeforeRing
}

// insideRing returns a point, moved straight in to the ring wall if it lies outside.
func (m *match) insideRing(point vec) vec {
	radius, stands := m.ringRadius()
	offset := point.Sub(ground.Centre)
	if !stands || offset.LenSq() <= float64(radius*radius)+ground.Dust {
		return point
	}
	return ground.Centre.Add(offset.Scale(radius / offset.Len()))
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
	for g := range m.each(m.Alive) {
		if inside := m.insideRing(g.Pos); inside != g.Pos {
			g.Pos, g.Next = inside, inside
			moved |= g.Bit()
		}
	}
	if moved != 0 {
		m.Displaced(moved)
	}
}
