package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

func TestWhereProgramsPauseAndWhatTheyKeep(t *testing.T) {
	// Each program's first turn ends in a walk of 2, which returns 2. Its second turn says what it kept.
	const walk, whole = " i32.const 2 call $walk ", " i32.trunc_f32_s "
	const walkOn = walk + "drop "
	for name, test := range map[string]struct {
		loop   string
		helper fn
		pauses bool
		says   int
	}{
		"a local":            {loop: "i32.const 7 local.set 1" + walkOn + "local.get 1 call $say", pauses: true, says: 7},
		"an address":         {loop: "i32.const 8" + walk + "f32.store i32.const 8 f32.load" + whole + "call $say", pauses: true, says: 2},
		"an if's first arm":  {loop: "i32.const 1 if" + walkOn + "i32.const 1 call $say else" + walkOn + "i32.const 2 call $say end", pauses: true, says: 1},
		"an if's second arm": {loop: "i32.const 0 if" + walkOn + "i32.const 1 call $say else" + walkOn + "i32.const 2 call $say end", pauses: true, says: 2},
		"a branch out of a loop": {
			loop: "block loop" + walkOn + "br 1 end" + walkOn + "end i32.const 3 call $say" + walkOn, pauses: true, says: 3,
		},
		"a helper's parameters, locals and result": {
			loop: "i32.const 10 f32.const 20 call $helper call $say", pauses: true, says: 10 + 20 + 30 + 40 + 2,
			helper: fn{Signature: "if:i", Locals: "IF", Code: "i64.const 30 local.set 2 f64.const 40 local.set 3" + walk +
				"local.get 1 f32.add local.get 3 f32.demote_f64 f32.add" + whole + "local.get 0 i32.add local.get 2 i32.wrap_i64 i32.add"},
		},
		"a value on the stack": {loop: "i32.const 3 i32.const 4 i32.add" + walk + whole + "i32.add call $say", says: 9},
		"a vector local":       {loop: "call $helper", helper: fn{Locals: "v", Code: walk + whole + "call $say"}, says: 2},
		"recursion": {
			loop: "i32.const 1 call $helper", says: 2,
			helper: fn{Signature: "i", Code: "local.get 0 if i32.const 0 call $helper else" + walk + whole + "call $say end"},
		},
		"too many actions": {loop: walk + whole + "call $say" + strings.Repeat(walkOn, 500), says: 2},
		"too many locals":  {loop: "call $helper", helper: fn{Locals: strings.Repeat("i", 500), Code: walk + whole + "call $say"}, says: 2},
	} {
		t.Run(name, func(t *testing.T) {
			test.helper.Name = "helper"
			wasm := program("", test.loop, test.helper).Bytes()
			if got, want := playEveryWay(t, DefaultLimits(), wasm, 2)[1].heard, fmt.Sprint("say ", test.says, ", walk 2"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			s := sit(t, compile(t, Options{}, wasm), Start{})
			if play(1, s); (s.pausedAt != nil) != test.pauses || (s.waitingOn != nil) == test.pauses {
				t.Errorf("it paused: %v; it waits in the host: %v", s.pausedAt != nil, s.waitingOn != nil)
			}
		})
	}
}

// chainOfCalls reaches code through so many functions. Its loop also names each of them, the innermost first.
func chainOfCalls(length int, code string) wasmtest.Module {
	var chain []fn
	var never string
	for i := range length {
		chain = append(chain, fn{Name: fmt.Sprint("f", i), Code: code})
		code = fmt.Sprint(" call $f", i, " ")
		never += code
	}
	return program("", "global.get 0 if"+never+"end"+code, chain...)
}

func TestALongChainOfCallsIsNotResumed(t *testing.T) {
	// Going back down it after each refused action would take twice as long as that action's fuel allows.
	for length, want := range map[int]bool{20: true, 80: false} {
		s := sit(t, compile(t, Options{}, chainOfCalls(length, "i32.const 1 call $step").Bytes()), Start{})
		if play(1, s); (s.pausedAt != nil) != want || s.position != 1 {
			t.Errorf("through %d calls, it paused: %v, at %v", length, s.pausedAt != nil, s.position)
		}
	}
}

func TestALifeThatEndsInMidActionLeavesNothingToTheNext(t *testing.T) {
	const code = "call $where if i32.const 1 call $step i32.const 1 call $step end"
	for _, module := range []wasmtest.Module{program("", code), waitingInHost(code)} {
		m := compile(t, Options{}, module.Bytes())
		var idle [2][]turnRecord
		for life := range idle {
			s := sit(t, m, Start{})
			play(1, s)
			idle[life], s.position = s.turns, 1
			play(2, s)
			s.Close()
		}
		if !slices.Equal(idle[0], idle[1]) {
			t.Errorf("the first life began with %+v, and the second with %+v", idle[0], idle[1])
		}
	}
}
