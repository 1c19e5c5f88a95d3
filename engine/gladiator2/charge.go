package gladiator2

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// charge is a run at a target.
type charge struct {
	target *gladiator
	goal   vec
	// share is how many times its melee damage the blow does.
	share float64
	// blow has no Ref until the run starts.
	blow attack
	// returnTick is the first in which the program may go on.
	returnTick int
	// distanceSq is how far off the target was at the blow.
	distanceSq float64
}

func planChargeAtTarget(g *gladiator, c *engine.Call) {
	target := g.target(c)
	if target == nil {
		g.fail(c, nobodyToCharge)
		return
	}
	if !g.affords(c, ground.Charge) {
		return
	}
	g.charge = charge{
		target: target, goal: target.Pos,
		share:      float64(g.rules.chargeDamage*target.Pos.Sub(g.Pos).Len()) / g.rules.chargeRange,
		returnTick: g.match.tick + ground.TicksEach(g.castRate),
	}
	g.plan, g.result, c.Acted = planCharge, 1, true
}

// runCharge plays one tick of a charge, and reports whether it runs on.
func (m *match) runCharge(g *gladiator) bool {
	r, run := m.rules, &g.charge
	if !m.charging.Has(&g.Body) {
		m.charging |= g.Bit()
		g.pay(ground.Charge)
		// Recover does not count a charger's modifier down, so this lasts until the tick of the blow.
		g.Movement = ground.Modifier{Value: r.chargeSpeed, Ticks: 1}
		m.ReportAbility(&g.Body, ground.Charge)
		run.blow = m.startAttackOn(g, ground.Charge, run.goal, 0)
	}
	if ground.Within(run.goal.Sub(g.Pos), r.chargeReach) {
		g.turnStepTo(run.target.Pos)
		g.Facing, g.dueTick = g.turned, run.returnTick
		m.swing(g, run.blow, float64(g.meleeDamage*run.share))
		run.distanceSq = run.target.Pos.Sub(g.Pos).LenSq()
		return false
	}
	g.moveStep(run.goal)
	g.Facing = g.turned
	if ground.Within(run.target.Pos.Sub(g.Pos), r.chargeRange) && !run.target.Invisible.Active() {
		run.goal = run.target.Pos
	}
	return true
}

// endCharges slows the targets of those who struck in this tick. Of several slows
// on one target, that of the nearest charger stands, and then of the first start place.
func (m *match) endCharges(struck group) {
	chargers := make([]*gladiator, 0, ground.MaxBodies)
	for g := range m.each(struck) {
		chargers = append(chargers, g)
	}
	slices.SortStableFunc(chargers, func(a, b *gladiator) int { return cmp.Compare(a.charge.distanceSq, b.charge.distanceSq) })
	for _, g := range slices.Backward(chargers) {
		if target := g.charge.target; (m.Alive &^ m.charging).Has(&target.Body) {
			slowed := decay(float64(m.rules.slowPerSTR * float64(g.points[ground.STR])))
			target.Movement = ground.Modifier{Value: slowed, Ticks: lingeringTicks(m.rules.slowSeconds)}
		}
	}
	m.charging &^= struck
}
