package meter

// Meter is what a running program has left: fuel in the high bits and call depth
// in the low ones, so that one subtraction charges both.
type Meter int64

const (
	depthBits = 16
	// oneFuel is a unit of fuel on a Meter.
	oneFuel Meter = 1 << depthBits
	// depthBorrow is the bit that a subtraction sets when the depth falls below zero.
	depthBorrow Meter = 1 << (depthBits - 1)
	// maxDepthOfCall is the most depth that one call takes: more than any limit,
	// but little enough that depthBorrow still shows it.
	maxDepthOfCall = 1 << (depthBits - 2)
	// Paused is a bit that no depth reaches. It is set in the meter of a program that leaves
	// enter in the middle of an action's call, and in that of one which is to resume there.
	Paused Meter = 1 << (depthBits - 2)
)

// New returns a meter with this much left. The depth is below 16,384.
func New(fuel int64, depth int) Meter { return Meter(fuel)*oneFuel + Meter(depth) }

// Fuel is negative when overdrawn.
func (m Meter) Fuel() int64 { return int64(m >> depthBits) }

// WithFuel returns the meter with the same depth and other fuel.
func (m Meter) WithFuel(fuel int64) Meter { return m + New(fuel-m.Fuel(), 0) }

// TooDeep reports whether calls are nested past the limit.
func (m Meter) TooDeep() bool { return m&depthBorrow != 0 }

// Prices in fuel, beside 1 for an instruction. Changing one changes outcomes.
const (
	// callFuel is for a call of an import, and for growing a memory or table.
	callFuel = 100
	// chasingLoadFuel is for a load whose address does not come straight from a variable,
	// a constant or arithmetic. So a chain of loads, each of which waits for the one
	// before, costs at least this much a link however it is written.
	chasingLoadFuel = 3
	// BytesPerFuel is for bytes moved in bulk. A table element counts as this many.
	BytesPerFuel = 1 << bytesPerFuelLog

	bytesPerFuelLog = 3
)

// The rewritten module's one import:
//
//	host(call, meter, arg0, ..., arg4 i64) -> (meter, result i64)
//
// The call is the index of the program's import, or Exhausted. Arguments and the
// result are bit patterns.
const (
	HostModule = "sandbox"
	HostName   = "host"
	// MaxArgs is how many of an import's arguments reach the host.
	MaxArgs = 5
	// Exhausted is called when fuel or depth has run out. It must trap, or else
	// return a meter that has some of both.
	Exhausted = maxImports
)

// The rewritten module's exports.
const (
	// EnterName is the way in:
	//
	//	enter(meter, entry, outcome i64) -> (meter, action i64, first, second f64)
	//
	// It runs the function at an index of Plan.Entries. If it returns [Paused], the action is the
	// index of the import that was called, and its arguments follow. The next enter must
	// then be Paused too, with the bits of the action's result, and perhaps [Acted], as its outcome.
	EnterName = "enter"
	// EnterWords is the length of the stack that enter needs.
	EnterWords = 4
	// ActedName is a global that the host sets to 1 after an action that waited in the host.
	// If the function that enter ran has acted, enter runs it again at once.
	ActedName = "acted"
	// Acted, in an outcome, does the same as setting that global.
	Acted = 1 << 32
	// Ahead, in that global, sends every call to the host until enter returns, and is no action.
	Ahead = 1 << 40

	// FaultTextName is the program's own i32 global of that name, if it exports one.
	FaultTextName = "fault_text"
)

// StartSection stands in Plan.Entries for the module's start function, which only enter runs.
const StartSection = ""

// Style is how an import is served.
type Style uint8

// The styles.
const (
	// Direct calls the host.
	Direct Style = iota
	// Prefilled returns the bits that the host left in its [Slots], if its arguments are the pair there.
	Prefilled
	// Storing is Prefilled for an import whose arguments are addresses. The pair is
	// stored to them if the result has Wrote set.
	Storing
	// Pausing leaves enter with [Paused] set, where the program can be resumed. Elsewhere it is Direct.
	Pausing
)

// PairOf packs the bits of two i32 or f32 values. Only a Direct import may have more parameters than that.
func PairOf(first, second uint64) uint64 { return first | second<<32 }

// Slots names the two globals that the host fills for a Prefilled or Storing import.
type Slots struct{ Result, Pair string }

// The flags in the result's slot. Without Filled, the call goes to the host.
const (
	Filled = 1 << 32
	Wrote  = 1 << 33
)

// Plan says how a module is to be served.
type Plan struct {
	// Styles has one entry for each import.
	Styles []Style
	// Entries names exported functions without parameters. One that is absent
	// does nothing, and results are dropped. Only the first may pause.
	Entries []string
	// Watch names a function. A direct call of it sets the global named by
	// Rewritten.Watched, if Concerns holds for the caller's name.
	Watch    string
	Concerns func(caller string) bool
	// Locate makes the module keep its call stack in Rewritten.Sites. That costs
	// time, and no fuel.
	Locate bool
}

// Rewritten is a metered module.
type Rewritten struct {
	Wasm []byte
	// Slots has nil for an import that has none.
	Slots []*Slots
	// Watched is empty if the module has no function named Plan.Watch.
	Watched string
	// Globals names the program's own mutable globals.
	Globals []string
	// Sites names the globals that hold, innermost first, the original offset of the
	// instruction that each running function is at. Those past the outermost are 0.
	Sites []string
	// Resettable says that those globals and the memory are all its state, and Pauses that it can pause.
	Resettable, Pauses bool
	// Names has the program's name for each function of Wasm, which may hold any text, or "" for one that the meter added.
	Names []string
}
