package sandbox

import (
	"iter"
	"slices"
	"sync"
)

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
//
// Most turns are plain calls, one after another on the same coroutine. Only when
// a guest has to wait in mid-call does that coroutine stay with it, and another
// takes over.
func Run(director Director) {
	next := nextToRun(director)
	if next == nil {
		return
	}
	pool := &next.module.sandbox.coroutines
	idle := pool.take()
	for next != nil {
		c := next.suspendedOn
		switch last := len(idle) - 1; {
		case c != nil:
		case last >= 0:
			c, idle = idle[last], idle[:last]
		default:
			c = newCoroutine()
		}
		c.director, c.guest = director, next
		c.resume()
		if c.guest != nil && c.guest.suspendedOn == c {
			director.Turned(c.guest.turnFuel, nil)
			next = nextToRun(director)
		} else {
			next = c.guest
			c.director, c.guest, idle = nil, nil, append(idle, c)
		}
	}
	pool.put(idle)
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

// coroutine is a stack on which guests can wait.
type coroutine struct {
	director Director
	// guest is whose turn it is. When the coroutine yields, that guest either
	// waits on it, waits on another, or is nil at the end.
	guest *Guest

	resume func() (struct{}, bool)
	yield  func(struct{}) bool
	stop   func()
}

func newCoroutine() *coroutine {
	c := &coroutine{}
	c.resume, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		c.yield = yield
		for {
			if stopped := c.playTurns(); stopped {
				return
			}
			if resumed := yield(struct{}{}); !resumed {
				return
			}
		}
	})
	return c
}

// playTurns goes on while turns need no other coroutine. It reports whether it
// was stopped with a guest waiting on it.
func (c *coroutine) playTurns() (stopped bool) {
	for g := c.guest; g != nil && g.suspendedOn == nil; g = c.guest {
		fuel, fault := g.turn(c)
		if fault == errClosed {
			return true
		}
		c.director.Turned(fuel, fault)
		c.guest = nextToRun(c.director)
	}
	return false
}

// coroutines keeps idle coroutines, whose stacks have grown, from Run to Run.
type coroutines struct {
	mutex sync.Mutex
	// sets has what each finished Run left, so it is no longer than the most Runs at once.
	sets [][]*coroutine
}

func (p *coroutines) take() (idle []*coroutine) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.sets) - 1; last >= 0 {
		idle, p.sets = p.sets[last], p.sets[:last]
	}
	return idle
}

func (p *coroutines) put(idle []*coroutine) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.sets = append(p.sets, idle)
}

func (p *coroutines) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, c := range slices.Concat(p.sets...) {
		c.stop()
	}
	p.sets = nil
}
