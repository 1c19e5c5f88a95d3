package sandbox

import (
	"errors"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// turns is a guest's progress through the game.
type turns struct {
	context guestContext
	tick    int
	tank
	// allowance is this turn's fuel, and roundFuel what is left for the round.
	allowance, roundFuel int64
	// stalls counts the turns in a row that ran out of fuel.
	stalls int
	// stalledOnReserve says that the round's fuel was gone before the first of them.
	stalledOnReserve bool
	// bytesBeforeStalls is the size of the memory at the first of them.
	bytesBeforeStalls int
	// turnFuel is the fuel of the last turn that ended.
	turnFuel int
	// lentFuel is 0 unless it is running ahead, and pendingFault is what it did then. See [Guest.runAhead].
	lentFuel     int64
	pendingFault *Fault
	// pausedAt is the action in whose call the program has left loop, to resume on its next turn, or nil.
	pausedAt *engine.Func
	// waitingOn is the coroutine on which it waits in the host, or nil.
	runningOn, waitingOn *coroutine
}

// errClosed is the panic that ends the call of a guest which is closed while it waits in the host.
var errClosed = &Fault{Cause: stopped.With()}

// turn runs the program until the turn that has begun ends. If the program waits in
// the host on the way, it is a later turn that ends here.
func (g *Guest) turn() *Fault {
	if g.pendingFault != nil {
		return g.pendingFault
	}
	g.gauges.fill(g.player)
	paused, outcome := meter.Meter(0), uint64(0)
	if f := g.pausedAt; f != nil {
		g.endAction(f)
		g.pausedAt, paused, outcome = nil, meter.Paused, meter.Acted|toBits(f.Result, g.call.Result)
	}
	for g.pausedAt == nil {
		if fault := g.runEntry(entryLoop, paused, outcome); g.lentFuel != 0 && fault != errClosed {
			g.pendingFault = fault
			return nil
		} else if fault != nil {
			return fault
		}
		if paused = meter.Meter(g.stack[0]) & meter.Paused; paused == 0 {
			break // It idles: loop has returned without acting.
		}
		f := g.module.imports[g.stack[1]].api
		g.call.Args[0], g.call.Args[1] = math.Float64frombits(g.stack[2]), math.Float64frombits(g.stack[3])
		g.serve(f)
		g.report(Called, f)
		if g.call.Acted {
			g.pausedAt = f
		} else {
			outcome = toBits(f.Result, g.call.Result)
		}
	}
	g.fuel, g.stalls = g.endTurn(g.fuel), 0
	return nil
}

// shallowDepth is the call depth that an instance gets at first. One that goes past it is
// given the rest of its limit, and marked as deep so that it is not kept as a spare.
const shallowDepth = 500

func (g *Guest) depth() int {
	if g.deep {
		return g.module.limits.CallDepth
	}
	return min(g.module.limits.CallDepth, shallowDepth)
}

// runEntry runs or resumes one of the program's functions, and leaves the results of [meter.EnterName] in g.stack.
func (g *Guest) runEntry(entry uint64, paused meter.Meter, outcome uint64) *Fault {
	g.stack[0], g.stack[1], g.stack[2] = uint64(meter.New(g.fuel, g.depth())|paused), entry, outcome
	err := g.enter.CallWithStack(&g.context, g.stack[:])
	switch {
	case err == nil:
		g.fuel = meter.Meter(g.stack[0]).Fuel()
		return nil
	case errors.Is(err, errClosed):
		return errClosed
	case g.inGame:
		panic(err) // A bug of the game's must not pass for a forfeit.
	}
	return g.faultFrom(err)
}

// runAhead ends the turn of a program whose action reached the host. Waiting there is slow, so if
// the result is known it goes on with fuel lent from its next turn: most programs just return
// from loop. Whatever else it does that could be seen brings it back to the host, and to catchUp.
func (g *Guest) runAhead(f *engine.Func, reading meter.Meter) meter.Meter {
	g.stalls, g.lentFuel = 0, min(g.allowance, reserveFuel)
	reading = reading.WithFuel(g.endTurn(reading.Fuel()) + g.lentFuel)
	if f.Outcome == nil && g.trace == nil && !g.code.metered.Pauses {
		g.acted.Set(meter.Ahead)
		return reading
	}
	reading = g.catchUp(reading)
	g.endAction(f)
	return reading
}

// catchUp waits for the turn that lent the program its fuel.
func (g *Guest) catchUp(reading meter.Meter) meter.Meter {
	g.acted.Set(1)
	return g.wait(reading)
}

// endAction leaves in g.call the result of an action that began on the program's last turn.
func (g *Guest) endAction(f *engine.Func) {
	if f.Outcome != nil {
		g.inGame = true
		g.call.Result = f.Outcome(g.player)
		g.inGame = false
	}
	g.report(Returned, f)
}

// wait returns, in the middle of a call to the host, when the program's next turn has added its fuel to the meter.
func (g *Guest) wait(reading meter.Meter) meter.Meter {
	g.fuel, g.waitingOn = reading.Fuel(), g.runningOn
	if resumed := g.waitingOn.yield(g); !resumed {
		panic(errClosed)
	}
	g.waitingOn, g.inGame = nil, true
	g.gauges.fill(g.player)
	g.inGame = false
	return reading.WithFuel(g.fuel)
}

// stall ends the turn of a program that has no fuel left, and stops the program if that goes on too long.
func (g *Guest) stall(reading meter.Meter) meter.Meter {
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
	return g.wait(reading.WithFuel(g.endTurn(reading.Fuel())))
}
