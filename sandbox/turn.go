package sandbox

import (
	"errors"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// turns is a guest's progress through the game.
type turns struct {
	context guestContext
	tick    int
	tank
	backlog backlog
	// allowance is this turn's fuel, and roundFuel what is left for the round.
	allowance, roundFuel int64
	// acted says whether this call of loop has acted.
	acted bool
	// stalls counts the turns in a row that ran out of fuel.
	stalls int
	// stalledOnReserve says that the round's fuel was gone before the first of them.
	stalledOnReserve bool
	// bytesBeforeStalls is the size of the memory at the first of them.
	bytesBeforeStalls int
	// turnFuel is the fuel of the last turn that ended.
	turnFuel int
	// pendingFault is a fault that waits until the backlog has been played.
	pendingFault *Fault

	runningOn, suspendedOn *coroutine
	// closing says that Close was called when suspendedOn could not be stopped. That coroutine finishes the job.
	closing bool
}

// errClosed unwinds a guest that is closed while it waits.
var errClosed = &Fault{Cause: stopped.With()}

// turn calls loop until the turn that has begun ends. If the guest has to wait in
// mid-call, it is a later turn that ends here.
func (g *Guest) turn(c *coroutine) (fuel int, fault *Fault) {
	g.runningOn = c
	g.gauges.beginTurn(g.player)
	for g.pendingFault == nil {
		g.acted = false
		g.pendingFault = g.runEntry(entryLoop)
		if g.pendingFault == errClosed {
			break
		}
		if acted := g.playNoted(); acted {
			return g.turnFuel, nil
		}
		if !g.acted && g.pendingFault == nil {
			g.fuel, g.stalls = g.endTurn(g.fuel), 0
			return g.turnFuel, nil
		}
	}
	return 0, g.pendingFault
}

// shallowDepth is the call depth that an instance has until it asks for more.
const shallowDepth = 500

func (g *Guest) depth() int {
	if g.deep {
		return g.module.limits.CallDepth
	}
	return min(g.module.limits.CallDepth, shallowDepth)
}

// runEntry runs one of the program's functions.
func (g *Guest) runEntry(entry uint64) *Fault {
	g.stack[0], g.stack[1] = uint64(meter.New(g.fuel, g.depth())), entry
	if err := g.enter.CallWithStack(&g.context, g.stack[:]); err != nil {
		return g.failed(err)
	}
	g.stoppedAt(meter.Meter(g.stack[0]), g.stack[1:])
	return nil
}

// failed turns an error that came out of the program into its fault.
func (g *Guest) failed(err error) *Fault {
	switch {
	case errors.Is(err, errClosed):
		return errClosed
	case g.inGame:
		panic(err) // A bug of the game's must not pass for a forfeit.
	}
	// The program may have noted actions before it trapped. This fetches them.
	if again := g.runEntry(meter.NoEntry); again != nil {
		return again
	}
	return g.faultFrom(err)
}

// wait ends the turn in mid-call, with this much on the meter. It returns on the
// next turn, with what that adds.
func (g *Guest) wait(onMeter int64) (credit int64) {
	g.fuel = g.endTurn(onMeter)
	g.suspend()
	return g.fuel - onMeter
}

// suspend leaves the program in mid-call, and returns when a later turn needs it to run.
func (g *Guest) suspend() {
	g.suspendedOn, g.inGame = g.runningOn, true
	open := g.runningOn.playOthers(g)
	g.suspendedOn = nil
	if !open {
		panic(errClosed)
	}
	g.gauges.beginTurn(g.player)
	g.inGame = false
}

// stall ends the turn of a program that has no fuel left, and stops the program if that goes on too long.
func (g *Guest) stall(onMeter int64) (credit int64) {
	if !g.ready {
		panic(g.outOfSetupFuel())
	}
	if g.stalls == 0 {
		g.stalledOnReserve = g.allowance < int64(g.module.limits.FuelPerTick)
		g.bytesBeforeStalls = g.MemoryBytes()
	}
	g.stalls++
	switch {
	case g.stalls < g.module.limits.StalledTicks:
	case g.stalledOnReserve:
		trap(spentRoundFuel, wording.Count(g.stalls, "tick"))
	case g.hasRuntime() && g.MemoryBytes() > 2*g.bytesBeforeStalls:
		// An interpreter fills memory so slowly that its fuel ends first.
		trap(stalledGrowing, wording.Count(g.stalls, "tick"))
	default:
		trap(stalled, wording.Count(g.stalls, "tick"))
	}
	return g.wait(onMeter)
}
