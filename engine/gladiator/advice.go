package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// WhyNothing says why decide refused an ability.
func (g *gladiator) WhyNothing(f *engine.Func, c *engine.Call) *message.Key {
	switch {
	case f.Kind != engine.Action || c.Acted || c.Note != nil:
		return nil
	case (f.Name == "charge" || f.Name == "assassinate") && g.lock == nil:
		return noLock
	}
	return engine.TooLittleAP
}

// UnspentPoints counts the points that setup did not use. They cannot be spent later.
func (g *gladiator) UnspentPoints() int {
	unspent := g.rules.setupPoints
	for _, points := range g.points {
		unspent -= points
	}
	return max(unspent, 0)
}
