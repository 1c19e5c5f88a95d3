package gladiator

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// sight returns the enemies that g sees. The world stands still while programs
// decide, so one look serves the whole tick.
func (g *gladiator) sight() group {
	if m := g.match; g.seenTick != m.tick {
		g.seen, g.seenTick = m.Inside(&g.rules.vision, &g.Body)&^m.hidden, m.tick
	}
	return g.seen
}

func (g *gladiator) sees(enemy *gladiator) bool {
	return (g.match.Alive &^ g.match.hidden).Has(&enemy.Body) && g.rules.vision.Holds(&g.Body, enemy.Pos)
}

// find returns the best enemy in sight, or nil. Ties go to the nearest, then by start place.
func (g *gladiator) find(by ground.Measure) (best *gladiator) {
	search := ground.Search{By: by}
	for enemy := range g.match.each(g.sight()) {
		if search.Improves(enemy.hp, enemy.Pos.Sub(g.Pos)) {
			best = enemy
		}
	}
	return best
}

// targetAt returns the enemy in sight that is nearest a point and close enough to it, or nil.
func (g *gladiator) targetAt(point vec) (target *gladiator) {
	nearestSq := math.Inf(1)
	for enemy := range g.match.each(g.sight()) {
		if offset := enemy.Pos.Sub(point); ground.Within(offset, g.rules.targetRadius) && offset.LenSq() < nearestSq {
			target, nearestSq = enemy, offset.LenSq()
		}
	}
	return target
}

// lockedTarget returns the locked enemy or nil. If that is out of sight, the lock is dropped,
// unless the sandbox is only asking ahead of the program (see Call.Peeking).
func (g *gladiator) lockedTarget(c *engine.Call) *gladiator {
	c.Changes = g.lock != nil && !g.sight().Has(&g.lock.Body)
	if c.Commits() {
		g.lock = nil
	}
	return g.lock
}

// excelsIn reports whether one attribute is strictly the highest.
func (g *gladiator) excelsIn(a ground.Attribute) bool {
	return g.points[a] > max(g.points[(a+1)%ground.Attributes], g.points[(a+2)%ground.Attributes])
}

// returnPosition gives a gladiator's position, or leaves x and y alone for nil.
func returnPosition(c *engine.Call, g *gladiator) {
	c.ReturnBool(g != nil)
	if g != nil {
		c.Args[0], c.Args[1], c.Wrote = g.Pos.X, g.Pos.Y, true
	}
}

func me(p engine.Player) *gladiator { return p.(*gladiator) }

func getMyX(p engine.Player, c *engine.Call)      { c.Result = me(p).Pos.X }
func getMyY(p engine.Player, c *engine.Call)      { c.Result = me(p).Pos.Y }
func getMyCoords(p engine.Player, c *engine.Call) { returnPosition(c, me(p)) }
func getMyHp(p engine.Player, c *engine.Call)     { c.Result = me(p).hp }
func getMyAp(p engine.Player, c *engine.Call)     { c.Result = me(p).ap }
func getMySpeed(p engine.Player, c *engine.Call)  { c.Result = me(p).speed() }
func getMyHeading(p engine.Player, c *engine.Call) {
	c.Result = ground.ForProgram(me(p).Facing.Degrees())
}

func whereThatCameFrom(p engine.Player, c *engine.Call) {
	c.Result = ground.ForProgram(me(p).hitFrom.Degrees())
}
func getBlockTimeLeft(p engine.Player, c *engine.Call) { c.Result = engine.Seconds(me(p).Block.Ticks) }
func getAmbushTimeLeft(p engine.Player, c *engine.Call) {
	c.Result = engine.Seconds(me(p).Invisible.Ticks)
}
func howManyEnemies(p engine.Player, c *engine.Call) { c.Result = float64(me(p).sight().Count()) }

func getMy(a ground.Attribute) handler {
	return func(p engine.Player, c *engine.Call) { c.Result = float64(me(p).points[a]) }
}

func finder(by ground.Measure) handler {
	return func(p engine.Player, c *engine.Call) { returnPosition(c, me(p).find(by)) }
}

func doYouSeeMe(p engine.Player, c *engine.Call) {
	target := me(p).targetAt(ground.PointOf(c))
	c.ReturnBool(target != nil && target.sees(me(p)))
}

func getEnemyHealth(p engine.Player, c *engine.Call) {
	if target := me(p).targetAt(ground.PointOf(c)); target != nil {
		c.Result = target.hp / target.maxHP
	}
}

func areYouBestAt(a ground.Attribute) handler {
	return func(p engine.Player, c *engine.Call) {
		target := me(p).targetAt(ground.PointOf(c))
		c.ReturnBool(target != nil && target.excelsIn(a))
	}
}

func lockOnTarget(p engine.Player, c *engine.Call) {
	if target := me(p).targetAt(ground.PointOf(c)); target != nil {
		c.Result, c.Changes = 1, target != me(p).lock
		if c.Commits() {
			me(p).lock = target
		}
	}
}

func isLockedTargetVisible(p engine.Player, c *engine.Call) {
	c.ReturnBool(me(p).lockedTarget(c) != nil)
}
func getLockedTargetCoords(p engine.Player, c *engine.Call) { returnPosition(c, me(p).lockedTarget(c)) }

func getLockedTargetSpeed(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(c); target != nil {
		c.Result = target.speed()
	}
}

func getLockedTargetHeading(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(c); target != nil {
		c.Result = ground.ForProgram(target.Facing.Degrees())
	}
}

func getLockedTargetRelativeHeading(p engine.Player, c *engine.Call) {
	if target := me(p).lockedTarget(c); target != nil {
		c.Result = ground.ForProgram(engine.Wrap(target.Facing.Degrees() - me(p).Facing.Degrees()))
	}
}

func getDist(p engine.Player, c *engine.Call) {
	if point := ground.PointOf(c); ground.Usable(point) {
		c.Result = min(point.Sub(me(p).Pos).Len(), math.MaxFloat32)
	}
}

func getAngle(p engine.Player, c *engine.Call) {
	if point := ground.PointOf(c); ground.Usable(point) {
		way := me(p).bearingTo(point)
		c.Result = ground.ForProgram(way.Degrees())
	}
}
