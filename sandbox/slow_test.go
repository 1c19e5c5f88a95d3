package sandbox

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestALoadCostsMoreWhenItChasesAnother(t *testing.T) {
	for code, want := range map[string]int{
		"i32.const 0 i32.load drop":                        3,
		"local.get 0 i32.const 4 i32.add i32.load drop":    5,
		"local.get 0 i32.load i32.load i32.load drop":      9,
		"local.get 0 i32.load local.tee 0 i32.load drop":   7,
		"local.get 0 i64.load i32.wrap_i64 v128.load drop": 7,
	} {
		if got := playEveryWay(t, DefaultLimits(), program("", code).Bytes(), 1)[0].fuel; got != want {
			t.Errorf("%s costs %d, want %d", code, got, want)
		}
	}
}

func TestARoundsFuelRunsOutSoonerInMoreMemory(t *testing.T) {
	limits := DefaultLimits()
	limits.FuelPerTick, limits.RoundFuelMillions = 200_000, 2
	loop := counting(19_978) + "local.get 0 i32.eqz i32.eqz i32.eqz i32.eqz drop i32.const 1 call $step" // 100,000 fuel
	for mebibytes, fullTicks := range map[int]int{1: 20, 3: 20, 4: 10, 16: 4, 64: 3} {
		turns := playEveryWay(t, limits, withPages(mebibytes*pagesPerMiB, program("", loop)).Bytes(), 60)
		for i, turn := range turns {
			want := 100_000
			if i >= fullTicks {
				want = 5000
			}
			if turn.fuel != want || strings.Contains(turn.output, "used up") != (i == fullTicks) {
				t.Fatalf("in %d MiB, turn %d is %+v", mebibytes, i, turn)
			}
		}
		if late := turns[fullTicks+19]; late.heard != "step 1" {
			t.Errorf("in %d MiB, 20 small turns end in %+v", mebibytes, late)
		}
	}
}

func TestEachRoundBringsNewFuel(t *testing.T) {
	limits := DefaultLimits()
	limits.RoundFuelMillions = 1
	s := sit(t, compile(t, Options{Limits: limits}, program("", counting(120_000)+"i32.const 1 call $step").Bytes()), Start{})
	play(3, s)
	play(1, s)
	if s.turns[2].fuel != 5000 || s.turns[3].heard != "step 1" {
		t.Errorf("the turns are %+v", s.turns)
	}
}

func TestShortcutsChangeNothingAsFuelRunsOut(t *testing.T) {
	testkit.OnlyThorough(t)
	limits := DefaultLimits()
	limits.FuelPerTick, limits.RoundFuelMillions, limits.StalledTicks = 3_000_000, 30, 20
	const step = " i32.const 1 call $step "
	for _, loop := range []string{
		step + counting(100_000), counting(300_000) + step + counting(400_000) + "global.get 0 drop",
		counting(50_000) + step + "i32.const 40 memory.grow drop", counting(700_000) + step + step,
		strings.Repeat(counting(60_000)+step, 9),
	} {
		playEveryWay(t, limits, program("", loop).Bytes(), 90)
		playEveryWay(t, limits, waitingInHost(loop).Bytes(), 90)
	}
}

func TestSetupFuelRunsOutSoonerInMoreMemory(t *testing.T) {
	limits := DefaultLimits()
	limits.SetupFuel = 10_000_000
	const grow = "i32.const 255 memory.grow drop"
	for _, test := range []struct {
		setup string
		fuel  int
	}{{counting(1_999_999), 9_999_997}, {counting(2_000_000), 0}, {grow + counting(330_000), 1_650_105}, {grow + counting(340_000), 0}} {
		guest, err := compile(t, Options{Limits: limits}, program(test.setup, "").Bytes()).Start(t.Context(), Start{})
		if fault, is := errors.AsType[*Fault](err); is && test.fuel == 0 && fault.SetupDrawn > 9_999_990 {
			continue
		}
		if err != nil || guest.SetupFuel() != test.fuel {
			t.Fatalf("a setup that should cost %d gives %v", test.fuel, err)
		}
		guest.Close()
	}
}

func TestTheContextEndsALongSetupOrTurn(t *testing.T) {
	limits := DefaultLimits()
	limits.FuelPerTick = 1_000_000_000
	const spin = "i32.const 1 call $say loop br 0 end"
	start := func(setup, loop string) (*seat, error) {
		ctx, cancel := context.WithCancel(t.Context())
		t.Cleanup(cancel)
		s := &seat{}
		var err error
		s.Guest, err = compile(t, Options{Limits: limits}, program(setup, loop).Bytes()).Start(ctx, Start{Player: &s.player, Trace: func(*Moment) { cancel() }})
		return s, err
	}
	if _, err := start(spin, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("setup ends with %v", err)
	}
	s, err := start("", spin)
	if err != nil {
		t.Fatal(err)
	}
	play(1, s)
	if s.turns[0].cause != "was interrupted" {
		t.Errorf("the turn is %+v", s.turns[0])
	}
}

// BenchmarkSlowest plays the longest round that any game has, and the longest setup,
// of programs that get the most time for their fuel.
func BenchmarkSlowest(b *testing.B) {
	type slow struct {
		name        string
		mebibytes   int
		setup, work string
	}
	programs := []slow{
		{"random bytes", 1, "", "i32.const 0 i32.const 100000 call $random_get drop"},
		{"empty prints", 1, "", "i32.const 1 i32.const 0 i32.const 1024 i32.const 20000 call $fd_write drop"},
		{"refusals under many loops", 1, "", strings.Repeat("loop ", 470) + "i32.const 0 call $step br 0" + strings.Repeat(" end", 470)},
	}
	for _, mebibytes := range []int{2, 4, 8, 16, 32, 64} {
		cells := mebibytes << 20 / 64
		link := fmt.Sprintf(`loop local.get 0 i32.const 6 i32.shl
			local.get 0 i32.const 1664525 i32.mul i32.const 1013904223 i32.add i32.const %d i32.and i32.const 6 i32.shl i32.store
			local.get 0 i32.const 1 i32.add local.tee 0 i32.const %d i32.lt_u br_if 0 end `, cells-1, cells)
		programs = append(programs, slow{fmt.Sprint("pointers in ", mebibytes, " MiB"), mebibytes, link, "global.get 0" + strings.Repeat(" i32.load", 500) + " global.set 0"})
	}
	for _, p := range programs {
		forever := "loop " + p.work + " br 0 end"
		b.Run(p.name+"/setup", func(b *testing.B) {
			m := compile(b, Options{}, withPages(p.mebibytes*pagesPerMiB, program(p.setup+forever, "")).Bytes())
			for b.Loop() {
				if _, err := m.Start(b.Context(), Start{}); err == nil {
					b.Fatal("an endless setup ended")
				}
			}
		})
		b.Run(p.name+"/round", func(b *testing.B) {
			limits := DefaultLimits()
			limits.StalledTicks = 10_000 // as if it acted now and then
			m := compile(b, Options{Limits: limits}, withPages(p.mebibytes*pagesPerMiB, program(p.setup, forever)).Bytes())
			for b.Loop() {
				s := sit(b, m, Start{})
				play(6000, s)
				s.Close()
			}
		})
	}
}
