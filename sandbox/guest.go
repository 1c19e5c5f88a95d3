package sandbox

import (
	"cmp"
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Start describes one life of a program: its run from start-up until the guest is closed.
type Start struct {
	// Player receives the API calls.
	Player engine.Player
	// Seed decides the clock's epoch and all randomness.
	Seed uint64
	// Seats is how many programs share the arena's memory.
	Seats int
	// Trace, if set, hears of each API call, each end of an action, and a fault.
	// It changes nothing in how the program plays.
	Trace func(*Moment)
	// Locate fills in [Moment.Stack] and Fault.Offsets. The program then runs
	// more slowly, on a second form of its machine code, for the same fuel.
	Locate bool
}

// Guest is a running program. It belongs to one goroutine at a time.
type Guest struct {
	module *Module
	// instance is nil once the guest is closed.
	*instance
	// Its code and image stay in their caches while it holds them.
	heldCode  *codeEntry
	heldImage *imageEntry
	player    engine.Player
	trace     func(*Moment)
	// stack carries the arguments and results of enter, and call those of the latest API call.
	stack [meter.EnterWords]uint64
	call  engine.Call
	// inGame is set while the game serves a call. A panic is then the game's bug, and no forfeit.
	inGame bool

	turns
	console     console
	environment environment

	ready     bool
	setupFuel int
}

// guestContext is the context of a guest's calls into wazero, by which the host finds the guest.
type guestContext struct {
	context.Context
	guest *Guest
}

// Value finds nothing, at once. wazero looks for its options in the context on every
// call, and would otherwise search all the parent contexts.
func (*guestContext) Value(any) any { return nil }

// Start runs the program's start-up and setup. An error is a *Fault or the context's.
// Once the context is done, a turn may end in a fault that means nothing.
func (m *Module) Start(ctx context.Context, start Start) (*Guest, error) {
	g := m.newGuest(ctx, nil, start)
	if err := g.load(ctx, start); err != nil {
		g.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	if fault := g.startUp(); fault != nil {
		fault.Console, fault.SetupDrawn = string(g.TakeOutput()), g.SetupDrawn()
		g.Close()
		return nil, cmp.Or(ctx.Err(), error(fault))
	}
	return g, nil
}

func (m *Module) newGuest(ctx context.Context, in *instance, start Start) *Guest {
	g := &Guest{module: m, instance: in, player: start.Player, trace: start.Trace, environment: environment{seed: start.Seed}}
	g.context, g.withheld = guestContext{ctx, g}, int64(m.limits.SetupFuel)
	g.console.renew(m.limits.ConsoleKiB)
	return g
}

func (g *Guest) outOfSetupFuel() *Fault {
	fuel := g.module.limits.SetupFuel
	if rate := g.drawRate(); rate > 1 {
		return &Fault{Cause: slowLargeSetup.With(fuel, len(g.memory.bytes)>>20, rate)}
	}
	return &Fault{Cause: slowSetup.With(fuel)}
}

func (g *Guest) renewRoundFuel() {
	g.roundFuel = int64(g.module.limits.RoundFuelMillions) * 1e6
}

// BeginRound renews the round's fuel and the console's allowance. Ticks count from 1
// again, and the program's clock runs on from the last round.
func (g *Guest) BeginRound() {
	g.console.renew(g.module.limits.ConsoleKiB)
	g.renewRoundFuel()
	g.environment.earlierTicks += g.tick
	g.tick = 0
}

// TakeOutput returns what the program printed, and the notes left for it, since
// the last call. The bytes are valid until its next turn.
func (g *Guest) TakeOutput() []byte { return g.console.take() }

// Notes returns the different notes that the game has left on the program's console.
func (g *Guest) Notes() []*message.Message { return g.console.notes }

// SetupFuel returns the fuel that start-up and setup used.
func (g *Guest) SetupFuel() int { return g.setupFuel }

// SetupDrawn returns how much of Limits.SetupFuel a guest that has had no turn yet
// has used up, or up to twice that. Unlike SetupFuel it weighs a large memory more, so it bounds time.
func (g *Guest) SetupDrawn() int { return g.module.limits.SetupFuel - int(g.withheld) }

// Memory returns an open guest's memory, to be read only, and only until its next turn.
func (g *Guest) Memory() []byte { return g.memory.bytes }

// MemoryBytes returns the size of the program's memory.
func (g *Guest) MemoryBytes() int {
	if g.instance == nil {
		return 0
	}
	return len(g.memory.bytes)
}

// Close ends the program and frees its memory. It may be called twice, and by a Director on any guest.
func (g *Guest) Close() {
	if g.waitingOn != nil {
		g.waitingOn.stop()
	}
	if g.instance != nil {
		g.module.recycle(g.instance)
	}
	g.module.sandbox.images.release(g.heldImage)
	g.module.sandbox.codes.release(g.heldCode)
	g.instance, g.heldImage, g.heldCode = nil, nil, nil
}
