package gladiator

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// hit is an attack that reached a body, waiting for the Hurt stage.
type hit struct {
	attack
	victim       *gladiator
	damage, burn float64
	slows        bool
}

// burnShare is one caster's part of a burn, so that each is credited with its own.
type burnShare struct {
	perTick float64
	// unreported is the damage since the last event. ref is the caster's latest fireball.
	unreported float64
	ref        int
}

// fate is why a gladiator dies.
type fate struct {
	killer        *gladiator // or nil
	cause, detail string
}

// hurt is the Hurt stage: hits, then burns, then sudden death.
func (m *match) hurt() {
	if len(m.hits) > 1 {
		slices.SortStableFunc(m.hits, nearestLast)
	}
	for i := range m.hits {
		m.land(&m.hits[i])
	}
	m.hits = m.hits[:0]

	for g := range m.each(m.burning & m.living) {
		m.smoulder(g)
	}
	if m.tick >= m.rules.suddenDeathTick {
		m.drain()
	}
}

// nearestLast gives the nearest attacker, and then the first start place, the last
// word on a victim's slow and on where the hit came from.
func nearestLast(a, b hit) int {
	return cmp.Or(
		cmp.Compare(b.from.Sub(b.victim.pos).LenSq(), a.from.Sub(a.victim.pos).LenSq()),
		cmp.Compare(b.by.place, a.by.place),
	)
}

func (m *match) land(h *hit) {
	r, g := m.rules, h.victim
	g.hitFrom = g.bearingTo(h.from)
	if h.damage > 0 {
		damage := g.afterBlock(h.damage, r.vision.spans(g.facing.vec, h.from.Sub(g.pos)))
		m.wound(g, damage, h.by, h.what)
		m.reportHit(g, damage, h.by, h.what, h.ref)
	}
	if h.burn > 0 {
		m.ignite(h)
	}
	if h.slows && g.quarry == nil {
		g.movement = modifier{max(1-h.by.times(strength, r.slowPerSTR), 0), engine.Ticks(r.slowSeconds)}
	}
	if h.stuns {
		g.stun = modifier{ticks: engine.Ticks(r.stunSeconds) + 1} // this tick is not one of them
	}
}

func (g *gladiator) afterBlock(damage float64, faced bool) float64 {
	share := g.block.value
	if !faced {
		share = float64(share * g.rules.blockUnseen)
	}
	return float64(damage * (1 - share))
}

// wound takes hit points, to the credit of by unless that is nil or g itself.
func (m *match) wound(g *gladiator, damage float64, by *gladiator, cause string) {
	if by == g {
		by = nil
	}
	if by != nil && damage > 0 {
		by.damageDealt += damage
		g.damagedBy |= by.alone()
	}
	if g.hp -= damage; g.hp < dust {
		m.doom(g, fate{killer: by, cause: cause})
	}
}

// doom marks a gladiator for the Die stage. The first fate stands.
func (m *match) doom(g *gladiator, f fate) {
	if !m.doomed.has(g) {
		m.doomed |= g.alone()
		g.fate = f
	}
}

func (m *match) ignite(h *hit) {
	g := h.victim
	m.reportLingering(g)
	g.burners |= h.by.alone()
	m.burning |= g.alone()

	burnTicks := engine.Ticks(m.rules.burnSeconds)
	for caster := range m.each(g.burners) {
		share := &g.burnShares[caster.place]
		toCome := float64(share.perTick * float64(g.burn.ticks))
		if caster == h.by {
			toCome += h.burn
			share.ref = h.ref
		}
		share.perTick = toCome / float64(burnTicks)
	}
	g.burn.ticks = burnTicks
}

// smoulder deals one tick of a burn.
func (m *match) smoulder(g *gladiator) {
	g.burn.value = 0
	for caster := range m.each(g.burners) {
		share := &g.burnShares[caster.place]
		g.burn.value += float64(share.perTick * float64(g.burn.ticks-1))
		damage := g.afterBlock(share.perTick, false)
		m.wound(g, damage, caster, whatBurn)
		share.unreported += damage
	}
	if g.burn.ticks == 1 {
		m.reportLingering(g)
		clear(g.burnShares)
		g.burners = 0
		m.burning &^= g.alone()
	}
}

// drain deals one tick of sudden death.
func (m *match) drain() {
	if m.tick == m.rules.suddenDeathTick {
		m.reportSuddenDeath()
	}
	damage := perTick(m.rules.suddenDeathRate)
	if leader := m.damageLeader(); m.rules.spares == spareLeader && leader != m.spared {
		m.spared = leader
		m.reportSpared()
	}
	for g := range m.each(m.living) {
		if g != m.spared {
			m.wound(g, damage, nil, engine.CauseSuddenDeath)
			g.drained += damage
		}
	}
}

// damageLeader returns the living gladiator that has dealt strictly the most damage, or nil.
func (m *match) damageLeader() (leader *gladiator) {
	var most, second float64
	for g := range m.each(m.living) {
		second = max(second, min(most, g.damageDealt))
		if g.damageDealt > most {
			leader, most = g, g.damageDealt
		}
	}
	if most-second < dust {
		return nil
	}
	return leader
}

// recover is the Recover stage: AP and timers, and so who is free to decide next.
func (m *match) recover() {
	var free, hidden group
	for g := range m.each(m.living) {
		if g.ap += g.apPerTick; g.ap > g.maxAP {
			g.ap = g.maxAP
		}
		g.busyTicks = max(g.busyTicks-1, 0)
		if g.modified() {
			g.burn.countDown()
			g.movement.countDown()
			g.block.countDown()
			g.invisible.countDown()
			g.stun.countDown()
			hidden |= g.alone() & allIf(g.invisible.active())
		}
		free |= g.alone() & allIf(g.busyTicks|g.stun.ticks == 0)
	}
	m.free, m.hidden = free, hidden
}

func (g *gladiator) modified() bool {
	return g.burn.ticks|g.movement.ticks|g.block.ticks|g.invisible.ticks|g.stun.ticks != 0
}

// dieThenLevel is the last stage.
func (m *match) dieThenLevel() {
	if m.emit != nil && (m.doomed != 0 || m.tick%engine.TicksPerSecond == 0) {
		for g := range m.each(m.living) {
			m.reportLingering(g)
		}
	}
	dead := m.doomed
	m.living &^= dead
	m.doomed = 0
	for g := range m.each(dead) {
		g.hp, g.deathTick = 0, m.tick
		m.reportDeath(g)
	}
	for g := range m.each(dead) {
		for survivor := range m.each(g.damagedBy & m.living) {
			m.levelUp(survivor)
		}
	}
}

func (m *match) levelUp(g *gladiator) {
	g.level++
	raised := ""
	if g.upgrade != attributes && g.points[g.upgrade] < m.rules.maxAttribute {
		g.points[g.upgrade]++
		g.derive()
		raised = attributeNames[g.upgrade]
	}
	m.reportLevel(g, raised)
}
