package sandbox

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestATraceHasEveryStepAndWhereItWas(t *testing.T) {
	const walk, down, divide = "i32.const 77 call $walk", "i32.const 78 call $down", "i32.const 79 local.get 0 i32.div_s"
	const refusal, again = "i32.const 0 call $step", "i32.const 1 i32.sub call $down"
	module := program("", refusal+" "+walk+" drop i32.const 0 i32.const 7 i32.store "+down,
		fn{Name: "down", Signature: "i", Code: "local.get 0 if local.get 0 " + again + " end " + divide + " drop"})
	wasm := module.Bytes()
	// The code section's content starts with the count of functions, and then comes the empty setup.
	section := bytes.Index(wasm, []byte("\x03\x06\x02\x01\x7f\x01\x7f\x0b"))
	// at returns the offset of the last instruction of some code, given that instruction's size.
	at := func(code string, size int) uint32 {
		assembled := module.Assemble(code)
		return uint32(bytes.Index(wasm, assembled) + len(assembled) - size - section)
	}
	deepest := append([]uint32{at(divide, 1)}, slices.Repeat([]uint32{at(again, 2)}, 15)...)
	want := []string{
		fmt.Sprint("1 step(0) no step 0 ", []uint32{at(refusal, 2)}),
		fmt.Sprint("1 walk(77)  0 ", []uint32{at(walk, 2)}),
		fmt.Sprint("2 walk(77) = 77  0 ", []uint32{at(walk, 2)}),
		fmt.Sprint("2 divided by zero  7 ", deepest),
	}
	for _, interpreter := range []bool{false, true} {
		m := compile(t, Options{Interpreter: interpreter}, wasm)
		for range 2 {
			var got []string
			play(2, sit(t, m, Start{Locate: true, Trace: func(m *Moment) {
				note := ""
				if m.Call != nil {
					note = m.Note().String()
				}
				got = append(got, fmt.Sprintf("%d %s %s %d %v", m.Tick, m, note, m.Memory()[0], m.Stack()))
			}}))
			if !slices.Equal(got, want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
	}
}

func TestTheStackIsWholeAfterDeepCalls(t *testing.T) {
	module := program("", "call $outer", fn{Name: "outer", Code: "i32.const 40 call $down i32.const 1 call $step"},
		fn{Name: "down", Signature: "i", Code: "local.get 0 if local.get 0 i32.const 1 i32.sub call $down end"})
	var depths []int
	play(2, sit(t, compile(t, Options{}, module.Bytes()), Start{Locate: true, Trace: func(m *Moment) { depths = append(depths, len(m.Stack())) }}))
	if !slices.Equal(depths, []int{2, 2, 2}) {
		t.Errorf("the stacks have %v frames", depths)
	}
}

func TestARuntimeMayWordItsOwnFault(t *testing.T) {
	for data, want := range map[string]string{"raised\n\x1bError\x00rest": "raised \uFFFDError", "": "divided by zero"} {
		module := program("", "i32.const 1 i32.const 0 i32.div_s drop")
		module.Data, module.ExportedGlobal = data, "fault_text"
		if got := playEveryWay(t, DefaultLimits(), module.Bytes(), 1)[0].cause; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
