package meter

// Meter is what a running program has left: fuel in the high bits and call depth
// in the low ones, so that one subtraction charges both.
type Meter int64

const (
	depthBits = 16
	// oneFuel is a unit of fuel on a Meter.
	oneFuel Meter = 1 << depthBits
	// depthBorrow turns on when the depth falls below zero.
	depthBorrow Meter = 1 << (depthBits - 1)
	// maxDepthOfCall is the most depth that one call takes: more than any limit,
	// but too little to pass depthBorrow.
	maxDepthOfCall = 1 << (depthBits - 2)
)

// New returns a meter with this much left. The depth is below 16,384.
func New(fuel int64, depth int) Meter { return Meter(fuel)*oneFuel + Meter(depth) }

// Fuel is negative when overdrawn.
func (m Meter) Fuel() int64 { return int64(m >> depthBits) }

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
//	host(call, meter, arg0, ..., arg4 i64) -> (credit, result i64)
//
// The call is the index of the program's import, Exhausted or Noted. Arguments and the
// result are bit patterns. The credit is added to the meter.
const (
	HostModule = "sandbox"
	HostName   = "host"
	// MaxArgs is how many of an import's arguments reach the host.
	MaxArgs = 5
	// Exhausted is called when fuel or depth has run out. It must trap, or else
	// return a credit that covers the overdraft.
	Exhausted = maxImports
	// Noted is called when the program can run no further ahead. Its arguments are
	// enter's results after the meter.
	Noted = maxImports + 1
)

// The rewritten module's exports.
const (
	// EnterName is the way in:
	//
	//	enter(meter, entry i64) -> (meter, noted, call, args i64)
	//
	// It runs the function at an index of Plan.Entries, or none for NoEntry, and
	// counts the Deferred calls that the host has yet to hear of. The last two words
	// are the first [NotedCall], since reading a global is slow for the host.
	EnterName = "enter"
	// EnterWords is the length of the stack that enter needs.
	EnterWords = 4
	// AheadName is a global. While it is 0, Deferred imports are served as Direct.
	AheadName = "ahead"

	// FaultTextName is the program's own i32 global of that name, if it exports one.
	FaultTextName = "fault_text"
)

// NoEntry makes enter only count the noted calls, as after a trap.
const NoEntry = 1 << 16

// StartSection stands in Plan.Entries for the module's start function, which
// instantiation no longer runs.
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
	// Deferred only notes the call, and the program runs ahead. The host hears of it before
	// any later call of another style. Where the program uses its result, it is Direct.
	Deferred
)

// Pair holds the bits of up to two i32 or f32 values, the first in its low half. Only
// a Direct import may have more parameters than that.
type Pair uint64

// PairOf takes the bits of two values.
func PairOf(first, second uint64) Pair { return Pair(first | second<<32) }

// Split returns the bits of the two values.
func (p Pair) Split() []uint64 { return []uint64{uint64(uint32(p)), uint64(p >> 32)} }

// MostNoted is how many Deferred calls a program may run ahead by.
const MostNoted = 8

// NotedCall is a Deferred call, as the two globals that hold it.
type NotedCall struct {
	// Call is the meter at the call, with the import's index in place of the depth.
	Call uint64
	Args Pair
}

// Import returns the index of the import that was called.
func (n NotedCall) Import() int { return int(n.Call & uint64(oneFuel-1)) }

// Fuel returns what the program had left at the call.
func (n NotedCall) Fuel() int64 { return Meter(n.Call).Fuel() }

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
	// does nothing, and results are dropped.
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
	// NotedCalls names the globals of each [NotedCall], oldest first.
	NotedCalls [MostNoted]struct{ Call, Args string }
	// Watched is empty if the module has no function named Plan.Watch.
	Watched string
	// Globals names the program's own mutable globals.
	Globals []string
	// Sites names the globals that hold, innermost first, the original offset of the
	// instruction that each running function is at. Those past the outermost are 0.
	Sites []string
	// Resettable says that those globals and the memory are all its state.
	Resettable bool
	Names
}
