package sandbox

import "iter"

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
	r := &run{director: director}
	var idle []*coroutine
	for r.beginTurn(); r.next != nil; {
		c := r.next.waitingOn
		if last := len(idle) - 1; c == nil && last >= 0 {
			c, idle = idle[last], idle[:last]
		} else if c == nil {
			c = newCoroutine()
		}
		c.run = r
		if waiting, _ := c.resume(); waiting != nil {
			director.Turned(waiting.turnFuel, nil)
			r.beginTurn()
		} else {
			idle = append(idle, c)
		}
	}
	for _, c := range idle {
		c.stop()
	}
}

// run is the state of one call of Run.
type run struct {
	director Director
	// next is whose turn has begun, or nil at the end.
	next *Guest
}

func (r *run) beginTurn() {
	g, tick := r.director.Next()
	if r.next = g; g != nil {
		g.tick = tick
		g.fillTank()
	}
}

// coroutine is a stack on which turns are played, one after another. Any program may have to wait
// in the host: when its fuel runs out, or at an action where it cannot pause (see [meter.Pausing]).
// It then keeps the coroutine that it was running on, and the other turns go on on another.
type coroutine struct {
	// run is the last to resume it. A guest may wait from one Run to another.
	run *run
	// yield passes to resume the guest that now waits, or nil if the coroutine is idle.
	resume func() (*Guest, bool)
	yield  func(*Guest) bool
	stop   func()
}

func newCoroutine() *coroutine {
	c := &coroutine{}
	c.resume, c.stop = iter.Pull(func(yield func(*Guest) bool) {
		for c.yield = yield; c.playTurns() && yield(nil); {
		}
	})
	return c
}

// playTurns goes on until the next turn needs another coroutine, or none is left.
// It reports false if a guest was closed as it waited on this one.
func (c *coroutine) playTurns() bool {
	for g := c.run.next; g != nil && g.waitingOn == nil; g = c.run.next {
		g.runningOn = c
		switch fault := g.turn(); fault {
		case nil:
			c.run.director.Turned(g.turnFuel, nil)
		case errClosed:
			return false
		default:
			c.run.director.Turned(0, fault)
		}
		c.run.beginTurn()
	}
	return true
}
