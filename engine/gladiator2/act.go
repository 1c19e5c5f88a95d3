package gladiator2

import "github.com/gladcode-arena/gladcode/engine/ground"

// plan is what a gladiator's last call left for the Act stage.
type plan uint8

const (
	planIdle plan = iota
	// planFail is an attack or ability that failed, and planFailTurned one that turned first.
	planFail
	planFailTurned
	// planMove has set turned, and perhaps Next.
	planMove
	// planStep has set Next, and returns how far it really went.
	planStep
	// planWalk is moveForward, and planTurn is turn.
	planWalk
	planTurn
	// planWindUp has set turned and windUp.
	planWindUp
	planPotion
	planCharge
)

// act is the Act stage: turns, steps, potions and charges happen, and wind-ups start.
func (m *match) act() {
	if m.speaking != 0 {
		m.reportSpeech()
	}
	var moved, stepped, exposed, struck group
	m.ongoing &^= m.acting
	for g := range m.each(m.acting) {
		g.logged = ground.Move
		switch g.plan {
		case planIdle:
			g.logged = ground.Idle
		case planFail:
			g.logged = ground.Wait
		case planFailTurned:
			g.Facing, g.logged = g.turned, ground.Wait
		case planMove:
			g.Facing = g.turned
		case planWalk:
			g.Next = g.Ahead(min(g.stepPaces(), g.left))
			fallthrough
		case planStep:
			g.from = g.Pos
			stepped |= g.Bit()
		case planTurn:
			m.ongoing |= g.Bit().If(g.keepTurning())
			g.Facing = g.turned
		case planWindUp:
			g.Facing, g.logged = g.turned, g.windUp.action
			m.startWindUp(g)
			exposed |= g.Bit().If(g.windUp.action != ground.Ambush)
		case planPotion:
			g.logged = drink
			m.drink(g)
			exposed |= g.Bit()
		case planCharge:
			g.logged = ground.Charge
			runsOn := m.runCharge(g)
			m.ongoing |= g.Bit().If(runsOn)
			struck |= g.Bit().If(!runsOn)
			exposed |= g.Bit()
		}
		moved |= g.Bit().If(g.Next != g.Pos)
		if !(m.ongoing | stepped).Has(&g.Body) {
			g.plan = planIdle
		}
	}
	m.exposed = exposed

	m.PushApart(moved, m.rules.bodyGap)
	for g := range m.each(stepped) {
		if g.measureStep() {
			m.ongoing |= g.Bit()
		} else {
			g.plan = planIdle
		}
	}
	if struck != 0 {
		m.endCharges(struck)
	}
	m.settle()
}
