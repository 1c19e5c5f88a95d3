package gladiator2

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// substeps is how many times a tick a projectile looks for a body.
const substeps = 3

type projectile struct {
	attack
	pos, substep vec
	// substepPaces is the length of substep.
	substepPaces float64
	ticksLeft    int
	damage       float64
	// burn is a fireball's, at the centre of its burst.
	burn float64
}

// launch sends off the projectile of a wind-up, along the heading.
func (m *match) launch(g *gladiator, f flight, damage float64) *projectile {
	ticks, paces := engine.Ticks(f.seconds), ground.PerTick(f.pacesPerSecond)
	m.projectiles = append(m.projectiles, projectile{
		attack: m.startAttack(g, g.windUp.action, float64(paces*float64(ticks)), ticks),
		pos:    g.Pos, substep: g.Facing.Scale(paces / substeps), substepPaces: paces / substeps,
		ticksLeft: ticks, damage: damage,
	})
	return &m.projectiles[len(m.projectiles)-1]
}

// fly is the Fly stage. Its hits count at once, since a modifier works from the tick
// that starts it. Deaths and XP wait until Recover settles.
func (m *match) fly() {
	if len(m.projectiles) == 0 {
		return
	}
	flying := 0
	for i := range m.projectiles {
		if m.advance(&m.projectiles[i]) {
			if flying != i {
				m.projectiles[flying] = m.projectiles[i]
			}
			flying++
		}
	}
	m.projectiles = m.projectiles[:flying]
	m.applyHits()
}

// advance flies a projectile for one tick, and reports whether it flies on.
func (m *match) advance(p *projectile) bool {
	inReach := m.inSquare(p.pos.Add(p.substep.Scale(2)), p.substepPaces+m.rules.projectileRadius+2*ground.Slack, m.Alive&^p.by.Bit())
	var victim *gladiator
	var before vec
	for i := 0; i < substeps && victim == nil; i++ {
		before, p.pos = p.pos, p.pos.Add(p.substep)
		if inReach != 0 {
			victim = m.nearest(p.pos, m.inSquare(p.pos, m.rules.projectileRadius+ground.Slack, inReach))
		}
	}
	p.ticksLeft--
	switch {
	case victim != nil:
		m.strike(p.attack, victim, before, p.damage)
	case p.ticksLeft > 0:
		return true
	}
	m.reportLanding(p)
	if p.action == ground.Fireball {
		m.burst(p, before)
	}
	return false
}

// inSquare returns those of a living group within so many paces of a point on both axes.
func (m *match) inSquare(point vec, paces float64, among group) (found group) {
	for g := range m.each(m.Near(point, paces) & among) {
		found |= g.Bit().If(math.Abs(g.Pos.X-point.X) <= paces).If(math.Abs(g.Pos.Y-point.Y) <= paces)
	}
	return found
}

func (m *match) nearest(point vec, among group) (best *gladiator) {
	search := ground.Search{By: ground.Closest}
	for g := range m.each(among) {
		if search.Improves(0, g.Pos.Sub(point)) {
			best = g
		}
	}
	return best
}

// burst burns everyone near a fireball. A corpse does not burn, but earns the XP.
func (m *match) burst(p *projectile, before vec) {
	radius := m.rules.burstRadius
	for _, g := range m.byPlace {
		offset := g.Pos.Sub(p.pos)
		if !ground.Within(offset, radius) {
			continue
		}
		burn := float64(p.burn * max(1-offset.Len()/radius, 0))
		m.awards = append(m.awards, award{p.by, burn})
		if g.deathTick == 0 {
			m.hits = append(m.hits, newHit(p.attack, g, before, burn, true))
		}
	}
}
