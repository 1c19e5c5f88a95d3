package gladiator

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine/ground"
)

// attack is what all the hits of one swing or projectile share.
type attack struct {
	by   *gladiator
	what action
	ref  int
	// from is the place it was launched from.
	from  vec
	stuns bool
}

// startAttack numbers an attack that reaches so many paces ahead.
func (m *match) startAttack(g *gladiator, what action, paces float64, stuns bool) attack {
	m.attacks++
	a := attack{by: g, what: what, ref: m.attacks, from: g.Pos, stuns: stuns}
	m.reportAttack(&a, g.Ahead(paces))
	return a
}

type projectile struct {
	attack
	pos, direction vec
	pacesLeft      float64
	damage         float64
	// burn is a fireball's, at the centre of its burst.
	burn float64
}

func (m *match) launch(g *gladiator, what action, damage, paces float64, stuns bool) *projectile {
	m.projectiles = append(m.projectiles, projectile{
		attack: m.startAttack(g, what, paces, stuns),
		pos:    g.Pos, direction: g.Facing.Vec, pacesLeft: paces, damage: damage,
	})
	return &m.projectiles[len(m.projectiles)-1]
}

// fly is the Fly stage.
func (m *match) fly() {
	flying := m.projectiles[:0]
	for i := range m.projectiles {
		fliesOn := m.advance(&m.projectiles[i])
		if fliesOn {
			flying = append(flying, m.projectiles[i])
		}
	}
	m.projectiles = flying
}

// advance flies a projectile for one tick, and reports whether it flies on.
func (m *match) advance(p *projectile) bool {
	paces := min(ground.PerTick(m.rules.projectileSpeed), p.pacesLeft)
	if victim := m.firstInPath(p, paces); victim != nil {
		p.pos = victim.Pos
		m.hits = append(m.hits, hit{attack: p.attack, victim: victim, damage: p.damage})
	} else {
		p.pos = p.pos.Add(p.direction.Scale(paces))
		p.pacesLeft -= paces
		if p.pacesLeft > ground.Slack {
			return true
		}
	}
	m.reportLanding(p)
	if p.what == ground.Fireball {
		m.burst(p)
	}
	return false
}

// firstInPath returns the body that the next so many paces of flight would strike, or nil.
func (m *match) firstInPath(p *projectile, paces float64) (first *gladiator) {
	radius, half := m.rules.projectileRadius+ground.Slack, float64(paces/2)
	firstAlong, firstMissSq := math.Inf(1), 0.0
	for g := range m.each(m.Near(p.pos.Add(p.direction.Scale(half)), half+radius) &^ p.by.Bit()) {
		along, missSq := g.Pos.NearPath(p.pos, p.direction, paces)
		if missSq <= float64(radius*radius) && (along < firstAlong || along == firstAlong && missSq < firstMissSq) {
			first, firstAlong, firstMissSq = g, along, missSq
		}
	}
	return first
}

func (m *match) burst(p *projectile) {
	radius := m.rules.burstRadius
	for g := range m.each(m.Near(p.pos, radius)) {
		if distance := g.Pos.Sub(p.pos).Len(); distance < radius {
			m.hits = append(m.hits, hit{attack: p.attack, victim: g, burn: float64(p.burn * (1 - distance/radius))})
		}
	}
}
