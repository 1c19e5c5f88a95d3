package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// The shared kinds of event mean this here:
//
//   - engine.EventAttack comes with the effect of a wind-up. At is where ID stands. To
//     is the tip of a swing, or the farthest that a projectile can fly, which takes it
//     Seconds. A charge is reported when it sets off, To its target.
//   - engine.EventAbility: What is the API function's name, and At is where ID stands.
//   - engine.EventHit: At is where ID stands, and Amount is after any block. Burns
//     and gas are summed and reported about once a second.
//   - engine.EventDeath: By is Nobody after gas, a forfeit or its own fire.

// The kinds of event that this edition adds to those of package ground.
const (
	// eventWindUp: ID starts attack or ability What, whose effect comes Seconds later
	// unless a stun delays it.
	eventWindUp = "wind-up"
	// eventSpeech: ID says Text for Seconds, in place of what it said before.
	eventSpeech = "speech"
	// eventSlots: ID starts with the potions in Text, with commas between.
	eventSlots = "slots"
	// eventPotion: ID drinks potion What, and gains Amount of hp, AP, XP or points.
	eventPotion = "potion"
	// eventUpgrade: ID gains Amount points of the attribute in Text.
	eventUpgrade = "upgrade"
	// eventGas: the safe radius round At shrinks evenly from Amount paces to 0, on this
	// tick and for Seconds in all. ID is Nobody.
	eventGas = "gas"
)

// whatGas is the What of the hits and deaths that the gas causes.
const whatGas = "gas"

func idOf(g *gladiator) int {
	if g == nil {
		return engine.Nobody
	}
	return g.Seat
}

// report tells of something that happens where a gladiator stands.
func (m *match) report(g *gladiator, e engine.Event) {
	e.ID, e.At = g.Seat, g.Pos
	m.Emit(e)
}

func (m *match) reportWindUp(g *gladiator) {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: eventWindUp, ID: g.Seat, What: g.windUp.action.String(), Seconds: engine.Seconds(g.dueTick - m.tick)})
	}
}

func (m *match) reportAttack(a attack, to vec, ticks int) {
	if m.Emit != nil {
		m.report(a.by, engine.Event{Kind: engine.EventAttack, What: a.action.String(), Ref: a.ref, To: to, Seconds: engine.Seconds(ticks)})
	}
}

func (m *match) reportTeleport(g *gladiator) {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: ground.EventTeleport, ID: g.Seat, At: g.from, To: g.Pos})
	}
}

func (m *match) reportLanding(p *projectile) {
	if m.Emit == nil {
		return
	}
	m.Emit(engine.Event{Kind: ground.EventLand, ID: p.by.Seat, What: p.action.String(), Ref: p.ref, At: p.pos})
	if p.action == ground.Fireball {
		m.Emit(engine.Event{Kind: ground.EventBurst, ID: p.by.Seat, Ref: p.ref, At: p.pos, Amount: m.rules.burstRadius})
	}
}

// reportSummedDamage tells of the burning and gas that no event has counted yet.
func (m *match) reportSummedDamage(g *gladiator) {
	for i := range g.burns {
		if share := &g.burns[i]; share.unreported > 0 {
			m.ReportHit(&g.Body, share.unreported, share.caster.Seat, ground.WhatBurn, share.ref)
			share.unreported = 0
		}
	}
	if g.gassed > 0 {
		m.ReportHit(&g.Body, g.gassed, engine.Nobody, whatGas, 0)
		g.gassed = 0
	}
}

func (m *match) reportUpgrade(g *gladiator, a ground.Attribute, points int) {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: eventUpgrade, ID: g.Seat, Text: a.String(), Amount: float64(points)})
	}
}

func (m *match) reportSlots() {
	for _, g := range m.byPlace {
		if m.Emit != nil && g.potions != [slotCount]potion{} {
			m.Emit(engine.Event{Kind: eventSlots, ID: g.Seat, Text: g.typedPotions()})
		}
	}
}

func (m *match) reportPotion(g *gladiator, gain float64) {
	if m.Emit != nil {
		m.report(g, engine.Event{Kind: eventPotion, What: g.drinking.String(), Amount: gain})
	}
}

func (m *match) reportGas() {
	if m.Emit != nil {
		m.Emit(engine.Event{Kind: eventGas, ID: engine.Nobody, At: ground.Centre, Amount: ground.CornerPaces, Seconds: ground.CornerPaces / m.rules.gasSpeed})
	}
}
