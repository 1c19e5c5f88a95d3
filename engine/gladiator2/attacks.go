package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// windUp is an attack or ability on its way to the Land stage.
type windUp struct {
	action ground.Action
	// point is a teleport's, and damage a dart's.
	point  vec
	damage float64
	// fromHiding says that the call was made while invisible.
	fromHiding bool
}

var shortAPNotes = func() (notes [ground.Abilities]*message.Message) {
	for ability := range ground.Abilities {
		notes[ability] = new(failed.With(ability, engine.TooLittleAP))
	}
	return notes
}()

func inside(point vec) bool { return point == ground.Clamp(point) }

func (g *gladiator) fail(c *engine.Call, note *message.Message) {
	g.plan, c.Acted, c.Note = planFail, true, note
}

// affords fails the call unless there is AP for an ability.
func (g *gladiator) affords(c *engine.Call, ability ground.Action) bool {
	enough := g.canAfford(ability)
	if !enough {
		g.fail(c, shortAPNotes[ability])
	}
	return enough
}

// planWindUp ends the turn with a wind-up that starts from this facing.
func (g *gladiator) planWindUp(c *engine.Call, facing ground.Bearing, w windUp) {
	w.fromHiding = g.Invisible.Active()
	g.plan, g.turned, g.windUp, g.result, c.Acted = planWindUp, facing, w, 1, true
}

func attackMelee(g *gladiator, c *engine.Call) {
	g.planWindUp(c, g.Facing, windUp{action: ground.Melee})
}

func attackRanged(g *gladiator, c *engine.Call) {
	point := ground.PointOf(c)
	aimed := g.turnStepTo(point)
	switch {
	case !inside(point):
		g.planMove(c, g.shootsOutside())
		c.Note = shotOutside
		if aimed {
			g.plan = planFailTurned
		}
	case !aimed:
		g.planMove(c, 0)
	default:
		g.planWindUp(c, g.turned, windUp{action: ground.Ranged})
	}
}

func fireball(g *gladiator, c *engine.Call) {
	switch point := ground.PointOf(c); {
	case !g.affords(c, ground.Fireball):
	case !inside(point):
		g.fail(c, thrownOutside)
	case !g.turnStepTo(point):
		g.planMove(c, 0)
	default:
		g.planWindUp(c, g.turned, windUp{action: ground.Fireball})
	}
}

func teleport(g *gladiator, c *engine.Call) {
	switch point := ground.PointOf(c); {
	case !g.affords(c, ground.Teleport):
	case !inside(point):
		g.fail(c, jumpedOutside)
	default:
		g.planWindUp(c, g.Facing, windUp{action: ground.Teleport, point: point})
	}
}

// castOnSelf returns block or ambush.
func castOnSelf(ability ground.Action) deed {
	return func(g *gladiator, c *engine.Call) {
		if g.affords(c, ability) {
			g.planWindUp(c, g.Facing, windUp{action: ability})
		}
	}
}

func assassinate(g *gladiator, c *engine.Call) { g.assassinate(c, ground.PointOf(c)) }

func (g *gladiator) assassinate(c *engine.Call, point vec) {
	if !g.affords(c, ground.Assassinate) {
		return
	}
	target := g.target(c)
	if target == nil {
		g.fail(c, nobodyToKill)
		return
	}
	damage := g.rangedDamage
	if g.Invisible.Active() || !target.faces(g) {
		damage = float64(damage * g.rules.assassinateFactor)
	}
	if target.Stun.Active() {
		damage = float64(damage * g.rules.assassinateFactor)
	}
	g.planWindUp(c, g.facingTo(point), windUp{action: ground.Assassinate, damage: damage})
}

func (m *match) startWindUp(g *gladiator) {
	action := g.windUp.action
	if action == ground.Assassinate { // the others pay as they land
		g.pay(action)
	}
	g.dueTick = m.tick + g.halfTicksOf(action)
	m.windingUp |= g.Bit()
	m.reportWindUp(g)
}

// land is the Land stage, for those whose wind-up takes effect.
func (m *match) land(finished group) {
	r := m.rules
	var jumped group
	for g := range m.each(finished) {
		w := &g.windUp
		g.dueTick = m.tick + g.halfTicksOf(w.action)
		if w.action < ground.Abilities {
			m.ReportAbility(&g.Body, w.action)
		}
		switch w.action {
		case ground.Melee:
			m.swing(g, m.startAttack(g, w.action, r.meleeRange, 0), g.meleeDamage)
		case ground.Ranged:
			m.launch(g, r.arrow, g.rangedDamage).fromHiding = w.fromHiding
		case ground.Assassinate:
			m.launch(g, r.dart, w.damage).fromHiding = w.fromHiding
		case ground.Fireball:
			g.pay(w.action)
			m.launch(g, r.fireball, float64(r.fireballPerMagic*g.magic)).burn = float64(r.burnPerMagic * g.magic)
		case ground.Teleport:
			g.pay(w.action)
			g.jump(w.point)
			jumped |= g.Bit()
		case ground.Block:
			g.pay(w.action)
			str := float64(g.points[ground.STR])
			g.Block = ground.Modifier{Value: min(r.blockShare+str/(str+r.blockHalfSTR), 1), Ticks: lingeringTicks(r.blockSeconds)}
		case ground.Ambush:
			g.pay(w.action)
			m.hide(g)
		}
	}
	m.windingUp &^= finished
	m.due &^= finished
	m.PushApart(jumped, r.bodyGap)
	for g := range m.each(jumped) {
		m.reportTeleport(g)
	}
	m.settle()
}

func (g *gladiator) jump(point vec) {
	paces := g.rules.teleportRange + float64(g.rules.teleportPerMagic*g.magic)
	inRange := ground.Within(point.Sub(g.Pos), paces)
	g.from, g.Facing, g.Next, g.result = g.Pos, g.facingTo(point), point, boolean(inRange)
	if !inRange {
		g.Next = g.Ahead(paces)
	}
}

// longerAmbushAGI is where the original's floats start to add a tick of invisibility.
const longerAmbushAGI = 14

func (m *match) hide(g *gladiator) {
	agi := g.points[ground.AGI]
	g.hiddenSurplus = int(boolean(agi >= longerAmbushAGI))
	g.Invisible.Ticks = engine.Ticks(m.rules.ambushSeconds.At(agi)) + g.hiddenSurplus
	m.hidden |= g.Bit()
}

// swing strikes every enemy in reach, seen or not.
func (m *match) swing(g *gladiator, blow attack, damage float64) {
	for enemy := range m.each(m.Inside(&m.rules.swing, &g.Body)) {
		m.strike(blow, enemy, g.Pos, damage)
	}
}
