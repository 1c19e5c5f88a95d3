package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// award is damage that earns XP, counted before any protection.
type award struct {
	to     *gladiator
	damage float64
}

// mostXP keeps XP within an int on every CPU, whatever the settings.
const mostXP = 1e9

// xpToLeave returns the XP that a level takes.
func (r *rules) xpToLeave(level int) int {
	xp := r.firstLevelXP
	for range level - 1 {
		xp = float64(xp * r.xpGrowth)
	}
	return int(min(xp+ground.Dust, mostXP+1))
}

func (m *match) awardXP() {
	for _, a := range m.awards {
		g := a.to
		if g.deathTick != 0 {
			continue
		}
		earned := float64(100*a.damage)/m.rules.xpDivisor.At(g.level) + 0.5 + ground.Dust
		g.xp = int(min(float64(g.xp)+earned, mostXP))
		if g.xp >= g.xpNeeded {
			m.levelUp(g)
		}
	}
	m.awards = m.awards[:0]
}

func (m *match) levelUp(g *gladiator) {
	restored := m.rules.levelRestores.At(g.level)
	g.hp, g.ap = min(g.hp+restored, g.maxHP), min(g.ap+restored, g.maxAP)
	g.level++
	g.xp, g.xpNeeded = g.xp-g.xpNeeded, m.rules.xpToLeave(g.level)
	g.unspent += m.rules.pointsPerLevel
	m.ReportLevel(&g.Body, g.level, "")
	g.spendOnFavourite()
}

// upgrade spends up to so many points in the Decide stage, which hides that from
// the others. It reports whether there were any.
func (g *gladiator) upgrade(a ground.Attribute, points int) bool {
	points = min(points, g.unspent)
	if points <= 0 {
		return false
	}
	g.beforeUpgrade = g.appearance()
	g.match.upgraded |= g.Bit()
	g.spend(a, points)
	return true
}

func (g *gladiator) spend(a ground.Attribute, points int) {
	g.unspent -= points
	g.raise(a, points)
}

func (g *gladiator) raise(a ground.Attribute, points int) {
	if points > 0 {
		g.points[a] += points
		g.derive()
		g.match.reportUpgrade(g, a, points)
	}
}

// appearance returns what others sense of it.
func (g *gladiator) appearance() appearance {
	if g.match.upgraded.Has(&g.Body) {
		return g.beforeUpgrade
	}
	return appearance{g.hp, g.maxHP, g.walk}
}

// UnspentPoints serves engine.Spender.
func (g *gladiator) UnspentPoints() int { return g.unspent }

func upgradeFunc(a ground.Attribute, alias string) engine.Func {
	return engine.Func{
		Name: "upgrade" + a.String(), Aliases: []string{alias}, Group: groupUpgrades, Kind: engine.Gauge, Params: amount, Result: engine.Bool,
		Help: upgradeHelp.With(a),
		Run: func(p engine.Player, c *engine.Call) {
			c.Changes = me(p).unspent > 0
			if c.Commits() {
				c.ReturnBool(me(p).upgrade(a, int(c.Args[0])))
			}
		},
	}
}
