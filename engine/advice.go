package engine

// Explainer is a Player that can tell why a call did nothing, where the rules let
// it fail without a Note. Only traces ask, so that matches pay nothing for it.
type Explainer interface {
	// WhyNothing is asked just after the call was served, and has no effects. It is
	// empty if the call did something.
	WhyNothing(f *Func, c *Call) string
}

// DidNothing words a function's name and an Explainer's cause.
const DidNothing = "%s: %s, so the call did nothing"

// Spender is a Player with points to put into its attributes.
type Spender interface {
	// UnspentPoints counts those that it has not, from the end of its setup on.
	UnspentPoints() int
}
