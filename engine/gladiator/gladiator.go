package gladiator

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// noUpgrade is an upgrade that was never chosen.
const noUpgrade = ground.Attributes

// gladiator is the engine.Player: what lasts a tournament, and its part in a round.
type gladiator struct {
	round
	hp float64
	stats

	rules   *rules
	name    string
	ready   bool
	level   int
	points  ground.Points
	upgrade ground.Attribute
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
	ground.Body
	ground.Modifiers
	match *match // noMatch before the first round

	// jumpedFrom is where it stood before its last teleport.
	jumpedFrom vec
	ap         float64

	order     order
	action    action // the last that it took, as logged
	busyTicks int

	lock *gladiator
	// chargeTarget is nil unless a charge is running, which is attack number chargeRef.
	chargeTarget *gladiator
	chargeRef    int

	// seen holds the enemies in sight, if seenTick is the tick in play.
	seen     group
	seenTick int
	// hitFrom points to where the last hit came from.
	hitFrom ground.Bearing

	// burners have a share in burn. burnShares is by their place.
	burners    group
	burnShares []burnShare
	// suddenDeathLoss is what sudden death took since the last event that told of it.
	suddenDeathLoss float64

	damagedBy   group
	damageDealt float64
	deathTick   int
}

// noMatch is an empty arena, which senses read in setup and nothing changes.
var noMatch = new(match)

func (r *rules) NewPlayer(name string) engine.Player {
	g := &gladiator{round: round{match: noMatch}, rules: r, name: name, level: 1, upgrade: noUpgrade}
	g.derive()
	return g
}

// derive brings the stats up to date. Hp and AP change by as much as their maxima.
func (g *gladiator) derive() {
	r := g.rules
	// Setup may hold any points until Ready refuses them.
	points := func(a ground.Attribute) int { return min(max(g.points[a], 0), r.maxAttribute) }
	old := g.stats
	g.stats = stats{
		damage:     r.damage.At(points(ground.STR)),
		maxHP:      r.hp.At(points(ground.STR)),
		walk:       r.speed.At(points(ground.AGI)),
		attackRate: r.attackRate.At(points(ground.AGI)),
		maxAP:      r.ap.At(points(ground.INT)),
		castRate:   r.castRate.At(points(ground.INT)),
	}
	g.apPerTick = ground.PerTick(float64(g.maxAP * r.apRecovery))
	g.attackTicks, g.castTicks = ground.TicksEach(g.attackRate), ground.TicksEach(g.castRate)
	g.hp = g.maxHP - (old.maxHP - g.hp)
	g.ap = max(g.maxAP-(old.maxAP-g.ap), 0)
}

func (g *gladiator) Ready() error {
	total := 0
	for a, points := range g.points {
		if name := ground.Attribute(a); points < 0 || points > g.rules.maxAttribute {
			return badAttribute.With(name, points, g.rules.maxAttribute)
		}
		total += points
	}
	if total > g.rules.setupPoints {
		return tooManyPoints.With(g.points, total, g.rules.setupPoints)
	}
	g.ready = true
	return nil
}

func (g *gladiator) Profile() engine.Profile {
	return engine.Profile{Name: g.name, HP: g.hp, Summary: fmt.Sprintf("level %d, %v", g.level, g.points)}
}

// times scales a number by one of the gladiator's attributes.
func (g *gladiator) times(a ground.Attribute, perPoint float64) float64 {
	return float64(perPoint * float64(g.points[a]))
}

// speed is in paces a second, with the movement modifier.
func (g *gladiator) speed() float64 { return g.Speed(g.walk) }

// bearingTo returns the way that aiming at a point would face.
func (g *gladiator) bearingTo(point vec) ground.Bearing {
	if offset := point.Sub(g.Pos); !ground.Within(offset, 0) {
		return ground.Along(offset)
	}
	return g.Facing
}
