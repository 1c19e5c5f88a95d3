// Package sandbox runs untrusted WebAssembly programs a turn at a time, within
// limits that are the same on every machine. It knows no game.
package sandbox

import (
	"errors"

	"github.com/gladcode-arena/gladcode/engine"
)

// Options configures a Sandbox.
type Options struct {
	Limits Limits
	// CacheDir keeps machine code between runs. Empty means no cache.
	CacheDir string
	// Interpreter picks wazero's interpreter: far slower, with the same results.
	Interpreter bool
}

// Sandbox compiles modules for one API. It is safe for concurrent use.
type Sandbox struct{}

// New returns a sandbox whose programs may import api and WASI.
func New(api *engine.API, options Options) (*Sandbox, error) { return nil, errors.ErrUnsupported }

// Close frees every module. Close the guests first.
func (s *Sandbox) Close() {}

// Module is a checked, metered and compiled program. It is safe for concurrent use.
type Module struct{}

// Compile checks a module. An error says what is wrong and how to mend it.
func (s *Sandbox) Compile(wasm []byte) (*Module, error) { return nil, errors.ErrUnsupported }

// Close frees the machine code and spare instances. Close the guests first.
func (m *Module) Close() {}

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
type Guest struct{}

// Start runs the program's start-up and setup. An error is a *Fault.
func (m *Module) Start(start Start) (*Guest, error) { return nil, errors.ErrUnsupported }

// BeginRound renews the console's allowance. Ticks count from 1 again, and the
// program's clock runs on from the last round.
func (g *Guest) BeginRound() {}

// TakeOutput returns what the program printed, and the notes left for it, since
// the last call. The bytes are valid until its next turn.
func (g *Guest) TakeOutput() []byte { return nil }

// SetupFuel returns the fuel that start-up and setup used.
func (g *Guest) SetupFuel() int { return 0 }

// MemoryBytes returns the size of the program's memory.
func (g *Guest) MemoryBytes() int { return 0 }

// Close ends the program and frees its memory. It may be called twice, and by
// a Director on any guest.
func (g *Guest) Close() {}

// Fault is why a program was stopped.
type Fault struct {
	// Cause is in plain words, and the same on every machine: "divided by zero".
	Cause string
	// Stack names the program's functions, innermost first.
	Stack []string
}

func (f *Fault) Error() string { return f.Cause }

// Director decides whose turn it is.
type Director interface {
	// Next returns the guest to run and the tick in play, or nil at the end.
	Next() (guest *Guest, tick int)
	// Turned reports the end of that guest's turn: it began an action, idled,
	// ran out of fuel or, with a fault, forfeited and must not run again.
	Turned(fuel int, fault *Fault)
}

// Run plays turns until the director has no more. It calls the director's methods
// one at a time, but not always on the caller's goroutine. Guests keep their
// state, in mid-action too, for a later Run.
func Run(director Director) {}
