package gladiator2

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// leastHP is what a gladiator must keep to live.
const leastHP = 0.01

// attack is what all the hits of one blow or projectile share.
type attack struct {
	by     *gladiator
	action ground.Action
	ref    int
	// fromHiding marks an arrow or a dart whose call was made while invisible.
	fromHiding bool
}

// hit is a blow, a strike or a burst that reached a body, and waits for the stage to settle.
type hit struct {
	attack
	victim *gladiator
	// from points from the victim to where it came from, distanceSq away.
	from       ground.Bearing
	distanceSq float64
	// damage is the whole burn, for a burst.
	damage  float64
	isBurst bool
}

// startAttack numbers an attack that reaches so many paces ahead in so many ticks.
func (m *match) startAttack(g *gladiator, action ground.Action, paces float64, ticks int) attack {
	return m.startAttackOn(g, action, g.Ahead(paces), ticks)
}

func (m *match) startAttackOn(g *gladiator, action ground.Action, point vec, ticks int) attack {
	m.attacks++
	a := attack{by: g, action: action, ref: m.attacks}
	m.reportAttack(a, point, ticks)
	return a
}

func newHit(a attack, victim *gladiator, from vec, damage float64, isBurst bool) hit {
	return hit{a, victim, victim.bearingTo(from), from.Sub(victim.Pos).LenSq(), damage, isBurst}
}

func (m *match) strike(a attack, victim *gladiator, from vec, damage float64) {
	m.hits = append(m.hits, newHit(a, victim, from, damage, false))
	m.awards = append(m.awards, award{a.by, damage})
}

// settle ends a stage whose bodies have been pushed apart, and whose modifiers have started.
func (m *match) settle() {
	if len(m.hits)|len(m.awards) != 0 || m.Doomed != 0 {
		m.applyHits()
		m.kill()
		m.awardXP()
	}
}

func (m *match) applyHits() {
	if len(m.hits) > 1 {
		slices.SortStableFunc(m.hits, nearestLast)
	}
	for i := range m.hits {
		h := &m.hits[i]
		h.victim.hitFrom = h.from
		if h.isBurst {
			m.ignite(h)
		} else {
			m.applyHit(h)
		}
	}
	m.hits = m.hits[:0]
}

// nearestLast orders hits so that the nearest comes last, with ties to the first start place.
// The last hit decides a victim's hit angle.
func nearestLast(a, b hit) int {
	return cmp.Or(cmp.Compare(b.distanceSq, a.distanceSq), cmp.Compare(b.by.Place, a.by.Place))
}

func (m *match) applyHit(h *hit) {
	g := h.victim
	g.wasHit, g.feltTick = true, m.tick
	if m.decided {
		g.feltTick++
	}
	damage := g.AfterBlock(h.damage, m.rules.guard.Spans(g.Facing.Vec, h.from.Vec), m.rules.blockUnseen)
	m.wound(g, damage, h.by, h.action.String())
	m.ReportHit(&g.Body, damage, h.by.Seat, h.action.String(), h.ref)
	if h.fromHiding || h.by.Invisible.Active() {
		g.Stun.Ticks = engine.Ticks(m.rules.stunSeconds)
		m.stunned |= g.Bit().If(g.Stun.Active())
	}
}

// wound takes hit points, to the credit of by unless that is nil or g itself.
func (m *match) wound(g *gladiator, damage float64, by *gladiator, cause string) {
	if by == g {
		by = nil
	}
	if by != nil {
		by.damageDealt += damage
	}
	g.hp -= damage
	if g.hp < leastHP {
		m.Doom(&g.Body, ground.Fate{Killer: idOf(by), Cause: cause})
	}
}

// kill leaves corpses where they fell, with their modifiers as they were.
func (m *match) kill() {
	for g := range m.each(m.Doomed) {
		g.hp, g.deathTick = 0, m.tick
		m.reportSummedDamage(g)
		m.ReportDeath(&g.Body)
	}
	m.Alive &^= m.Doomed
	m.due &^= m.Doomed
	m.Doomed = 0
}
