package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// gladiator is the engine.Player. Nothing of one round carries over to the next.
type gladiator struct {
	round
	rules *rules
	setup
}

// round is the part of a gladiator that each round starts afresh.
type round struct {
	ground.Body
	ground.Modifiers
	match *match // nil before the first round

	hp, ap float64
	stats
	points ground.Points
	// unspent counts its upgrade points.
	level, xp, xpNeeded, unspent int
	// beforeUpgrade is what others sense of it, while it is in match.upgraded.
	beforeUpgrade appearance

	// plan is what the Act stage is to do, and turned the facing that it is to leave.
	plan   plan
	turned ground.Bearing
	// logged is the code of its last Act.
	logged ground.Action
	// dueTick is when its wind-up is finished, or else when its program goes on.
	dueTick int
	// result is what its action returns.
	result float64
	windUp windUp
	charge charge
	// left is the degrees or paces to come of a turn or a moveForward.
	left float64
	// from is where it stood before its last step or teleport.
	from vec

	lock *gladiator
	// seen holds the enemies in sight, if seenTick is the tick in play.
	seen     group
	seenTick int

	wasHit bool
	// feltTick is that of the first Decide after the last hit, or 0 before any.
	feltTick int
	hitFrom  ground.Bearing

	// hiddenSurplus is the tick of invisibility that getAmbushTimeLeft leaves out, if any.
	hiddenSurplus int
	// noAPTick is the last tick in which invisibility holds back its AP.
	noAPTick int
	burns    []burnShare
	// gassed is what the gas took since the last event that told of it.
	gassed float64

	slots [slotCount]potion
	// drinking is for the Act stage.
	drinking potion
	random   engine.Rand

	speech speech

	damageDealt float64
	// lastHP is what it had as its last tick began.
	lastHP    float64
	deathTick int
}

// stats follow from the attributes.
type stats struct {
	maxHP, maxAP, apPerTick           float64
	meleeDamage, rangedDamage, magic  float64
	walk, attackRate, castRate        float64 // each a second
	attackHalfTicks, abilityHalfTicks int
	turnDegrees                       float64 // a tick
	// turnArc spans the headings that one tick's turn can reach.
	turnArc ground.Sector
}

// appearance is the part of a gladiator that an upgrade changes and others can sense.
type appearance struct {
	hp, maxHP, walk float64
}

// derive brings the stats up to date. Hp and AP change by as much as their maxima.
func (g *gladiator) derive() {
	r := g.rules
	// Setup may hold any points until Ready refuses them.
	str, agi, intellect := max(g.points[ground.STR], 0), max(g.points[ground.AGI], 0), max(g.points[ground.INT], 0)
	missingHP, missingAP := g.maxHP-g.hp, g.maxAP-g.ap
	turnDegrees := ground.PerTick(r.turnRate.At(agi))
	g.stats = stats{
		maxHP: r.hp.At(str), meleeDamage: r.meleeDamage.At(str),

		walk: r.speed.At(agi), rangedDamage: r.rangedDamage.At(agi),
		turnDegrees: turnDegrees, turnArc: ground.NewSector(0, 2*turnDegrees),
		attackRate: r.attackRate.At(agi), attackHalfTicks: halfTicks(r.attackRate, agi),

		maxAP: r.ap.At(intellect), apPerTick: ground.PerTick(r.apReturn.At(intellect)), magic: r.magic.At(intellect),
		castRate: r.castRate.At(intellect), abilityHalfTicks: halfTicks(r.castRate, intellect),
	}
	g.hp, g.ap = g.maxHP-missingHP, g.maxAP-missingAP
}

// speed is in paces a second, with the movement modifier.
func (g *gladiator) speed() float64 { return g.Speed(g.walk) }

// halfTicksOf returns the ticks of the wind-up of an attack or an ability, and so of its recovery.
func (g *gladiator) halfTicksOf(action ground.Action) int {
	if action < ground.Abilities {
		return g.abilityHalfTicks
	}
	return g.attackHalfTicks
}

func (g *gladiator) canAfford(ability ground.Action) bool {
	return g.ap+ground.Slack >= g.rules.cost[ability]
}

func (g *gladiator) pay(ability ground.Action) { g.ap = max(g.ap-g.rules.cost[ability], 0) }

// bearingTo returns the way to a point. That to its own position is heading 0.
func (g *gladiator) bearingTo(point vec) ground.Bearing {
	if offset := point.Sub(g.Pos); !ground.Within(offset, 0) {
		return ground.Along(offset)
	}
	return north
}

var north = ground.Heading(0)

// facingTo returns the facing that points at a point.
func (g *gladiator) facingTo(point vec) ground.Bearing {
	facing, way := g.Facing, g.bearingTo(point)
	facing.PointAlong(way.Vec, way.Len())
	return facing
}

func me(p engine.Player) *gladiator { return p.(*gladiator) }

func boolean(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
