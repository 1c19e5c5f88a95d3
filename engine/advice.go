package engine

import "github.com/gladcode-arena/gladcode/engine/message"

// Explainer is a Player that can tell why a call did nothing, where the rules let
// it fail without a Note. Only traces ask, so that matches pay nothing for it.
type Explainer interface {
	// WhyNothing is asked just after the call was served, and has no effects. It is
	// nil if the call did something.
	WhyNothing(f *Func, c *Call) *message.Key
}

// Spender is a Player with points to put into its attributes.
type Spender interface {
	// UnspentPoints counts the points that it has not spent. Ask only once its setup is over.
	UnspentPoints() int
}
