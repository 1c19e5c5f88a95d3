package gladiator

// pushApart parts overlapping bodies in one pass: every push is judged on where
// the moves left them. Walls then clamp each axis.
func (m *match) pushApart(moved group) {
	// Any other pair stood clear in the last tick, and has not stirred since.
	stirred := (moved | m.unsettled) & m.living
	if stirred == 0 {
		return
	}
	m.index()
	gap := m.rules.bodyGap
	var pushed, done group
	for g := range m.each(stirred) {
		done |= g.alone()
		for other := range m.each(m.near(g.next, gap) &^ done) {
			if g.next.Sub(other.next).LenSq() < float64(gap*gap)-dust {
				part(g, other, gap, moved)
				pushed |= g.alone() | other.alone()
			}
		}
	}
	m.unsettled = pushed
	for g := range m.each(pushed | moved) {
		landing := clampToArena(g.next.Add(g.push))
		if landing != g.next {
			m.unsettled |= g.alone()
		}
		m.reportTeleport(g, landing)
		g.pos, g.next, g.push = landing, landing, vec{}
	}
	if m.unsettled != 0 {
		m.index()
	}
}

// part adds the pushes that would leave two overlapping bodies gap apart.
func part(a, b *gladiator, gap float64, moved group) {
	away := a.next.Sub(b.next)
	overlap := gap - away.Len()
	if within(away, 0) { // on one spot, they part the way they came
		away = a.pos.Sub(b.pos)
	}
	if within(away, 0) {
		away = a.facing.Scale(-1)
	}
	push := away.Scale(overlap / away.Len())

	share := 0.5 // of a's
	switch {
	case moved.has(a) && !moved.has(b):
		share = 1
	case moved.has(b) && !moved.has(a):
		share = 0
	}
	a.push = a.push.Add(push.Scale(share))
	b.push = b.push.Sub(push.Scale(1 - share))
}
