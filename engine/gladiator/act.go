package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// action is what a gladiator does in a tick: a code of the log, or one of those below.
type action = ground.Action

// These are all logged as ground.Move.
const (
	turn action = ground.Idle + 1 + iota
	turnTo
	turnToHeading
	moveTo
	moveForward
	moveBackwards
	moveLeft
	moveRight
)

// order is what a gladiator decided to do in this tick.
type order struct {
	deed action
	// point is where it aims. A turn keeps its degrees in X.
	point vec
	// bonus is an assassinate's extra damage, judged on the world that all decided on.
	bonus float64
}

var noOrder = order{deed: ground.Idle}

// act is the Act stage: turns, moves and casts, then collisions and walls.
func (m *match) act() {
	var moved, jumped group
	m.acted = m.free | m.charging
	for g := range m.each(m.acted) {
		g.action = g.order.deed
		switch {
		case g.chargeTarget != nil:
			g.action = ground.Charge
			m.runCharge(g)
		case g.action > ground.Idle:
			g.action = ground.Move
			g.turnOrMove()
		case g.action < ground.Abilities:
			m.cast(g)
			jumped |= g.Bit().If(g.action == ground.Teleport)
		case g.action != ground.Idle:
			m.attack(g)
		}
		g.order = noOrder
		moved |= g.Bit().If(g.Next != g.Pos)
	}
	m.PushApart(moved|jumped, m.rules.bodyGap)
	for g := range m.each(jumped) {
		m.reportTeleport(g)
	}
}

func (g *gladiator) turnOrMove() {
	step := ground.PerTick(g.speed())
	right := g.Facing.Right()
	switch point := g.order.point; g.order.deed {
	case turn:
		g.Facing = ground.Heading(g.Facing.Degrees() + engine.Wrap(point.X))
	case turnToHeading:
		g.Facing = ground.Heading(point.X)
	case turnTo:
		g.Face(point)
	case moveTo:
		g.goToward(point, step)
	case moveForward:
		g.Next = g.Ahead(step)
	case moveBackwards:
		g.Next = g.Ahead(-step)
	case moveLeft:
		g.Next = g.Pos.Sub(right.Scale(step))
	case moveRight:
		g.Next = g.Pos.Add(right.Scale(step))
	}
}

// goToward turns to a point and goes at most so many paces along the line.
func (g *gladiator) goToward(point vec, paces float64) {
	distance := g.Face(point)
	if distance <= paces+ground.Slack {
		g.Next = point
	} else {
		g.Next = g.Ahead(paces)
	}
}

// reveal ends an ambush, and reports whether there was one.
func (g *gladiator) reveal() bool {
	ambushing := g.Invisible.Active()
	g.Invisible = ground.Modifier{}
	return ambushing
}

func (m *match) attack(g *gladiator) {
	g.busyTicks = g.attackTicks
	g.Face(g.order.point)
	if g.order.deed == ground.Melee {
		m.swing(g, m.startAttack(g, ground.Melee, m.rules.meleeRange, g.reveal()))
	} else {
		m.launch(g, ground.Ranged, g.damage, m.rules.projectileRange, g.reveal())
	}
}

func (m *match) cast(g *gladiator) {
	r, deed := m.rules, g.order.deed
	g.busyTicks = g.castTicks
	g.ap = max(g.ap-r.cost[deed], 0)
	ambushing := g.reveal()
	m.ReportAbility(&g.Body, deed)

	switch deed {
	case ground.Fireball:
		distance := g.Face(g.order.point)
		shot := m.launch(g, ground.Fireball, g.times(ground.INT, r.fireballPerINT), min(distance, r.projectileRange), false)
		shot.burn = g.times(ground.INT, r.burnPerINT)
	case ground.Teleport:
		g.jumpedFrom = g.Pos
		g.goToward(g.order.point, r.teleportRange.At(g.points[ground.INT]))
	case ground.Charge:
		m.startCharge(g)
	case ground.Block:
		g.Block = ground.Modifier{Value: min(r.block.At(g.points[ground.STR]), 1), Ticks: engine.Ticks(r.blockSeconds)}
	case ground.Assassinate:
		g.Face(g.order.point)
		m.launch(g, ground.Assassinate, g.damage+g.order.bonus, r.projectileRange, ambushing)
	case ground.Ambush:
		g.Invisible = ground.Modifier{Ticks: engine.Ticks(r.ambushSeconds.At(g.points[ground.AGI]))}
	}
}

// swing strikes every enemy in reach. The target of a charge is slowed too.
func (m *match) swing(g *gladiator, blow attack) {
	damage := float64(g.damage * (1 + m.rules.meleeBonus))
	for enemy := range m.each(m.Inside(&m.rules.swing, &g.Body)) {
		m.hits = append(m.hits, hit{attack: blow, victim: enemy, damage: damage, slows: enemy == g.chargeTarget})
	}
}

func (m *match) startCharge(g *gladiator) {
	g.chargeTarget = g.lock
	g.Movement = ground.Modifier{Value: m.rules.chargeSpeed, Ticks: engine.Ticks(m.rules.chargeSeconds)}
	g.chargeRef = m.startAttack(g, ground.Charge, g.Face(g.chargeTarget.Pos), false).ref
	m.charging |= g.Bit()
	m.runCharge(g)
}

// runCharge plays one tick of a charge.
func (m *match) runCharge(g *gladiator) {
	distance := g.Face(g.chargeTarget.Pos)
	if distance > m.rules.meleeRange+ground.Slack {
		g.Next = g.Ahead(min(ground.PerTick(g.speed()), max(distance-m.rules.chargeGap, 0)))
		return
	}
	m.swing(g, attack{by: g, what: ground.Charge, ref: g.chargeRef, from: g.Pos})
	g.busyTicks = max(g.busyTicks, g.attackTicks)
	m.endCharge(g)
}

// endLostCharges ends the charges that can come to no blow.
func (m *match) endLostCharges() {
	for g := range m.each(m.charging) {
		escaped := g.chargeTarget.Invisible.Active() || !ground.Within(g.chargeTarget.Pos.Sub(g.Pos), m.rules.chargeRange)
		if escaped || !m.Alive.Has(&g.chargeTarget.Body) || !m.Alive.Has(&g.Body) || g.Stun.Active() || !g.Movement.Active() {
			m.endCharge(g)
		}
	}
}

func (m *match) endCharge(g *gladiator) {
	g.chargeTarget, g.Movement = nil, ground.Modifier{}
	m.charging &^= g.Bit()
}
