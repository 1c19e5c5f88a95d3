package sandbox

// Director decides whose turn it is.
type Director interface {
	// Next returns the guest to run and the tick in play, or nil at the end.
	Next() (guest *Guest, tick int)
	// Turned reports the end of that guest's turn: it began an action, idled,
	// ran out of fuel or, with a fault, forfeited and must not run again. A turn
	// that ends in a fault reports no fuel.
	Turned(fuel int, fault *Fault)
}

// Run plays turns until the director has no more. It calls the director's methods
// one at a time, but not always on the caller's goroutine. Guests keep their
// state, in mid-action too, for a later Run.
func Run(director Director) {
	next := nextToRun(director)
	if next == nil {
		return
	}
	pool := &next.module.sandbox.relays
	r := pool.take()
	r.director, r.next = director, next
	for r.next != nil {
		r.resumeNext()
	}
	r.director = nil
	pool.put(r)
}

// nextToRun begins turns until one needs its program to run, and returns that guest,
// or nil at the end. The others are spent on actions that their programs have noted.
func nextToRun(director Director) *Guest {
	for {
		g, tick := director.Next()
		if g == nil {
			return nil
		}
		g.tick = tick
		g.fillTank()
		if acted := g.playNoted(); !acted {
			return g
		}
		director.Turned(g.turnFuel, nil)
	}
}
