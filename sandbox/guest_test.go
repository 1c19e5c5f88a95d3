package sandbox

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestCallsCarryTheirArguments(t *testing.T) {
	const find = " i32.const 16 i32.const 20 call $find call $say i32.const 20 f32.load i32.trunc_f32_s call $say "
	m := program("i32.const 0 call $name i32.const 1 call $step",
		find+"i32.const 0 i32.const 2 call $scan drop i32.const 0 call $name f32.const 7 call $half drop i32.const 3 call $step")
	m.Data = "Rolê\x00"
	var trace []string
	s := sit(t, compile(t, Options{}, m.Bytes()), Start{Trace: func(m *Moment) {
		if m.Kind == Called {
			trace = append(trace, fmt.Sprint(m.Tick, " ", m))
		}
	}})
	if got := string(s.TakeOutput()); got != "not in setup\n" {
		t.Errorf("setup printed %q", got)
	}
	play(2, s)
	want := []string{
		`0 name("Rolê")`, "0 step(1)",
		"1 find(&x, &y) = 0", "1 say(0)", "1 say(0)", "1 scan(2 bytes) = 2", `1 name("malê")`, "1 half(7) = 3.5", "1 step(3)",
		"2 find(&x=1.5, &y=2) = 1", "2 say(1)", "2 say(2)",
	}
	if !slices.Equal(trace[:len(want)], want) {
		t.Errorf("got  %q\nwant %q", trace, want)
	}
}

func TestAFaultNamesTheFunctions(t *testing.T) {
	m := program("", "call $aim", fn{Name: "aim", Code: "call $divide"}, fn{Name: "divide", Code: "i32.const 1 i32.const 0 i32.div_s drop"})
	// A name section outranks the exports. This one names function 24, aim.
	wasm := append(m.Bytes(), "\x00\x12\x04name\x01\x0b\x01\x18\x08take\x1baim"...)
	if turn := playEveryWay(t, DefaultLimits(), wasm, 1)[0]; turn.stack != "divide take\uFFFDaim loop" {
		t.Errorf("got %+v", turn)
	}
}

func TestAFailedStartKeepsItsConsole(t *testing.T) {
	m := program(printing(4)+"unreachable", "")
	m.Data = "oops"
	_, err := compile(t, Options{}, m.Bytes()).Start(t.Context(), Start{Player: &player{}})
	if fault, ok := errors.AsType[*Fault](err); !ok || fault.Console != "oops" || !slices.Equal(fault.Stack, []string{"setup"}) {
		t.Errorf("got %#v", err)
	}
}

func TestStartUpRunsInOrderAndIsCharged(t *testing.T) {
	m := program("i32.const 3 call $say", "", fn{Name: "_initialize", Code: "i32.const 2 call $say"}, fn{Name: "first", Code: "i32.const 1 call $say"})
	m.Start = "first"
	s := sit(t, compile(t, Options{}, m.Bytes()), Start{})
	if !slices.Equal(s.heard, []string{"say 1", "say 2", "say 3"}) || s.SetupFuel() != 3*102 {
		t.Errorf("heard %q for %d fuel", s.heard, s.SetupFuel())
	}
}

func TestTheConsoleHasAnAllowanceEachRound(t *testing.T) {
	limits := DefaultLimits()
	limits.ConsoleKiB = 1
	m := program("", printing(600))
	m.Data = strings.Repeat("x", 600)
	s := sit(t, compile(t, Options{Limits: limits}, m.Bytes()), Start{})
	play(3, s)
	play(1, s)
	for i, want := range []string{m.Data, m.Data[:424] + "\n[the rest is dropped: a program may print 1 KiB in a round]\n", "", m.Data} {
		if got := s.turns[i].output; got != want {
			t.Errorf("turn %d printed %q", i, got)
		}
	}
}

func TestMemoryIsCappedAndShared(t *testing.T) {
	limits := DefaultLimits()
	limits.MemoryMiB, limits.ArenaMemoryMiB = 4, 64
	m := compile(t, Options{Limits: limits}, withPages(20, program("loop i32.const 1 memory.grow i32.const -1 i32.ne br_if 0 end", "")).Bytes())
	for _, test := range []struct{ seats, mebibytes int }{{2, 4}, {32, 2}, {16, 4}} {
		s := sit(t, m, Start{Seats: test.seats})
		if got := s.MemoryBytes(); got != test.mebibytes<<20 {
			t.Errorf("with %d seats it grew to %d bytes", test.seats, got)
		}
		s.Close()
	}
	if _, err := m.Start(t.Context(), Start{Player: &player{}, Seats: 64}); err == nil || !strings.Contains(err.Error(), "may have 1.0") {
		t.Errorf("with 64 seats: %v", err)
	}
}

func TestNothingLeaksFromLifeToLife(t *testing.T) {
	const spoilTheLastWord = ` memory.size i32.const 16 i32.shl i32.const 4 i32.sub local.tee 0 i32.load call $say
		local.get 0 i32.const 7 i32.store`
	// Each program says something, and then spoils it.
	for name, code := range map[string]string{
		"data":            "i32.const 0 i32.load call $say i32.const 0 i32.const 7 i32.store",
		"zeros":           "i32.const 65532 i32.load call $say i32.const 65532 i32.const 7 i32.store",
		"global":          "global.get 1 call $say i32.const 7 global.set 1",
		"grown memory":    "i32.const 2 memory.grow call $say" + spoilTheLastWord,
		"too far to keep": "i32.const 100 memory.grow call $say" + spoilTheLastWord,
		"grown far":       "i32.const 70 memory.grow call $say" + spoilTheLastWord,
		"table":           "i32.const 0 table.get 0 ref.is_null call $say i32.const 0 ref.null table.set 0",
		"grown table":     "ref.null i32.const 1 table.grow 0 call $say",
		"segment":         "i32.const 0 i32.const 0 i32.const 1 memory.init 1 0 data.drop 1 i32.const 1 call $say",
		"gauge":           "call $where call $say i32.const 5 call $step",
		"paused action":   "i32.const 5 call $step unreachable",
		"mid-action":      "loop i32.const 5 call $step call $where call $say br 0 end",
	} {
		// A large memory is restored in another way.
		for way, pages := range map[string]int{"small": 1, "large": 16, "interpreted": 16} {
			t.Run(name+"/"+way, func(t *testing.T) {
				module := withPages(pages, withTable(program("call $where call $say", code), "loop"))
				module.Data, module.Passive = "data", "more"
				m := compile(t, Options{Interpreter: way == "interpreted"}, module.Bytes())
				life := func() []turnRecord {
					s := sit(t, m, Start{})
					defer s.Close()
					play(3, s)
					return s.turns
				}
				if first, second := life(), life(); !slices.Equal(first, second) {
					t.Errorf("first  %+v\nsecond %+v", first, second)
				}
			})
		}
	}
}

func TestSparesAreBounded(t *testing.T) {
	m := compile(t, Options{}, withPages(7, program("", "")).Bytes())
	var seats []*seat
	for range mostSpares + 1 {
		seats = append(seats, sit(t, m, Start{}))
	}
	for _, s := range seats {
		s.Close()
	}
	if kept := len(m.sandbox.spares.kept); kept < 100 || kept > mostSpareBytes/(7*pageBytes) {
		t.Errorf("%d instances are kept", kept)
	}
	m.sandbox.codes.freeUnused()
	if m.sandbox.spares.bytes != 0 {
		t.Errorf("%d bytes outlive their code", m.sandbox.spares.bytes)
	}
}

func TestAModuleServesManyGoroutines(t *testing.T) {
	m := compile(t, Options{}, program("", "i32.const 1 call $step call $where call $step").Bytes())
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for range 50 {
				s := sit(t, m, Start{})
				if play(4, s); s.position != 6 {
					t.Errorf("the position is %v", s.position)
				}
				s.Close()
			}
		})
	}
	workers.Wait()
}

func TestGrowingLeavesNoGarbage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this system grows memories on the heap")
	}
	m := program("loop i32.const 1 memory.grow i32.const -1 i32.ne br_if 0 end i32.const 0 i32.load8_u call $say", "")
	m.Data = "\x07"
	module := compile(t, Options{}, m.Bytes())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := sit(t, module, Start{})
	runtime.ReadMemStats(&after)
	if heap := after.TotalAlloc - before.TotalAlloc; s.MemoryBytes() != 64<<20 || heap > 16<<20 || s.heard[0] != "say 7" {
		t.Errorf("growing to %d bytes took %d of the heap, and it would %s", s.MemoryBytes(), heap, s.heard[0])
	}
}

func TestTextIsPricedByItsLength(t *testing.T) {
	m := program("i32.const 0 call $name", "")
	m.Data = strings.Repeat("x", 800)
	if got, want := sit(t, compile(t, Options{}, m.Bytes()), Start{}).SetupFuel(), 102+800/8+800*32; got != want {
		t.Errorf("charged %d, want %d", got, want)
	}
}
