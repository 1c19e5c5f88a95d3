package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// The shared kinds of event mean this here:
//
//   - engine.EventAttack: At is where ID stands. To is the tip of a swing, the
//     farthest that a projectile can fly, or where a charge's target stands. A
//     charge is reported when it sets off; its blow is the hits with its Ref.
//   - engine.EventAbility: What is the API function's name, and At is where ID stands.
//   - engine.EventHit: At is where ID stands, and Amount is after any block. Burns
//     and sudden death are summed and reported about once a second. A burn has its
//     fireball's Ref, and By is ID when the fireball was its own.
//   - engine.EventDeath: At is where ID falls. By is Nobody after sudden death, a
//     forfeit or its own fire.

// The kinds of event that this edition adds to those of package ground.
const (
	// eventSuddenDeath: everyone loses Amount hp a second from this tick on. ID is Nobody.
	eventSuddenDeath = "sudden-death"
	// eventRing: the ring wall round At closes evenly from the corners, on this tick
	// and for Seconds in all, to a radius of Amount paces. ID is Nobody.
	eventRing = "ring"
	// eventInvisibleAPStops: from this tick on, no AP returns to an invisible gladiator. ID is Nobody.
	eventInvisibleAPStops = "invisible-ap-stops"
)

func idOf(g *gladiator) int {
	if g == nil {
		return engine.Nobody
	}
	return g.Seat
}

func (m *match) reportAttack(a *attack, to vec) {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: engine.EventAttack, ID: a.by.Seat, What: a.what.String(), Ref: a.ref, At: a.from, To: to})
	}
}

func (m *match) reportTeleport(g *gladiator) {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: ground.EventTeleport, ID: g.Seat, At: g.jumpedFrom, To: m.insideRing(g.Pos)})
	}
}

func (m *match) reportLanding(p *projectile) {
	if m.Emit == nil {
		return
	}
	m.Emit(engine.Event{Kind: ground.EventLand, ID: p.by.Seat, What: p.what.String(), Ref: p.ref, At: p.pos})
	if p.what == ground.Fireball {
		m.Emit(engine.Event{Kind: ground.EventBurst, ID: p.by.Seat, Ref: p.ref, At: p.pos, Amount: m.rules.burstRadius})
	}
}

// reportSummedDamage tells of the burn and sudden death that no event has counted yet.
func (m *match) reportSummedDamage(g *gladiator) {
	for caster := range m.each(g.burners) {
		if share := &g.burnShares[caster.Place]; share.unreported > 0 {
			m.ReportHit(&g.Body, share.unreported, caster.Seat, ground.WhatBurn, share.ref)
			share.unreported = 0
		}
	}
	if g.suddenDeathLoss > 0 {
		m.ReportHit(&g.Body, g.suddenDeathLoss, engine.Nobody, engine.CauseSuddenDeath, 0)
		g.suddenDeathLoss = 0
	}
}

func (m *match) reportSuddenDeath() {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: eventSuddenDeath, ID: engine.Nobody, Amount: m.rules.suddenDeathRate})
	}
}

func (m *match) reportSpared() {
	if m.Emit == nil {
		return
	}
	event := engine.Event{Kind: engine.EventSpared, ID: idOf(m.spared)}
	if m.spared != nil {
		event.Amount = m.spared.damageDealt
	}
	m.Emit(event)
}

func (m *match) reportRing() {
	if r := m.rules; m.Emit != nil {
		m.Emit(engine.Event{Kind: eventRing, ID: engine.Nobody, At: ground.Centre, Amount: r.ringRadius, Seconds: engine.Seconds(r.ringEndTick - r.ringStartTick)})
		if m.invisibleAPStopped() {
			m.Emit(engine.Event{Kind: eventInvisibleAPStops, ID: engine.Nobody})
		}
	}
}
