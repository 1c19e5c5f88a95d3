package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

var fuzzSeeds = []string{
	"i32.const 1 call $step call $where call $say",
	counting(300) + printing(4),
	"block block local.get 0 br_table 2 0 1 2 end call $loop end",
	"i32.const 1 i32.const 2 loop (ii:i) i32.add end if (:f) f32.const 1 else f32.const nan end i32.reinterpret_f32 call $say",
	"i32.const 0 i32.const 0 v128.load local.tee 5 local.get 5 f32x4.div v128.store i32.const 0 i32.load call $say",
	"i32.const 0 ref.func $setup table.set 0 i32.const 0 call_indirect () 0 ref.null i32.const 1 table.grow 0 drop",
	"i32.const 0 i32.const 0 i32.const 2 memory.init 1 0 data.drop 1 i32.const 1 memory.grow i32.const 0 i32.const 9 memory.copy",
	"i32.const 8 local.get 4 local.get 4 f64.div local.get 4 f64.copysign f64.store i32.const 12 i32.load call $say",
}

func fuzzed(code string) wasmtest.Module {
	m := withTable(program("", code), "setup", "loop", "step")
	m.Funcs[1].Locals, m.Data, m.Passive = "iiIfFvr", "data", "more"
	return m
}

// playsAlike checks that both engines refuse a module, or play it the same in each life.
func playsAlike(t *testing.T, wasm []byte) (refusal error) {
	limits := smallLimits()
	limits.SetupFuel, limits.MemoryMiB, limits.CallDepth = 10_000, 1, 50
	var outcomes []string
	for _, interpreter := range []bool{false, true} {
		m, err := newSandbox(t, Options{Limits: limits, Interpreter: interpreter}).Compile(t.Context(), wasm)
		refusal = err
		for _, trace := range []func(*Moment){nil, func(*Moment) {}} {
			s, err := &seat{}, err
			if err == nil {
				s.Guest, err = m.Start(t.Context(), Start{Player: &s.player, Trace: trace, Locate: trace != nil})
			}
			if err == nil {
				s.player.ready = true
				play(8, s)
				s.Close()
			}
			for i := range s.turns {
				s.turns[i].stack = "" // wazero cuts a long one short
			}
			outcomes = append(outcomes, fmt.Sprintf("%v %+v", err, s.turns))
		}
	}
	if len(slices.Compact(outcomes)) > 1 || strings.Contains(outcomes[0], "engine fail") {
		t.Errorf("the outcomes are\n%s", strings.Join(outcomes, "\n"))
	}
	return refusal
}

func FuzzModule(f *testing.F) {
	for _, code := range fuzzSeeds {
		f.Add(fuzzed(code).Bytes())
	}
	f.Fuzz(func(t *testing.T, wasm []byte) { _ = playsAlike(t, wasm) })
}

// FuzzCode spends its time on the instructions of one function.
func FuzzCode(f *testing.F) {
	for _, code := range fuzzSeeds {
		f.Add(fuzzed("").Assemble(code))
	}
	f.Fuzz(func(t *testing.T, code []byte) {
		var words strings.Builder
		for _, b := range code {
			fmt.Fprintf(&words, "#%02x ", b)
		}
		wasm := fuzzed(words.String()).Bytes()
		// wazero misreads a padded vector opcode, and so accepts some invalid code.
		const vectorPrefix = 0xfd
		refusal := playsAlike(t, wasm)
		if refusal != nil && strings.Contains(refusal.Error(), "not valid") && !slices.Contains(code, vectorPrefix) {
			runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
			defer runtime.Close(t.Context())
			if _, err := runtime.CompileModule(t.Context(), wasm); err == nil {
				t.Errorf("rewriting spoilt a valid module: %v", refusal)
			}
		}
	})
}
