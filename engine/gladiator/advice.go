package gladiator

import "github.com/gladcode-arena/gladcode/engine"

// WhyNothing explains the abilities that decide turns down.
func (g *gladiator) WhyNothing(f *engine.Func, c *engine.Call) string {
	switch {
	case f.Kind != engine.Action || c.Acted || c.Note != "":
		return ""
	case (f.Name == "charge" || f.Name == "assassinate") && g.lock == nil:
		return "no locked target"
	}
	return "too little AP"
}

// UnspentPoints counts what setup left. Levels do not give that back.
func (g *gladiator) UnspentPoints() int {
	unspent := g.rules.setupPoints
	for _, points := range g.points {
		unspent -= points
	}
	return max(unspent, 0)
}
