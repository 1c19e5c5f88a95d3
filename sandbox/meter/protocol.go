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
	// CallFuel is for a call of an import, and for growing a memory or table.
	CallFuel = 100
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
// The call is the index of the program's import, or Exhausted. Arguments and the
// result are bit patterns. The credit is added to the meter.
const (
	HostModule = "sandbox"
	HostName   = "host"
	// MaxArgs is how many of an import's arguments reach the host.
	MaxArgs = 5
	// Exhausted is called when fuel or depth has run out. It must trap, or else
	// return a credit that covers the overdraft.
	Exhausted = maxImports
)

// The rewritten module's exports.
const (
	// EnterName is the way in:
	//
	//	enter(meter, entry i64) -> (meter, noted, notedMeter, arg0, ..., arg3 i64)
	//
	// It runs the function at an index of Plan.Entries, or none for NoEntry. Unless
	// noted is 0, it is 1 more than a Deferred call that the host has yet to hear
	// of, made when the meter read notedMeter.
	EnterName = "enter"
	// EnterWords is the length of the stack that enter needs.
	EnterWords = 3 + maxDeferredArgs
	// AheadName is a global. While it is 0, Deferred imports are served as Direct.
	AheadName = "ahead"

	// FaultTextName is the program's own i32 global of that name, if it exports one.
	FaultTextName = "fault_text"

	maxDeferredArgs = 4
)

// NoEntry makes enter only hand over the noted call, as after a trap.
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
	// Prefilled returns the bits that the host left in its first slot. Each parameter has
	// a slot too. An f32 must equal its slot, or the call goes to the host. An i32 is an
	// address, to which its slot is stored if the first has Wrote set.
	Prefilled
	// Peeked returns the bits in its one slot, whatever its arguments.
	Peeked
	// Deferred only notes the call, and the program runs ahead. The host hears of it
	// before any later call. Where the program uses its result, it is Direct.
	Deferred
)

// The flags in the first slot of an import. Without Filled, the call goes to the host.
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
	// Slots names, for each import, the globals that the host fills.
	Slots [][]string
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
