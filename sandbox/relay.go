package sandbox

import (
	"iter"
	"sync"
)

// relay plays the turns of one call of Run, on coroutines.
//
// A program that calls an action must wait, in the middle of its loop, for its next turn. So
// it needs a stack of its own, and keeps the coroutine on which it was running. Turns that
// need no such wait are plain calls, one after another on one coroutine.
//
// A switch between coroutines is slow. So a coroutine whose program waits does not switch back
// to Run, which would then switch to the next one: it asks the director for the next turn
// and resumes that turn's coroutine itself. The coroutines thus form a chain, each resumed by the one
// before. One yields only when the next turn belongs earlier in the chain, or no turn is left.
type relay struct {
	director Director
	// next is whose turn has begun, or nil at the end.
	next *Guest
	idle []*coroutine
}

// turned reports the end of a turn to the director, and asks it for the next.
func (r *relay) turned(fuel int, fault *Fault) {
	r.director.Turned(fuel, fault)
	r.next = nextToRun(r.director)
}

// resumeNext lets the next guest play, on the coroutine where it waits or else on an idle one.
func (r *relay) resumeNext() {
	c := r.next.suspendedOn
	switch last := len(r.idle) - 1; {
	case c != nil:
	case last >= 0:
		c, r.idle = r.idle[last], r.idle[:last]
	default:
		c = newCoroutine()
	}
	c.relay, c.resumed = r, true
	c.resume()
	c.resumed = false
}

// coroutine is a stack on which a guest can wait.
type coroutine struct {
	// relay is the last to resume it. A guest may wait from one Run to another.
	relay *relay
	// resumed says that it is running, or has resumed another that has not yielded yet.
	// Such a coroutine can be neither resumed nor stopped, only yielded to.
	resumed bool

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
			c.relay.idle = append(c.relay.idle, c)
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
	for g := c.relay.next; g != nil && g.suspendedOn == nil; g = c.relay.next {
		switch fuel, fault := g.turn(c); {
		case fault != errClosed:
			c.relay.turned(fuel, fault)
		case g.closing:
			g.Close() // Its call has unwound, and the coroutine plays on.
		default:
			return true
		}
	}
	return false
}

// playOthers ends the turn of the guest that waits on c, and returns when that guest is
// to run again. It reports false if the guest was closed instead.
func (c *coroutine) playOthers(g *Guest) (open bool) {
	r := c.relay
	r.turned(g.turnFuel, nil)
	for r.next != g {
		switch {
		case g.closing:
			return false
		case r.next == nil || r.next.suspendedOn != nil && r.next.suspendedOn.resumed:
			return c.yield(struct{}{})
		}
		r.resumeNext()
	}
	return true
}

// relays keeps idle coroutines, whose stacks have grown, from Run to Run.
type relays struct {
	mutex sync.Mutex
	// kept has what each finished Run left, so it is no longer than the most Runs at once.
	kept []*relay
}

func (p *relays) take() (r *relay) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	last := len(p.kept) - 1
	if last < 0 {
		return new(relay)
	}
	r, p.kept = p.kept[last], p.kept[:last]
	return r
}

func (p *relays) put(r *relay) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.kept = append(p.kept, r)
}

func (p *relays) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, r := range p.kept {
		for _, c := range r.idle {
			c.stop()
		}
	}
	p.kept = nil
}
