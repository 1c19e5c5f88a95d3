package marines

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// stages is one tick, after both sides have given their orders.
var stages = engine.Stages[match]{
	(*match).fireShotsAndFlares,
	(*match).reportByFlareLight,
	(*match).runMarines,
	(*match).flyBullets,
	(*match).killForfeiters,
	(*match).findWipedOut,
}

// slack keeps rounding from adding a tick to a run of a whole number of ticks.
const slack = 1e-9

type bullet struct {
	shooter             *soldier
	ref                 int
	position, direction engine.Vec
	distanceLeft        float64
}

// flare is in the air until its second report.
type flare struct {
	player    *Player
	firedTick int
}

// fireShotsAndFlares launches what was ordered, and shows the opponent who did it.
func (m *match) fireShotsAndFlares() {
	for _, p := range m.byPlace {
		for i := range p.signals {
			s := &p.signals[i]
			cause := whatFlare
			if s.seen.Status == Shooting {
				cause = whatShot
				m.fireBullet(s)
			} else {
				m.flares = append(m.flares, flare{player: p, firedTick: m.tick})
				m.record(engine.Event{Kind: engine.EventAbility, ID: s.seen.Unit, What: whatFlare, At: s.seen.Position})
			}
			p.enemy.tell(cause, m.tick-1, nil, []Marine{s.seen})
		}
		p.signals = p.signals[:0]
	}
}

func (m *match) fireBullet(shot *signal) {
	from := shot.seen.Position
	distance := m.rules.distanceToEdge(from, shot.direction)
	m.shots++
	m.bullets = append(m.bullets, bullet{shooter: shot.from, ref: m.shots, position: from, direction: shot.direction, distanceLeft: distance})
	m.record(engine.Event{
		Kind: engine.EventAttack, ID: shot.seen.Unit, What: whatShot, Ref: m.shots,
		At: from, To: from.Add(shot.direction.Scale(distance)),
	})
}

// reportByFlareLight shows a flare's player all living marines, when it goes up
// and when it burns out.
func (m *match) reportByFlareLight() {
	burntOut := 0
	for _, f := range m.flares {
		age := m.tick - f.firedTick
		if age == m.rules.flareTicks {
			burntOut++
		} else if age != 0 {
			continue
		}
		var own, others [SquadSize]Marine
		f.player.tell(whatLight, m.tick-1, f.player.appendLiving(own[:0]), f.player.enemy.appendLiving(others[:0]))
	}
	if burntOut > 0 {
		m.flares = slices.Delete(m.flares, 0, burntOut)
	}
}

// runMarines moves the runners, and leaves everyone else who lives Idle.
func (m *match) runMarines() {
	step := m.rules.runPerTick
	for _, p := range m.byPlace {
		for i := range p.squad {
			switch s := &p.squad[i]; {
			case s.Status == Flaring || s.Status == Shooting:
				s.Status = Idle
			case s.Status != Running:
			case s.runLeft > step+slack:
				s.Position, s.runLeft = s.Position.Add(s.facing.Scale(step)), s.runLeft-step
			default:
				s.Position, s.Status = s.Target, Idle
				p.tell(whatArrival, m.tick, []Marine{s.Marine}, nil)
			}
		}
	}
}

// flyBullets moves each bullet, oldest first, until it hits or reaches the edge.
func (m *match) flyBullets() {
	for i := 0; i < len(m.bullets); {
		fliesOn := m.fly(&m.bullets[i])
		if fliesOn {
			i++
		} else {
			m.bullets = slices.Delete(m.bullets, i, i+1)
		}
	}
}

// fly plays one tick of a bullet, and reports whether it flies on.
func (m *match) fly(b *bullet) bool {
	length := min(m.rules.bulletPerTick, b.distanceLeft)
	if victim := m.firstInPath(b, length); victim != nil {
		m.hit(b, victim)
		return false
	}
	b.position = b.position.Add(b.direction.Scale(length))
	b.distanceLeft -= length
	return b.distanceLeft > 0
}

func (m *match) firstInPath(b *bullet, length float64) (first *soldier) {
	enemies := &b.shooter.player.enemy.squad
	for i := range enemies {
		s := &enemies[i]
		if s.Status == Dead {
			continue
		}
		_, distanceSq := s.Position.NearPath(b.position, b.direction, length)
		if distanceSq <= m.rules.hitRadiusSq+slack && (first == nil || s.Position.Dot(b.direction) < first.Position.Dot(b.direction)) {
			first = s
		}
	}
	return first
}

// hit wounds the victim, and shows both players the two marines.
func (m *match) hit(b *bullet, victim *soldier) {
	shooter := b.shooter
	damage := min(m.rules.bulletDamage, victim.HP)
	victim.HP -= damage
	shooter.player.damage += damage
	m.record(engine.Event{
		Kind: engine.EventHit, ID: victim.Unit, By: shooter.Unit, What: whatShot,
		Amount: float64(damage), Ref: b.ref, At: victim.Position,
	})
	if victim.HP == 0 {
		m.kill(victim, shooter.Unit, whatShot, "")
	}

	attacker, injured := []Marine{shooter.Marine}, []Marine{victim.Marine}
	attacker[0].Role, injured[0].Role = Attacker, Injured
	shooter.player.tell(whatHit, m.tick, attacker, injured)
	victim.player.tell(whatHit, m.tick, injured, attacker)
}

func (m *match) kill(s *soldier, by int, cause, why string) {
	s.HP, s.Status, s.deathTick = 0, Dead, m.tick
	s.player.lastDeathCause = cause
	m.record(engine.Event{Kind: engine.EventDeath, ID: s.Unit, By: by, What: cause, At: s.Position, Text: why})
}

// killForfeiters kills the marines of a program that the sandbox stopped.
func (m *match) killForfeiters() {
	for _, p := range m.byPlace {
		if !p.forfeited {
			continue
		}
		for i := range p.squad {
			if s := &p.squad[i]; s.Status != Dead {
				m.kill(s, engine.Nobody, engine.CauseForfeit, p.forfeitCause)
			}
		}
	}
}

// findWipedOut takes a side with no marine left out of play.
func (m *match) findWipedOut() {
	for _, p := range m.byPlace {
		if p.hp() == 0 {
			p.deathTick = m.tick
			m.living--
		}
	}
}
