package sandbox

import (
	"context"
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Start describes one life of a program.
type Start struct {
	// Player receives the API calls.
	Player engine.Player
	// Seed decides the clock's epoch and all randomness.
	Seed uint64
	// Seats is how many programs share the arena's memory.
	Seats int
	// Trace, if set, hears of each API call, worded as "getDist(1, 2) = 3.5".
	// Its tick is 0 during setup.
	Trace func(tick int, call string)
}

// Guest is a running program. It belongs to one goroutine at a time.
type Guest struct {
	module *Module
	// instance is nil once the guest is closed.
	*instance
	player engine.Player
	trace  func(tick int, call string)
	// stack and call are the arguments of the calls into and out of the program.
	stack [meter.EnterWords]uint64
	call  engine.Call
	// inGame is set while the game serves a call.
	inGame bool

	turns
	console console
	world   world

	ready     bool
	setupFuel int
}

// link is a guest as the context of its calls, by which the host finds it.
type link struct {
	context.Context
	guest *Guest
}

// Value spares wazero a search on every entry.
func (*link) Value(any) any { return nil }

// Start runs the program's start-up and setup. An error is a *Fault.
func (m *Module) Start(start Start) (*Guest, error) {
	limitPages := min(m.limits.MemoryMiB*pagesPerMiB, m.limits.ArenaMemoryMiB*pagesPerMiB/max(start.Seats, 1))
	from, pages := m.image(), m.minPages
	if from != nil {
		pages = len(from.blocks) * blockBytes / pageBytes
	}
	if pages > limitPages {
		return nil, &Fault{Cause: needsMemory(pages, limitPages)}
	}
	in, err := m.instanceFrom(from)
	if err != nil {
		return nil, &Fault{Cause: "could not be loaded: " + shorten(err.Error())}
	}
	g := m.newGuest(in, start, limitPages)
	if fault := g.setUp(from); fault != nil {
		fault.Console = string(g.TakeOutput())
		g.Close()
		return nil, fault
	}
	return g, nil
}

func (m *Module) newGuest(in *instance, start Start, limitPages int) *Guest {
	in.memory.limitBytes = min(limitPages, m.maxPages) * pageBytes
	g := &Guest{module: m, instance: in, player: start.Player, trace: start.Trace, world: world{seed: start.Seed}}
	g.link, g.fuel = link{context.Background(), g}, int64(m.limits.SetupFuel)
	g.console.renew(m.limits.ConsoleKiB)
	return g
}

func (g *Guest) startUp() *Fault {
	if fault := g.runEntry(entryStartSection); fault != nil {
		return fault
	}
	return g.runEntry(entryInitialize)
}

func (g *Guest) setUp(from *image) *Fault {
	budget := g.fuel
	if from != nil && from.started {
		g.fuel -= from.startFuel
		from.generator.reseed(g.memory.bytes, &g.world)
	} else if fault := g.startUp(); fault != nil {
		return fault
	}
	if fault := g.runEntry(entrySetup); fault != nil {
		return fault
	}
	if g.fuel < 0 {
		return g.outOfSetupFuel()
	}
	g.ready, g.setupFuel, g.fuel = true, int(budget-g.fuel), 0
	if g.trace == nil {
		g.ahead.Set(1)
	}
	return nil
}

func (g *Guest) outOfSetupFuel() *Fault {
	return &Fault{Cause: fmt.Sprintf("did not finish setup within %d fuel", g.module.limits.SetupFuel)}
}

// BeginRound renews the console's allowance. Ticks count from 1 again, and the
// program's clock runs on from the last round.
func (g *Guest) BeginRound() {
	g.console.renew(g.module.limits.ConsoleKiB)
	g.world.earlierTicks += g.tick
	g.tick = 0
}

// TakeOutput returns what the program printed, and the notes left for it, since
// the last call. The bytes are valid until its next turn.
func (g *Guest) TakeOutput() []byte { return g.console.take() }

// Notes returns the different notes that the game has left on the program's console.
func (g *Guest) Notes() []string { return g.console.notes }

// SetupFuel returns the fuel that start-up and setup used.
func (g *Guest) SetupFuel() int { return g.setupFuel }

// MemoryBytes returns the size of the program's memory.
func (g *Guest) MemoryBytes() int {
	if g.instance == nil {
		return 0
	}
	return len(g.memory.bytes)
}

// Close ends the program and frees its memory. It may be called twice, and by
// a Director on any guest.
func (g *Guest) Close() {
	if g.instance == nil {
		return
	}
	if g.suspendedOn != nil {
		g.suspendedOn.stop()
	}
	g.module.recycle(g.instance, g.module.image())
	g.instance = nil
}
