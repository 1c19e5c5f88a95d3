package gladiator2

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// sight returns the enemies that g sees. The world stands still while programs
// decide, so one look serves the whole tick.
func (g *gladiator) sight() group {
	if m := g.match; m != nil && g.seenTick != m.tick {
		g.seen, g.seenTick = m.Inside(&g.rules.vision, &g.Body)&^m.hidden, m.tick
	}
	return g.seen
}

// faces reports whether another is in its range and arc of vision, visible or not.
func (g *gladiator) faces(other *gladiator) bool { return g.rules.vision.Holds(&g.Body, other.Pos) }

// find returns the best enemy in sight, or nil.
func (g *gladiator) find(by ground.Measure) (best *gladiator) {
	seen := g.sight()
	if seen == 0 {
		return nil
	}
	search := ground.Search{By: by}
	for enemy := range g.match.each(seen) {
		if search.Improves(enemy.appearance().hp, enemy.Pos.Sub(g.Pos)) {
			best = enemy
		}
	}
	return best
}

// target returns the locked enemy or nil. If that is out of sight, and the sandbox is not just
// asking ahead of the program (see Call.Peeking), it drops the lock. Death does not.
func (g *gladiator) target(c *engine.Call) *gladiator {
	c.Changes = g.lock != nil && (g.lock.Invisible.Active() || !g.faces(g.lock))
	if c.Commits() {
		g.lock = nil
	}
	return g.lock
}

// finder makes the API row of a function that locks an enemy.
func finder(name, alias string, by ground.Measure, help message.Message) engine.Func {
	return gauge(groupEnemies, name, alias, engine.Bool, func(p engine.Player, c *engine.Call) {
		g := me(p)
		if found := g.find(by); found != nil {
			c.Result, c.Changes = 1, found != g.lock
			if c.Commits() {
				g.lock = found
			}
		}
	}, help)
}

// targetSense makes the API row of a function that checks the lock, and gives none without a target.
func targetSense(name, alias string, result engine.Type, none float64, read func(g, target *gladiator) float64, help message.Message) engine.Func {
	return gauge(groupTarget, name, alias, result, func(p engine.Player, c *engine.Call) {
		c.Result = none
		if target := me(p).target(c); target != nil {
			c.Result = read(me(p), target)
		}
	}, help)
}

func isTargetVisible(_, _ *gladiator) float64 { return 1 }
func targetX(_, t *gladiator) float64         { return t.Pos.X }
func targetY(_, t *gladiator) float64         { return t.Pos.Y }
func targetHead(_, t *gladiator) float64      { return ground.ForProgram(t.Facing.Degrees()) }
func targetSpeed(_, t *gladiator) float64     { return t.Speed(t.appearance().walk) }
func distToTarget(g, t *gladiator) float64    { return t.Pos.Sub(g.Pos).Len() }
func targetHealth(_, t *gladiator) float64    { return t.appearance().hp / t.appearance().maxHP }
func doYouSeeMe(g, t *gladiator) float64      { return boolean(t.faces(g)) }
func isStunned(_, t *gladiator) float64       { return boolean(t.Stun.Active()) }
func isBurning(_, t *gladiator) float64       { return boolean(t.Burn.Active()) }
func isProtected(_, t *gladiator) float64     { return boolean(t.Block.Active()) }
func isRunning(_, t *gladiator) float64       { return boolean(t.Speed(1) > 1) }
func isSlowed(_, t *gladiator) float64        { return boolean(t.Speed(1) < 1) }

func howManyEnemies(p engine.Player, c *engine.Call) { c.Result = float64(me(p).sight().Count()) }

func getAttribute(a ground.Attribute) handler {
	return func(p engine.Player, c *engine.Call) { c.Result = float64(me(p).pointsAsKnown(me(p).points[a])) }
}

func getLvl(p engine.Player, c *engine.Call)   { c.Result = float64(me(p).level) }
func getX(p engine.Player, c *engine.Call)     { c.Result = me(p).Pos.X }
func getY(p engine.Player, c *engine.Call)     { c.Result = me(p).Pos.Y }
func getHead(p engine.Player, c *engine.Call)  { c.Result = ground.ForProgram(me(p).Facing.Degrees()) }
func getHp(p engine.Player, c *engine.Call)    { c.Result = me(p).hp }
func getAp(p engine.Player, c *engine.Call)    { c.Result = me(p).ap }
func getSpeed(p engine.Player, c *engine.Call) { c.Result = me(p).speed() }

// clock returns the ticks that are complete.
func (g *gladiator) clock() int {
	if g.match == nil {
		return 0
	}
	return g.match.tick - 1
}

func getSimTime(p engine.Player, c *engine.Call) { c.Result = engine.Seconds(me(p).clock()) }

func getHit(p engine.Player, c *engine.Call) {
	c.ReturnBool(me(p).wasHit)
	c.Changes = me(p).wasHit
	if c.Commits() {
		me(p).wasHit = false
	}
}

// neverHitSeconds is what getLastHitTime starts from.
const neverHitSeconds = 999

func getLastHitTime(p engine.Player, c *engine.Call) {
	g := me(p)
	c.Result = neverHitSeconds + engine.Seconds(g.clock())
	if g.feltTick != 0 {
		c.Result = engine.Seconds(g.match.tick - g.feltTick)
	}
}

func getLastHitAngle(p engine.Player, c *engine.Call) {
	c.Result = ground.ForProgram(me(p).hitFrom.Degrees())
}

// secondsLeft leaves out the ticks that a modifier works for beyond its timer.
func secondsLeft(m ground.Modifier, surplusTicks int) float64 {
	return engine.Seconds(max(m.Ticks-surplusTicks, 0))
}

func getBlockTimeLeft(p engine.Player, c *engine.Call) { c.Result = secondsLeft(me(p).Block, 1) }
func getBurnTimeLeft(p engine.Player, c *engine.Call)  { c.Result = secondsLeft(me(p).Burn, 1) }

func getAmbushTimeLeft(p engine.Player, c *engine.Call) {
	g := me(p)
	c.Result = g.ambushAsKnown(secondsLeft(g.Invisible, g.hiddenSurplus))
}

// noTargetPaces is the distance to the coordinates of no target, which are -1.
const noTargetPaces = 9999

func getDist(p engine.Player, c *engine.Call) {
	switch point := ground.PointOf(c); {
	case point.X == -1 || point.Y == -1:
		c.Result = noTargetPaces
	case ground.Usable(point):
		c.Result = min(point.Sub(me(p).Pos).Len(), math.MaxFloat32)
	}
}

func getAngle(p engine.Player, c *engine.Call) {
	if point := ground.PointOf(c); ground.Usable(point) {
		way := me(p).bearingTo(point)
		c.Result = ground.ForProgram(way.Degrees())
	}
}

func (g *gladiator) safeRadius() float64 { return g.rules.safeRadius(g.clock()) }

func getSafeRadius(p engine.Player, c *engine.Call) { c.Result = me(p).safeRadius() }
func isSafeHere(p engine.Player, c *engine.Call)    { c.ReturnBool(safe(me(p).Pos, me(p).safeRadius())) }
func isSafeThere(p engine.Player, c *engine.Call) {
	c.ReturnBool(safe(ground.PointOf(c), me(p).safeRadius()))
}
