package engine

// Leaver is a Match that a network client can walk out of.
type Leaver interface {
	// Leave takes a seat out on the tick in play. Call it at any time before
	// that tick's Step. What it means for the others is the game's rule.
	Leave(seat int)
}

// Joiner is a Match that takes new seats while it runs. Its Header may be asked
// at any time, and covers every seat so far. A late seat has no log rows before
// its first tick.
type Joiner interface {
	// Join gives a ready player the next seat, or returns false when there is
	// no room. Call it between ticks: after AppendFrame and before Next.
	Join(Player) (seat int, ok bool)
}
