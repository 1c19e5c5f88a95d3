package gladiator2

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// Turn steps and move steps only set g.turned and g.Next, which nobody else senses.
// So a call can take its step, and know its result, before the Act stage.

// arrivalPaces is how near a point counts as there.
const arrivalPaces = 0.01

// turnStepBy turns the shorter way to an angle from the heading, anticlockwise at
// exactly 180. It returns the degrees turned, and whether they are all.
func (g *gladiator) turnStepBy(degrees float64) (turned float64, complete bool) {
	if degrees = engine.Wrap(degrees); degrees >= 180-ground.Slack {
		degrees -= 360
	}
	complete = math.Abs(degrees) <= g.turnDegrees+ground.Slack
	if !complete {
		degrees = math.Copysign(g.turnDegrees, degrees)
	}
	g.turned = ground.Heading(g.Facing.Degrees() + degrees)
	return degrees, complete
}

func (g *gladiator) turnStepToHeading(degrees float64) (complete bool) {
	degrees = engine.Wrap(degrees)
	_, complete = g.turnStepBy(degrees - g.Facing.Degrees())
	if complete {
		g.turned = ground.Heading(degrees)
	}
	return complete
}

func (g *gladiator) turnStepTo(point vec) (complete bool) {
	way := g.bearingTo(point)
	if !g.turnArc.Spans(g.Facing.Vec, way.Vec) {
		return g.turnStepToHeading(way.Degrees())
	}
	g.turned = g.Facing
	g.turned.PointAlong(way.Vec, way.Len())
	return true
}

// moveStep goes toward a point, and reports whether it arrives.
func (g *gladiator) moveStep(point vec) (arrived bool) {
	offset, step := point.Sub(g.Pos), g.stepPaces()
	if ground.Within(offset, arrivalPaces) {
		g.turned, g.Next = g.Facing, point
		return true
	}
	if !g.turnStepTo(point) {
		return false
	}
	if ground.Within(offset, step) {
		g.Next = point
		return true
	}
	g.Next = g.Pos.Add(g.turned.Scale(step))
	return false
}

func (g *gladiator) stepPaces() float64 { return ground.PerTick(g.speed()) }

// planMove ends the turn with a turn step or a move step that has been taken.
func (g *gladiator) planMove(c *engine.Call, result float64) {
	g.plan, g.result, c.Acted = planMove, result, true
}

// step returns the action that goes one step without turning, so much of it forward and to the right.
func step(forward, right float64) deed {
	return func(g *gladiator, c *engine.Call) {
		direction := g.Facing.Scale(forward).Add(g.Facing.Right().Scale(right))
		g.Next = g.Pos.Add(direction.Scale(g.stepPaces()))
		g.plan, c.Acted = planStep, true
	}
}

func moveForward(g *gladiator, c *engine.Call) {
	if c.Args[0] <= 0 {
		c.Note = noPaces
		return
	}
	g.plan, g.left, c.Acted = planWalk, c.Args[0], true
}

func moveTo(g *gladiator, c *engine.Call) { g.planMove(c, boolean(g.moveStep(ground.PointOf(c)))) }

func moveToTarget(g *gladiator, c *engine.Call) {
	if target := g.target(c); target != nil {
		g.planMove(c, boolean(g.moveStep(target.Pos)))
		return
	}
	c.Note, c.Acted = nobodyToFollow, g.idlesWithoutTarget()
}

// turnBy returns turnRight for a sign of 1, and turnLeft for -1.
func turnBy(sign float64) deed {
	return func(g *gladiator, c *engine.Call) {
		turned, _ := g.turnStepBy(float64(sign * c.Args[0]))
		g.planMove(c, turned)
	}
}

func turn(g *gladiator, c *engine.Call) {
	if c.Args[0] == 0 {
		c.Note = noAngle
		return
	}
	g.plan, g.left, c.Acted = planTurn, c.Args[0], true
}

func turnTo(g *gladiator, c *engine.Call) { g.planMove(c, boolean(g.turnStepTo(ground.PointOf(c)))) }

func turnToAngle(g *gladiator, c *engine.Call) {
	g.planMove(c, boolean(g.turnStepToHeading(c.Args[0])))
}

func turnToLastHit(g *gladiator, c *engine.Call) {
	g.planMove(c, boolean(g.turnStepToHeading(g.hitFrom.Degrees())))
}

func turnToTarget(g *gladiator, c *engine.Call) {
	if target := g.target(c); target != nil {
		g.planMove(c, boolean(g.turnStepTo(target.Pos)))
		return
	}
	c.Note = nobodyToFace
}

// keepTurning plays one tick of turn, and reports whether more follow.
func (g *gladiator) keepTurning() bool {
	degrees := g.left
	if math.Abs(degrees) > g.turnDegrees+ground.Slack {
		degrees = math.Copysign(g.turnDegrees, degrees)
	}
	g.turned = ground.Heading(g.Facing.Degrees() + degrees)
	g.left -= degrees
	return g.left != 0
}

// measureStep reads how far a step really went, once the bodies have settled. It
// reports whether a moveForward goes on.
func (g *gladiator) measureStep() bool {
	g.result = g.Pos.Sub(g.from).Len()
	g.left -= g.result
	return g.plan == planWalk && g.left > ground.Slack && g.result >= ground.Slack
}
