package gladiator

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

// sight returns the enemies that g sees. The world stands still while programs
// decide, so one look serves the whole tick.
func (g *gladiator) sight() group {
	if m := g.match; m != nil && g.seenTick != m.tick {
		g.seen, g.seenTick = m.enemiesIn(&g.rules.vision, g)&^m.hidden, m.tick
	}
	return g.seen
}

func (g *gladiator) sees(enemy *gladiator) bool {
	return g.rules.vision.catch(g, enemy.alone()&g.match.living&^g.match.hidden) != 0
}

// measure is how a finder scores an enemy: the weights of its hp and its squared distance.
type measure struct {
	hp, distanceSq float64
}

var lowestHP, highestHP, closest, farthest = measure{hp: -1}, measure{hp: 1}, measure{distanceSq: -1}, measure{distanceSq: 1}

// find returns the best enemy in sight, or nil. Ties go to the nearest, then by start place.
func (g *gladiator) find(by measure) (best *gladiator) {
	bestScore, bestDistanceSq := math.Inf(-1), 0.0
	for enemy := range g.match.each(g.sight()) {
		distanceSq := enemy.pos.Sub(g.pos).LenSq()
		score := float64(by.hp*enemy.hp) + float64(by.distanceSq*distanceSq)
		if score > bestScore || score == bestScore && distanceSq < bestDistanceSq {
			best, bestScore, bestDistanceSq = enemy, score, distanceSq
		}
	}
	return best
}

// targetAt returns the enemy in sight that is nearest a point and close enough to it, or nil.
func (g *gladiator) targetAt(point vec) (target *gladiator) {
	nearestSq := math.Inf(1)
	for enemy := range g.match.each(g.sight()) {
		if offset := enemy.pos.Sub(point); within(offset, g.rules.targetRadius) && offset.LenSq() < nearestSq {
			target, nearestSq = enemy, offset.LenSq()
		}
	}
	return target
}

// lockedTarget returns the locked enemy, or drops the lock if it is out of sight.
func (g *gladiator) lockedTarget() *gladiator {
	if g.lock != nil && !g.sees(g.lock) {
		g.lock = nil
	}
	return g.lock
}

// excelsIn reports whether one attribute is strictly the highest.
func (g *gladiator) excelsIn(a attribute) bool {
	return g.points[a] > max(g.points[(a+1)%attributes], g.points[(a+2)%attributes])
}

// pointOf returns a call's first two arguments.
func pointOf(c *engine.Call) vec { return vec{X: c.Args[0], Y: c.Args[1]} }

// usable reports whether a number is a finite f32, and so safe to square.
func usable(number float64) bool { return math.Abs(number) <= math.MaxFloat32 }

func usablePoint(point vec) bool { return usable(point.X) && usable(point.Y) }

// returnAngle keeps an angle below 360 even once it is rounded to f32.
func returnAngle(c *engine.Call, degrees float64) {
	if float32(degrees) >= 360 {
		degrees = 0
	}
	c.Result = degrees
}

// returnPosition gives a gladiator's position, or leaves x and y alone for nil.
func returnPosition(c *engine.Call, g *gladiator) {
	c.ReturnBool(g != nil)
	if g != nil {
		c.Args[0], c.Args[1], c.Wrote = g.pos.X, g.pos.Y, true
	}
}

func me(p engine.Player) *gladiator { return p.(*gladiator) }

func getMyX(p engine.Player, c *engine.Call)       { c.Result = me(p).pos.X }
func getMyY(p engine.Player, c *engine.Call)       { c.Result = me(p).pos.Y }
func getMyCoords(p engine.Player, c *engine.Call)  { returnPosition(c, me(p)) }
func getMyHp(p engine.Player, c *engine.Call)      { c.Result = me(p).hp }
func getMyAp(p engine.Player, c *engine.Call)      { c.Result = me(p).ap }
func getMySpeed(p engine.Player, c *engine.Call)   { c.Result = me(p).speed() }
func getMyHeading(p engine.Player, c *engine.Call) { returnAngle(c, me(p).facing.heading()) }

func whereThatCameFrom(p engine.Player, c *engine.Call) { returnAngle(c, me(p).hitFrom.heading()) }
func getBlockTimeLeft(p engine.Player, c *engine.Call)  { c.Result = engine.Seconds(me(p).block.ticks) }
func getAmbushTimeLeft(p engine.Player, c *engine.Call) {
	c.Result = engine.Seconds(me(p).invisible.ticks)
}
func howManyEnemies(p engine.Player, c *engine.Call) { c.Result = float64(me(p).sight().count()) }

func getMy(a attribute) handler {
	return func(p engine.Player, c *engine.Call) { c.Result = float64(me(p).points[a]) }
}

func finder(by measure) handler {
	return func(p engine.Player, c *engine.Call) { returnPosition(c, me(p).find(by)) }
}

func doYouSeeMe(p engine.Player, c *engine.Call) {
	target := me(p).targetAt(pointOf(c))
	c.ReturnBool(target != nil && target.sees(me(p)))
}

func getEnemyHealth(p engine.Player, c *engine.Call) {
	if target := me(p).targetAt(pointOf(c)); target != nil {
		c.Result = target.hp / target.maxHP
	}
}

func areYouBestAt(a attribute) handler {
	return func(p engine.Player, c *engine.Call) {
		target := me(p).targetAt(pointOf(c))
		c.ReturnBool(target != nil && target.excelsIn(a))
	}
}

func lockOnTarget(p engine.Player, c *engine.Call) {
	if target := me(p).targetAt(pointOf(c)); target != nil {
		me(p).lock = target
		c.ReturnBool(true)
	}
}

func isLockedTargetVisible(p engine.Player, c *engine.Call) {
	c.ReturnBool(me(p).lockedTarget() != nil)
}
func getLockedTargetCoords(p engine.Player, c *engine.Call) { returnPosition(c, me(p).lockedTarget()) }

func getLockedTargetSpeed(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(); target != nil {
		c.Result = target.speed()
	}
}

func getLockedTargetHeading(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(); target != nil {
		returnAngle(c, target.facing.heading())
	}
}

func getLockedTargetRelativeHeading(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(); target != nil {
		returnAngle(c, engine.Wrap(target.facing.heading()-me(p).facing.heading()))
	}
}

func getDist(p engine.Player, c *engine.Call) {
	if point := pointOf(c); usablePoint(point) {
		c.Result = min(point.Sub(me(p).pos).Len(), math.MaxFloat32)
	}
}

func getAngle(p engine.Player, c *engine.Call) {
	if point := pointOf(c); usablePoint(point) {
		way := me(p).bearingTo(point)
		returnAngle(c, way.heading())
	}
}
