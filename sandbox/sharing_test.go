package sandbox

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestModulesThatDifferInDataShareTheirCode(t *testing.T) {
	s := newSandbox(t, Options{})
	start := func(pages int, data, passive string) *seat {
		module := withPages(pages, program("i32.const 0 call $name memory.size call $say", ""))
		module.Data, module.Passive = data, passive
		return sit(t, testkit.Must(s.Compile(t.Context(), module.Bytes()))(t), Start{})
	}
	first, second, third := start(1, "first", ""), start(20, "second", ""), start(1, "first", "other")
	if first.code != second.code || first.code == third.code {
		t.Errorf("the codes are %p, %p and %p", first.code, second.code, third.code)
	}
	if got := slices.Concat(first.heard, second.heard); !slices.Equal(got, []string{"name first", "say 1", "name second", "say 20"}) {
		t.Errorf("heard %q", got)
	}
}

func TestStartUpIsSharedAsFarAsEveryLifeAgrees(t *testing.T) {
	const count = " i32.const 64 i32.const 64 i32.load i32.const 1 i32.add i32.store global.get 0 i32.const 1 i32.add global.set 0 "
	const random, clock = " i32.const 8 i32.const 4 call $random_get drop ", " i32.const 1 i64.const 0 i32.const 8 call $clock_time_get drop "
	for name, test := range map[string]struct {
		first, second string
		shared        int
	}{
		"pure":              {"", "i32.const 1 memory.grow drop", 2},
		"random":            {"", random, 1},
		"clock":             {"", clock, 1},
		"print":             {"", printing(1), 1},
		"API":               {"", "call $where drop", 1},
		"much memory":       {"", "i32.const 600 memory.grow drop", 1},
		"random from first": {random, "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			module := program("i32.const 64 i32.load global.get 0 i32.add call $say", "",
				fn{Name: "first", Code: count + test.first}, fn{Name: "_initialize", Code: count + test.second})
			module.Start = "first"
			m := compile(t, Options{}, module.Bytes())
			for range 2 {
				s := sit(t, m, Start{})
				if s.image.stagesDone != test.shared || !slices.Equal(s.heard, []string{"say 4"}) {
					t.Errorf("%d stages are shared, and setup would %s", s.image.stagesDone, s.heard)
				}
				s.Close()
			}
		})
	}
}

func TestOnlyProgramsInPlayNeedMemory(t *testing.T) {
	s := newSandbox(t, Options{})
	s.codes.budgetBytes, s.images.budgetBytes = 0, 0
	module := func(steps string) *Module {
		return testkit.Must(s.Compile(t.Context(), program("", "i32.const "+steps+" call $step").Bytes()))(t)
	}
	one, two := module("1"), module("2")
	staying := sit(t, one, Start{})
	for range 3 {
		passing := sit(t, two, Start{})
		play(2, staying, passing)
		passing.Close()
		if passing.position != 4 || len(s.codes.entries) != 1 || len(s.images.entries) != 1 {
			t.Errorf("at %v, %d codes and %d images are kept", passing.position, len(s.codes.entries), len(s.images.entries))
		}
	}
	staying.Close()
	if staying.position != 6 || s.codes.bytes+s.images.bytes+s.spares.bytes != 0 {
		t.Errorf("at %v, %d + %d + %d bytes are kept", staying.position, s.codes.bytes, s.images.bytes, s.spares.bytes)
	}
	for range 2 * loadsToKeep {
		sit(t, two, Start{}).Close()
	}
	if codes, images := two.codeLoads.Load(), two.imageLoads.Load(); codes != loadsToKeep || images != loadsToKeep {
		t.Errorf("a module in steady use is loaded %d and %d times", codes, images)
	}
}

func TestAFieldInSteadyUseStaysWithinTheMostBudget(t *testing.T) {
	s := newSandbox(t, Options{})
	const roomForAFewCodes, roomForAFewImages = 100 << 10, 2 << 10
	s.codes.budgetBytes, s.codes.mostBudgetBytes = 0, roomForAFewCodes
	s.images.budgetBytes, s.images.mostBudgetBytes = 0, roomForAFewImages
	for steps := range 12 {
		m := testkit.Must(s.Compile(t.Context(), program("", fmt.Sprint("i32.const ", steps, " call $step")).Bytes()))(t)
		for range loadsToKeep + 1 {
			sit(t, m, Start{}).Close()
		}
	}
	if codes, images := s.codes.bytes, s.images.bytes; codes == 0 || codes > roomForAFewCodes || images == 0 || images > roomForAFewImages {
		t.Errorf("%d bytes of code and %d of images are kept", codes, images)
	}
}
