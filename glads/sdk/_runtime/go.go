package runtime

import "unsafe"

var setupFunc, loopFunc func()

// Register names the program's two functions. Call it from init: main never runs.
func Register(setup, loop func()) { setupFunc, loopFunc = setup, loop }

//go:wasmexport setup
func exportedSetup() {
	if setupFunc == nil || loopFunc == nil {
		panic("the program has no setup or no loop: call Register(setup, loop) from func init")
	}
	setupFunc()
}

//go:wasmexport loop
func exportedLoop() { loopFunc() }

func terminated(text string) *byte { return unsafe.StringData(text + "\x00") }

func start(buffer []byte) *byte { return unsafe.SliceData(buffer) }
