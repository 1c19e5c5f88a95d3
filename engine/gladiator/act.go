package gladiator

import "github.com/gladcode-arena/gladcode/engine"

// action is what a gladiator does in a tick. Those up to idle are the log's codes.
type action uint8

const (
	fireball action = iota
	teleport
	charge
	block
	assassinate
	ambush
	melee
	ranged
	move
	wait
	idle

	// These are all logged as move.
	turn
	turnTo
	turnToHeading
	moveTo
	moveForward
	moveBackwards
	moveLeft
	moveRight

	// abilities counts the actions that cost AP, which come first.
	abilities = ambush + 1
)

// order is what a gladiator decided to do in this tick.
type order struct {
	deed action
	// point is where it aims. A turn keeps its degrees in X.
	point vec
	// bonus is an assassinate's extra damage, judged on the world that all decided on.
	bonus float64
}

var noOrder = order{deed: idle}

// act is the Act stage: turns, moves and casts, then collisions and walls.
func (m *match) act() {
	var moved group
	m.acted = m.free | m.charging
	for g := range m.each(m.acted) {
		switch g.action = g.order.deed; {
		case g.quarry != nil:
			g.action = charge
			m.runCharge(g)
		case g.action > idle:
			g.action = move
			g.turnOrMove()
		case g.action < abilities:
			m.cast(g)
		case g.action != idle:
			m.attack(g)
		}
		g.order = noOrder
		moved |= g.alone() & allIf(g.next != g.pos || g.action == teleport)
	}
	m.pushApart(moved)
}

func (g *gladiator) turnOrMove() {
	step := perTick(g.speed())
	right := vec{X: -g.facing.Y, Y: g.facing.X}
	switch point := g.order.point; g.order.deed {
	case turn:
		g.turnToHeading(g.facing.heading() + engine.Wrap(point.X))
	case turnToHeading:
		g.turnToHeading(point.X)
	case turnTo:
		g.aim(point)
	case moveTo:
		g.goToward(point, step)
	case moveForward:
		g.next = g.ahead(step)
	case moveBackwards:
		g.next = g.ahead(-step)
	case moveLeft:
		g.next = g.pos.Sub(right.Scale(step))
	case moveRight:
		g.next = g.pos.Add(right.Scale(step))
	}
}

// goToward turns to a point and goes at most so many paces along the line.
func (g *gladiator) goToward(point vec, paces float64) {
	if g.aim(point) <= paces+slack {
		g.next = point
	} else {
		g.next = g.ahead(paces)
	}
}

// reveal ends an ambush, and reports whether there was one.
func (g *gladiator) reveal() bool {
	ambushing := g.invisible.active()
	g.invisible = modifier{}
	return ambushing
}

func (m *match) attack(g *gladiator) {
	g.busyTicks = g.attackTicks
	g.aim(g.order.point)
	if g.order.deed == melee {
		m.swing(g, m.startAttack(g, whatMelee, m.rules.meleeRange, g.reveal()))
	} else {
		m.launch(g, whatArrow, g.damage, m.rules.projectileRange, g.reveal())
	}
}

func (m *match) cast(g *gladiator) {
	r, deed := m.rules, g.order.deed
	g.busyTicks = g.castTicks
	g.ap = max(g.ap-r.cost[deed], 0)
	ambushing := g.reveal()
	m.reportAbility(g, deed)

	switch deed {
	case fireball:
		distance := g.aim(g.order.point)
		shot := m.launch(g, whatFireball, g.times(intellect, r.fireballPerINT), min(distance, r.projectileRange), false)
		shot.bursts, shot.burn = true, g.times(intellect, r.burnPerINT)
	case teleport:
		g.goToward(g.order.point, r.teleportRange.at(g.points[intellect]))
	case charge:
		m.startCharge(g)
	case block:
		g.block = modifier{min(r.block.at(g.points[strength]), 1), engine.Ticks(r.blockSeconds)}
	case assassinate:
		g.aim(g.order.point)
		m.launch(g, whatAssassinate, g.damage+g.order.bonus, r.projectileRange, ambushing)
	case ambush:
		g.invisible = modifier{ticks: engine.Ticks(r.ambushSeconds.at(g.points[agility]))}
	}
}

// swing strikes every enemy in reach. The quarry of a charge is slowed too.
func (m *match) swing(g *gladiator, blow attack) {
	damage := float64(g.damage * (1 + m.rules.meleeBonus))
	for enemy := range m.each(m.enemiesIn(&m.rules.swing, g)) {
		m.hits = append(m.hits, hit{attack: blow, victim: enemy, damage: damage, slows: enemy == g.quarry})
	}
}

func (m *match) startCharge(g *gladiator) {
	g.quarry = g.lock
	g.movement = modifier{m.rules.chargeSpeed, engine.Ticks(m.rules.chargeSeconds)}
	g.chargeRef = m.startAttack(g, whatCharge, g.aim(g.quarry.pos), false).ref
	m.charging |= g.alone()
	m.runCharge(g)
}

// runCharge plays one tick of a charge.
func (m *match) runCharge(g *gladiator) {
	distance := g.aim(g.quarry.pos)
	if distance > m.rules.meleeRange+slack {
		g.next = g.ahead(min(perTick(g.speed()), max(distance-m.rules.chargeGap, 0)))
		return
	}
	m.swing(g, attack{by: g, what: whatCharge, ref: g.chargeRef, from: g.pos})
	g.busyTicks = max(g.busyTicks, g.attackTicks)
	m.endCharge(g)
}

// endLostCharges ends the charges that can come to no blow.
func (m *match) endLostCharges() {
	for g := range m.each(m.charging) {
		escaped := g.quarry.invisible.active() || !within(g.quarry.pos.Sub(g.pos), m.rules.chargeRange)
		if escaped || !m.living.has(g.quarry) || !m.living.has(g) || g.stun.active() || !g.movement.active() {
			m.endCharge(g)
		}
	}
}

func (m *match) endCharge(g *gladiator) {
	g.quarry, g.movement = nil, modifier{}
	m.charging &^= g.alone()
}
