package gladiator

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
)

type attribute int

const (
	strength attribute = iota
	agility
	intellect
	attributes // their count, and an upgrade that was never chosen
)

var attributeNames = [attributes]string{"STR", "AGI", "INT"}

// gladiator is the engine.Player: what lasts a tournament, and its part in a round.
type gladiator struct {
	round
	hp float64
	stats

	rules   *rules
	name    string
	ready   bool
	level   int
	points  [attributes]int
	upgrade attribute
}

// stats follow from the attributes.
type stats struct {
	maxHP, maxAP, apPerTick    float64
	damage                     float64
	walk, attackRate, castRate float64 // each a second
	attackTicks, castTicks     int
}

// round is the part of a gladiator that each round starts afresh.
type round struct {
	match       *match // nil before the first round
	seat, place int

	pos vec
	// next is where the Act stage is taking it while others still aim at pos, and
	// push is what collisions add to that.
	next, push vec
	// facing is a unit vector.
	facing bearing
	ap     float64

	order     order
	action    action // the last that it took, as logged
	busyTicks int

	burn, movement, block, invisible, stun modifier

	lock *gladiator
	// quarry is the target of a running charge, which is attack number chargeRef.
	quarry    *gladiator
	chargeRef int

	// seen holds the enemies in sight, if seenTick is the tick in play.
	seen     group
	seenTick int
	// hitFrom points to where the last hit came from.
	hitFrom bearing

	// burners have a share in burn. burnShares is by their place.
	burners    group
	burnShares []burnShare
	// drained is what sudden death took since the last event that told of it.
	drained float64

	damagedBy   group
	damageDealt float64
	fate        fate
	deathTick   int
}

// modifier is a passing state. It is zero once spent.
type modifier struct {
	value float64
	ticks int
}

func (m *modifier) active() bool { return m.ticks > 0 }

func (m *modifier) countDown() {
	if m.ticks > 1 {
		m.ticks--
	} else {
		*m = modifier{}
	}
}

func (r *rules) NewPlayer(name string) engine.Player {
	g := &gladiator{rules: r, name: name, level: 1, upgrade: attributes}
	g.derive()
	return g
}

// derive brings the stats up to date. Hp and AP change by as much as their maxima.
func (g *gladiator) derive() {
	r := g.rules
	// Setup may hold any points until Ready refuses them.
	points := func(a attribute) int { return min(max(g.points[a], 0), r.maxAttribute) }
	old := g.stats
	g.stats = stats{
		damage:     r.damage.at(points(strength)),
		maxHP:      r.hp.at(points(strength)),
		walk:       r.speed.at(points(agility)),
		attackRate: r.attackRate.at(points(agility)),
		maxAP:      r.ap.at(points(intellect)),
		castRate:   r.castRate.at(points(intellect)),
	}
	g.apPerTick = perTick(float64(g.maxAP * r.apRecovery))
	g.attackTicks, g.castTicks = ticksEach(g.attackRate), ticksEach(g.castRate)
	g.hp = g.maxHP - (old.maxHP - g.hp)
	g.ap = max(g.maxAP-(old.maxAP-g.ap), 0)
}

func (g *gladiator) Ready() error {
	total := 0
	for a, points := range g.points {
		if name := attributeNames[a]; points < 0 || points > g.rules.maxAttribute {
			return fmt.Errorf("%s is %d: give set%s a number from 0 to %d", name, points, name, g.rules.maxAttribute)
		}
		total += points
	}
	if total > g.rules.setupPoints {
		return fmt.Errorf("%s make %d points: spend at most %d in setup", g.describePoints(), total, g.rules.setupPoints)
	}
	g.ready = true
	return nil
}

func (g *gladiator) Profile() engine.Profile {
	return engine.Profile{Name: g.name, HP: g.hp, Summary: fmt.Sprintf("level %d, %s", g.level, g.describePoints())}
}

func (g *gladiator) describePoints() string {
	return fmt.Sprintf("STR %d, AGI %d, INT %d", g.points[strength], g.points[agility], g.points[intellect])
}

// times scales a number by one of the gladiator's attributes.
func (g *gladiator) times(a attribute, perPoint float64) float64 {
	return float64(perPoint * float64(g.points[a]))
}

// speed is in paces a second, with the movement modifier.
func (g *gladiator) speed() float64 {
	if g.movement.active() {
		return float64(g.walk * g.movement.value)
	}
	return g.walk
}

func (g *gladiator) turnToHeading(degrees float64) {
	degrees = engine.Wrap(degrees)
	g.facing = bearing{engine.Direction(degrees), degrees}
}

// aim turns toward a point, and returns its distance.
func (g *gladiator) aim(point vec) float64 {
	offset := point.Sub(g.pos)
	distance := offset.Len()
	if distance > slack {
		if direction := (vec{X: offset.X / distance, Y: offset.Y / distance}); direction != g.facing.vec {
			g.facing = bearing{direction, unmeasured}
		}
	}
	return distance
}

// bearingTo returns the way that aiming at a point would face.
func (g *gladiator) bearingTo(point vec) bearing {
	if offset := point.Sub(g.pos); !within(offset, 0) {
		return bearing{offset, unmeasured}
	}
	return g.facing
}

// ahead returns the point so many paces in front.
func (g *gladiator) ahead(paces float64) vec { return g.pos.Add(g.facing.Scale(paces)) }
