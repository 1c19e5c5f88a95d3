package gladiator2

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// burnShare is one caster's part of a burn, so that each is credited with its own.
type burnShare struct {
	caster  *gladiator
	perTick float64
	// unreported is the damage since the last event. ref is the caster's latest fireball.
	unreported float64
	ref        int
}

// recover is the Recover stage: AP returns, burns hurt, timers run down and gas hurts.
func (m *match) recover() {
	var due group
	for g := range m.each(m.Alive) {
		if g.Modified() {
			m.wearOff(g)
		}
		if m.tick > g.noAPTick {
			g.ap += g.apPerTick
			if g.ap > g.maxAP {
				g.ap = g.maxAP
			}
		}
		due |= g.Bit().If(g.dueTick <= m.tick+1)
	}
	m.due = due
	if m.tick > m.rules.lastClearTick {
		m.gasOneTick()
	}
	m.PushApart(0, m.rules.bodyGap)
	m.settle()
	for g := range m.each(m.Alive) {
		g.lastHP = g.hp
	}
	if m.Emit != nil && (m.tick%engine.TicksPerSecond == 0 || m.Living() <= 1) {
		for g := range m.each(m.Alive) {
			m.reportSummedDamage(g)
		}
	}
}

// wearOff plays one tick of a gladiator's modifiers.
func (m *match) wearOff(g *gladiator) {
	if g.Burn.Active() {
		m.burnOneTick(g)
	}
	g.Burn.CountDown()
	g.Block.CountDown()
	g.Stun.CountDown()
	m.stunned &^= g.Bit().If(!g.Stun.Active())
	if !m.charging.Has(&g.Body) {
		g.Movement.CountDown()
	}
	if g.Invisible.Active() {
		g.noAPTick = m.tick + 1
		g.Invisible.CountDown()
		if m.exposed.Has(&g.Body) && g.Invisible.Ticks > g.attackHalfTicks {
			g.Invisible.Ticks, g.hiddenSurplus = g.attackHalfTicks, 0
		}
		m.hidden &^= g.Bit().If(!g.Invisible.Active())
	}
}

// ignite starts a burn, or starts it again with what was left of it added.
func (m *match) ignite(h *hit) {
	g, ticks := h.victim, lingeringTicks(m.rules.burnSeconds)
	m.reportSummedDamage(g)
	if !slices.ContainsFunc(g.burns, func(share burnShare) bool { return share.caster == h.by }) {
		g.burns = append(g.burns, burnShare{caster: h.by})
	}
	for i := range g.burns {
		share := &g.burns[i]
		burn := float64(share.perTick * float64(max(g.Burn.Ticks-1, 0)))
		if share.caster == h.by {
			burn += h.damage
			share.ref = h.ref
		}
		share.perTick = burn / float64(ticks-1)
	}
	g.Burn.Ticks = ticks
}

// burnOneTick deals one tick of a burn.
func (m *match) burnOneTick(g *gladiator) {
	g.Burn.Value = 0
	for i := range g.burns {
		share := &g.burns[i]
		g.Burn.Value += float64(share.perTick * float64(g.Burn.Ticks-1))
		damage := g.AfterBlock(share.perTick, false, m.rules.blockUnseen)
		m.wound(g, damage, share.caster, ground.WhatBurn)
		share.unreported += damage
	}
	if g.Burn.Ticks == 1 {
		m.reportSummedDamage(g)
		g.burns = g.burns[:0]
	}
}

// safeRadius returns the radius inside the gas once so many ticks are complete.
func (r *rules) safeRadius(ticks int) float64 {
	if ticks <= r.lastClearTick {
		return ground.CornerPaces
	}
	return max(ground.CornerPaces-float64(r.gasSpeed*engine.Seconds(ticks-r.lastClearTick)), 0)
}

func safe(point vec, radius float64) bool {
	return point.Sub(ground.Centre).LenSq() < float64(radius*radius)-ground.Dust
}

// gasOneTick deals one tick of gas.
func (m *match) gasOneTick() {
	if m.tick == m.rules.lastClearTick+1 {
		m.reportGas()
	}
	radius := m.rules.safeRadius(m.tick)
	for g := range m.each(m.Alive) {
		if !safe(g.Pos, radius) {
			damage := ground.PerTick(float64(g.maxHP * m.rules.gasShare))
			m.wound(g, damage, nil, whatGas)
			g.gassed += damage
		}
	}
}
