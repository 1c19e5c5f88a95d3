package sandbox_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// soloDirector gives one guest a turn in each of three ticks.
type soloDirector struct {
	guest *sandbox.Guest
	tick  int
}

func (d *soloDirector) Next() (*sandbox.Guest, int) {
	d.tick++
	if d.tick > 3 {
		return nil, 0
	}
	return d.guest, d.tick
}

func (d *soloDirector) Turned(fuel int, _ *sandbox.Fault) {
	fmt.Printf("tick %d took %d fuel\n", d.tick, fuel)
}

// A program that acts twice in each loop is suspended between the two.
func Example() {
	api := &engine.API{Module: "game", Funcs: []engine.Func{{
		Name: "step", Kind: engine.Action, Params: []engine.Param{{Name: "paces", Type: engine.Int}},
		Run: func(_ engine.Player, call *engine.Call) {
			fmt.Println("step", call.Args[0])
			call.Acted = true
		},
	}}}
	wasm := wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "game", Name: "step", Signature: "i"}},
		Funcs:   []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: "i32.const 1 call $step i32.const 2 call $step"}},
	}.Bytes()

	box, err := sandbox.New(api, sandbox.Options{Limits: sandbox.DefaultLimits()})
	if err != nil {
		log.Fatal(err)
	}
	module, err := box.Compile(context.Background(), wasm)
	if err != nil {
		log.Fatal(err)
	}
	guest, err := module.Start(context.Background(), sandbox.Start{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	sandbox.Run(&soloDirector{guest: guest})
	guest.Close()
	box.Close()

	// Output:
	// step 1
	// tick 1 took 102 fuel
	// step 2
	// tick 2 took 102 fuel
	// step 1
	// tick 3 took 102 fuel
}
