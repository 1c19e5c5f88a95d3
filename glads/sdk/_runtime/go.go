package runtime

import "unsafe"

var (
	setupFunc, loopFunc func()
	// calledAction says that this run of loopFunc has asked for an action.
	calledAction bool
)

// Register names the program's two functions. Call it from init: main never runs.
func Register(setup, loop func()) { setupFunc, loopFunc = setup, loop }

//go:wasmexport setup
func exportedSetup() {
	if setupFunc == nil || loopFunc == nil {
		panic("the program has no setup or no loop: call Register(setup, loop) from func init")
	}
	setupFunc()
}

// The host calls loop again at once if it acted. Doing so here spares the entry
// into Go, which costs more than most loops. An action that the game refused has
// taken no time, and does not count.
//
//go:wasmexport loop
func exportedLoop() {
	var before, after uint64
	clockTimeGet(realtime, 0, &after)
	for {
		calledAction, before = false, after
		loopFunc()
		if !calledAction {
			return
		}
		clockTimeGet(realtime, 0, &after)
		if after == before {
			return
		}
	}
}

// realtime is the clock that only ticks move; sleeping moves the others too.
const realtime = 0

//go:wasmimport wasi_snapshot_preview1 clock_time_get
//go:noescape
func clockTimeGet(clock uint32, precision uint64, nanoseconds *uint64) uint32

var _ unsafe.Pointer // not every API passes an address
