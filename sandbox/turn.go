package sandbox

import (
	"errors"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// turns is a guest's progress through the game.
//
// Unless it is traced, a program does not wait in an action: it notes the action
// and runs ahead, and most often loop returns before it needs the host again. What
// it did meanwhile belongs to the turn on which the action returns. So the fuel
// is carried over, and so is a trap.
type turns struct {
	context guestContext
	tick    int
	tank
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
	// pendingFault is a fault that waits for the next turn.
	pendingFault *Fault

	runningOn, suspendedOn *coroutine
}

// errClosed unwinds a guest that is closed while it waits.
var errClosed = &Fault{Cause: "was stopped"}

// turn calls loop until the turn ends. If the guest has to wait in mid-call, it
// is a later turn that ends here.
func (g *Guest) turn(c *coroutine) (fuel int, fault *Fault) {
	if g.pendingFault != nil {
		return 0, g.pendingFault
	}
	g.runningOn = c
	g.beginTurn()
	for {
		g.acted = false
		fault := g.runEntry(entryLoop)
		if fault == errClosed {
			return 0, fault
		}
		const noted, notedMeter, notedArgs = 1, 2, 3
		if index := g.stack[noted]; index != 0 {
			g.callAPI(g.module.imports[index-1].api, g.stack[notedArgs:])
			if g.call.Acted {
				atAction := meter.Meter(g.stack[notedMeter]).Fuel()
				g.endTurn(atAction)
				g.fuel, g.stalls, g.pendingFault = g.fuel-atAction, 0, fault
				return g.turnFuel, nil
			}
		}
		if fault != nil {
			g.pendingFault = fault
			return 0, fault
		}
		if !g.acted {
			g.fuel, g.stalls = g.endTurn(g.fuel), 0
			return g.turnFuel, nil
		}
	}
}

func (g *Guest) beginTurn() {
	g.tick = g.runningOn.tick
	g.fillTank()
	g.gauges.beginTurn(g.player)
}

// shallowDepth is the call depth that an instance has until it asks for more.
const shallowDepth = 500

func (g *Guest) depth() int {
	if g.deep {
		return g.module.limits.CallDepth
	}
	return min(g.module.limits.CallDepth, shallowDepth)
}

// runEntry runs one of the program's functions, and leaves on the stack what enter returns.
func (g *Guest) runEntry(entry uint64) *Fault {
	g.stack[0], g.stack[1] = uint64(meter.New(g.fuel, g.depth())), entry
	if err := g.enter.CallWithStack(&g.context, g.stack[:]); err != nil {
		return g.failed(err)
	}
	g.fuel = meter.Meter(g.stack[0]).Fuel()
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
	// The program may have noted an action before it trapped. This fetches it.
	if again := g.runEntry(meter.NoEntry); again != nil {
		return again
	}
	return g.faultFrom(err)
}

// wait ends the turn in mid-call, with this much on the meter. It returns on the
// next turn, with what that adds.
func (g *Guest) wait(onMeter int64) (credit int64) {
	overdraft := g.endTurn(onMeter)
	g.suspendedOn = g.runningOn
	resumed := g.runningOn.yield(struct{}{})
	g.suspendedOn = nil
	if !resumed {
		panic(errClosed)
	}
	g.fuel = overdraft
	g.beginTurn()
	return g.fuel - onMeter
}

// stall is wait for a program that has no fuel left.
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
		trap("used up the round's fuel, and then ran out for %s in a row", wording.Count(g.stalls, "tick"))
	case g.hasRuntime() && g.MemoryBytes() > 2*g.bytesBeforeStalls:
		// An interpreter fills memory so slowly that its fuel ends first.
		trap("ran out of fuel for %s in a row as its memory grew (a list that grows without end?)", wording.Count(g.stalls, "tick"))
	default:
		trap("ran out of fuel for %s in a row (an endless loop?)", wording.Count(g.stalls, "tick"))
	}
	return g.wait(onMeter)
}
