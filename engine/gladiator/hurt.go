package gladiator

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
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

// hurt is the Hurt stage: hits, then burns, then sudden death.
func (m *match) hurt() {
	if len(m.hits) > 1 {
		slices.SortStableFunc(m.hits, nearestLast)
	}
	for i := range m.hits {
		m.land(&m.hits[i])
	}
	m.hits = m.hits[:0]

	for g := range m.each(m.burning & m.Alive) {
		m.burnOneTick(g)
	}
	if m.tick >= m.rules.suddenDeathTick {
		m.suddenDeath()
	}
}

// nearestLast orders hits so that the nearest attacker's comes last, with ties to the first start
// place. The last hit decides a victim's slow, and where it feels the hit to come from.
func nearestLast(a, b hit) int {
	return cmp.Or(
		cmp.Compare(b.from.Sub(b.victim.Pos).LenSq(), a.from.Sub(a.victim.Pos).LenSq()),
		cmp.Compare(b.by.Place, a.by.Place),
	)
}

func (m *match) land(h *hit) {
	r, g := m.rules, h.victim
	g.hitFrom = g.bearingTo(h.from)
	if h.damage > 0 {
		damage := g.AfterBlock(h.damage, r.vision.Spans(g.Facing.Vec, h.from.Sub(g.Pos)), m.rules.blockUnseen)
		m.wound(g, damage, h.by, h.what.String())
		m.ReportHit(&g.Body, damage, h.by.Seat, h.what.String(), h.ref)
	}
	if h.burn > 0 {
		m.ignite(h)
	}
	if h.slows && g.chargeTarget == nil {
		g.Movement = ground.Modifier{Value: max(1-h.by.times(ground.STR, r.slowPerSTR), 0), Ticks: engine.Ticks(r.slowSeconds)}
	}
	if h.stuns {
		g.Stun = ground.Modifier{Ticks: engine.Ticks(r.stunSeconds) + 1} // this tick is not one of them
	}
}

// wound takes hit points, to the credit of by unless that is nil or g itself.
func (m *match) wound(g *gladiator, damage float64, by *gladiator, cause string) {
	if by == g {
		by = nil
	}
	if by != nil && damage > 0 {
		by.damageDealt += damage
		g.damagedBy |= by.Bit()
	}
	g.hp -= damage
	if g.hp < ground.Dust {
		m.Doom(&g.Body, ground.Fate{Killer: idOf(by), Cause: cause})
	}
}

func (m *match) ignite(h *hit) {
	g := h.victim
	m.reportSummedDamage(g)
	g.burners |= h.by.Bit()
	m.burning |= g.Bit()

	burnTicks := engine.Ticks(m.rules.burnSeconds)
	for caster := range m.each(g.burners) {
		share := &g.burnShares[caster.Place]
		toCome := float64(share.perTick * float64(g.Burn.Ticks))
		if caster == h.by {
			toCome += h.burn
			share.ref = h.ref
		}
		share.perTick = toCome / float64(burnTicks)
	}
	g.Burn.Ticks = burnTicks
}

// burnOneTick deals one tick of a burn.
func (m *match) burnOneTick(g *gladiator) {
	g.Burn.Value = 0
	for caster := range m.each(g.burners) {
		share := &g.burnShares[caster.Place]
		g.Burn.Value += float64(share.perTick * float64(g.Burn.Ticks-1))
		damage := g.AfterBlock(share.perTick, false, m.rules.blockUnseen)
		m.wound(g, damage, caster, ground.WhatBurn)
		share.unreported += damage
	}
	if g.Burn.Ticks == 1 {
		m.reportSummedDamage(g)
		clear(g.burnShares)
		g.burners = 0
		m.burning &^= g.Bit()
	}
}

// suddenDeath deals one tick of sudden death.
func (m *match) suddenDeath() {
	if m.tick == m.rules.suddenDeathTick {
		m.reportSuddenDeath()
	}
	damage := ground.PerTick(m.rules.suddenDeathRate)
	if leader := m.damageLeader(); m.rules.spares == spareLeader && leader != m.spared {
		m.spared = leader
		m.reportSpared()
	}
	for g := range m.each(m.Alive) {
		if g != m.spared {
			m.wound(g, damage, nil, engine.CauseSuddenDeath)
			g.suddenDeathLoss += damage
		}
	}
}

// damageLeader returns the living gladiator that has dealt strictly the most damage, or nil.
func (m *match) damageLeader() (leader *gladiator) {
	var most, second float64
	for g := range m.each(m.Alive) {
		second = max(second, min(most, g.damageDealt))
		if g.damageDealt > most {
			leader, most = g, g.damageDealt
		}
	}
	if most-second < ground.Dust {
		return nil
	}
	return leader
}

// recover is the Recover stage: AP and timers, and so who is free to decide next.
func (m *match) recover() {
	var free, hidden group
	stopped := m.invisibleAPStopped()
	for g := range m.each(m.Alive) {
		if !stopped || !g.Invisible.Active() {
			g.ap += g.apPerTick
		}
		if g.ap > g.maxAP {
			g.ap = g.maxAP
		}
		g.busyTicks = max(g.busyTicks-1, 0)
		if g.Modified() {
			g.Burn.CountDown()
			g.Movement.CountDown()
			g.Block.CountDown()
			g.Invisible.CountDown()
			g.Stun.CountDown()
			hidden |= g.Bit().If(g.Invisible.Active())
		}
		free |= g.Bit().If(g.busyTicks|g.Stun.Ticks == 0)
	}
	m.free, m.hidden = free, hidden
}

// dieThenLevel is the last stage.
func (m *match) dieThenLevel() {
	if m.Emit != nil && (m.Doomed != 0 || m.tick%engine.TicksPerSecond == 0) {
		for g := range m.each(m.Alive) {
			m.reportSummedDamage(g)
		}
	}
	dead := m.Doomed
	m.Alive &^= dead
	m.Doomed = 0
	for g := range m.each(dead) {
		g.hp, g.deathTick = 0, m.tick
		m.ReportDeath(&g.Body)
	}
	for g := range m.each(dead) {
		for survivor := range m.each(g.damagedBy & m.Alive) {
			m.levelUp(survivor)
		}
	}
}

func (m *match) levelUp(g *gladiator) {
	g.level++
	raised := ""
	if g.upgrade != noUpgrade && g.points[g.upgrade] < m.rules.maxAttribute {
		g.points[g.upgrade]++
		g.derive()
		raised = g.upgrade.String()
	}
	m.ReportLevel(&g.Body, g.level, raised)
}
