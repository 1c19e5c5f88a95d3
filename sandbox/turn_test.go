package sandbox

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

func smallLimits() Limits {
	limits := DefaultLimits()
	limits.FuelPerTick, limits.StalledTicks = 1000, 5
	return limits
}

func TestTurns(t *testing.T) {
	// An API call costs 100, and 1 for the call and for each constant.
	const step, refused = " i32.const 1 call $step ", " i32.const 0 call $step "
	const sayWhere = " call $where call $say "
	const stalled = "ran out of fuel for 5 ticks in a row (an endless loop?)"
	for name, test := range map[string]struct {
		loop string
		want []turnRecord
	}{
		"an empty loop idles":     {"", []turnRecord{{}, {}}},
		"one action a loop":       {step, []turnRecord{{heard: "step 1", fuel: 102}, {heard: "step 1", fuel: 102}}},
		"a refusal is idle":       {refused, []turnRecord{{output: "no step\n", fuel: 102}}},
		"a refusal takes no time": {refused + step, []turnRecord{{heard: "step 1", output: "no step\n", fuel: 204}}},
		"actions follow each other": {step + "i32.const 2 call $step", []turnRecord{
			{heard: "step 1", fuel: 102}, {heard: "step 2", fuel: 102}, {heard: "step 1", fuel: 102},
		}},
		"a sense after an action reads the next tick": {step + sayWhere, []turnRecord{
			{heard: "step 1", fuel: 102}, {heard: "say 1, step 1", fuel: 304}, {heard: "say 2, step 1", fuel: 304},
		}},
		"a loop that acted is called again at once": {"call $where i32.eqz if" + step + "end", []turnRecord{
			{heard: "step 1", fuel: 205}, {fuel: 103}, {fuel: 103},
		}},
		"work after an action is the next turn's": {step + counting(10), []turnRecord{
			{heard: "step 1", fuel: 102}, {heard: "step 1", fuel: 52 + 102},
		}},
		"so is a print": {step + printing(2), []turnRecord{
			{heard: "step 1", fuel: 102}, {heard: "step 1", output: "hi", fuel: 109 + 2 + 102},
		}},
		"so is a trap": {step + "unreachable", []turnRecord{
			{heard: "step 1", fuel: 102}, {cause: "aborted (a panic, a failed assertion or unreachable code)", stack: "loop"},
		}},
		"each of many actions has its own turn and fuel": {step + counting(2) + refused + step + step + "unreachable", []turnRecord{
			{heard: "step 1", fuel: 102}, {heard: "step 1", output: "no step\n", fuel: 12 + 204}, {heard: "step 1", fuel: 102},
			{cause: "aborted (a panic, a failed assertion or unreachable code)", stack: "loop"},
		}},
		"an action's result comes when it ends": {"i32.const 4 call $walk i32.trunc_f32_s call $say", []turnRecord{
			{heard: "walk 4", fuel: 102}, {heard: "say 4, walk 4", fuel: 204},
		}},
		"or at once, if it never began": {"i32.const 0 call $walk i32.trunc_f32_s call $say", []turnRecord{{heard: "say -1", fuel: 204}}},
		"an action pays for its text":   {"i32.const 0 call $drink drop", []turnRecord{{heard: "drink hi", fuel: 102 + 2*32}}},
		"a text result is cut to fit":   {"i32.const 0 i32.const 6 call $title call $say" + printing(7), []turnRecord{{heard: "say 5", output: "champ\x00\x00", fuel: 204 + 109 + 3}}},
		"out of fuel pauses": {counting(500) + step, []turnRecord{
			{fuel: 1000}, {fuel: 1000}, {heard: "step 1", fuel: 502 + 102},
		}},
		"an overdraft carries over": {"i32.const 0 i32.const 0 i32.const 20000 memory.fill" + step, []turnRecord{
			{fuel: 1000}, {fuel: 1000}, {heard: "step 1", fuel: 504 + 102},
		}},
		"too many stalls forfeit": {"loop br 0 end", []turnRecord{
			{fuel: 1000}, {fuel: 1000}, {fuel: 1000}, {fuel: 1000}, {cause: stalled, stack: "loop"},
		}},
		"an action ends a run of stalls": {counting(800) + step, []turnRecord{
			{fuel: 1000}, {fuel: 1000}, {fuel: 1000}, {fuel: 1000}, {heard: "step 1", fuel: 104}, {fuel: 1000}, {fuel: 1000},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			module := program("", test.loop)
			module.Data = "hi"
			if got := playEveryWay(t, smallLimits(), module.Bytes(), len(test.want)); !slices.Equal(got, test.want) {
				t.Errorf("got  %+v\nwant %+v", got, test.want)
			}
		})
	}
}

func programsToTry() uint64 { return uint64(testkit.Count(15, 200)) }

// farFromAhead passes the point that one gauge gives to another.
const farFromAhead = " i32.const 48 i32.const 52 call $ahead drop i32.const 48 f32.load i32.const 52 f32.load call $far "

// randomCode mixes everything that bears on when a turn ends.
func randomCode(r *rand.Rand, depth int, callee string) string {
	var code strings.Builder
	for range 1 + r.IntN(4) {
		choices := []string{
			" i32.const 1 call $step ", noise + "i32.const 1 i32.and call $step ", " call $where call $say ", " call $where drop ",
			" i32.const 24 i32.const 28 call $find call $say i32.const 28 i32.load call $say i32.const 24 i64.const 0 i64.store ",
			noise + "i32.const 1 i32.and call $walk drop ", noise + "i32.const 1 i32.and call $walk i32.trunc_f32_s call $say ",
			" i32.const 40 i32.const 9 call $title drop i32.const 40 call $drink drop i32.const 40 i64.const 0 i64.store ",
			" f32.const 5" + noise + "i32.const 3 i32.shr_u f32.convert_i32_s call $far i32.trunc_f32_s call $say ",
			strings.Repeat(noise+"i32.const 3 i32.and call $step ", 1+r.IntN(10)), farFromAhead + "i32.trunc_f32_s call $say ",
			" i32.const 7 call $leap call $say ", counting(1 + r.IntN(300)), printing(r.IntN(20)), callee,
			fmt.Sprintf(" i32.const 2000 i32.const 0 i32.const %d memory.fill ", r.IntN(9000)),
			" i32.const 1" + noise + "i32.div_u drop ", noise + "i32.eqz if return end ",
			" local.get 0 call $say" + noise + "local.set 0 ", " i32.const 56 i32.const 1 call $walk f32.store i32.const 56 i32.load call $say ",
			noise + "i32.const 1 call $walk i32.trunc_f32_s i32.add call $say ",
		}
		if depth > 0 {
			choices = append(choices,
				noise+"i32.const 1 i32.and if"+randomCode(r, depth-1, callee)+"else"+randomCode(r, depth-1, callee)+"end ",
				" loop"+randomCode(r, depth-1, callee)+noise+"i32.const 1 i32.and br_if 0 end ",
				" block block block"+noise+"i32.const 3 i32.and br_table 2 0 1 2 end"+randomCode(r, depth-1, callee)+"end"+randomCode(r, depth-1, callee)+"end ")
		}
		code.WriteString(choices[r.IntN(len(choices))])
	}
	return code.String()
}

func TestPausesGaugesAndRunningAheadChangeNothing(t *testing.T) {
	for seed := range programsToTry() {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			limits := smallLimits()
			limits.CallDepth, limits.FuelPerTick = 10, limits.FuelPerTick*(1+r.IntN(3))
			const helper = " call $helper "
			code, more := randomCode(r, 2, helper), fn{Name: "helper", Locals: "i", Code: randomCode(r, 1, helper)}
			playEveryWay(t, limits, program("", code, more).Bytes(), 70)
			playEveryWay(t, limits, waitingInHost(code, more).Bytes(), 70)
		})
	}
}

func TestAGaugeIsFilledForNumbersThatCameTwice(t *testing.T) {
	s := sit(t, compile(t, Options{}, program("", "f32.const 7 f32.const 7 call $far drop i32.const 5 call $step").Bytes()), Start{})
	if play(50, s); s.farCalls != 2 {
		t.Errorf("%d calls reached the host", s.farCalls)
	}
}

func TestAFunctionThatIsImportedManyTimesIsPeekedAtOnceATurn(t *testing.T) {
	const copies, ticks = 100, 10
	module := program("", "")
	for range copies {
		ask := fmt.Sprintf(" f32.const 7 f32.const 7 call %d drop ", len(module.Imports))
		module.Funcs[1].Code += ask + ask
		module.Imports = append(module.Imports, wasmtest.Import{Module: "game", Name: "far", Signature: "ff:f"})
	}
	s := sit(t, compile(t, Options{}, module.Bytes()), Start{})
	if play(ticks, s); s.farPeeks > ticks {
		t.Errorf("%d peeks in %d turns", s.farPeeks, ticks)
	}
}

func TestADeepFaultHasItsStackAcrossPauses(t *testing.T) {
	// The outer functions are resumable copies, and the inner ones wait in the host.
	var chain []fn
	for i := range 20 {
		code := strings.Repeat(" i32.const 0 drop ", 150) + fmt.Sprint("call $f", i+1)
		chain = append(chain, fn{Name: fmt.Sprint("f", i), Code: "i32.const 1 call $step" + code})
	}
	module := program("", "call $f0", append(chain, fn{Name: "f20", Code: "unreachable"})...)
	const want = "f20 f19 f18 f17 f16 f15 f14 f13 f12 f11 f10 f9 f8 f7 f6 f5"
	if got := playEveryWay(t, smallLimits(), module.Bytes(), 21)[20].stack; got != want {
		t.Errorf("the stack is %s", got)
	}
}

func TestShortcutsAtTheirEdges(t *testing.T) {
	const sayWhole = " i32.trunc_f32_s call $say "
	for code, want := range map[string]string{
		"i32.const 0 i32.const 65532 call $find drop i32.const 65532 f32.load" + sayWhole: "say 2",
		"i32.const 8 i32.const 8 call $find drop i32.const 8 f32.load" + sayWhole:         "say 2",
	} {
		turns := playEveryWay(t, DefaultLimits(), program("", "i32.const 3 call $step "+code).Bytes(), 2)
		if got := turns[1].heard; got != want+", step 3" {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestAnActionReturnsInALaterRun(t *testing.T) {
	m := compile(t, Options{}, program("", "i32.const 1 call $step i32.const 2 call $step i32.const 3 call $step").Bytes())
	first, second := sit(t, m, Start{}), sit(t, m, Start{})
	play(1, first)
	play(2, second, first)
	play(2, second)
	if first.position != 1+2+3 || second.position != 1+2+3+1 {
		t.Errorf("the positions are %v and %v", first.position, second.position)
	}
}

func TestClosingAWaitingGuestEndsItsCoroutine(t *testing.T) {
	m := compile(t, Options{}, waitingInHost("loop i32.const 1 call $step call $where drop br 0 end").Bytes())
	before := runtime.NumGoroutine()
	for range 50 {
		s := sit(t, m, Start{})
		if play(3, s); s.position != 3 {
			t.Fatalf("after 3 ticks the position is %v", s.position)
		}
		s.Close()
	}
	if grown := runtime.NumGoroutine() - before; grown > 10 {
		t.Errorf("%d goroutines are left", grown)
	}
}

func TestGuestsThatWaitTogetherPlayAsTheyDoAlone(t *testing.T) {
	const guests, ticks = 5, 30
	box := newSandbox(t, Options{Limits: smallLimits()})
	for seed := range programsToTry() {
		r := rand.New(rand.NewPCG(seed, 1))
		var alone, together []*seat
		closedAt := map[*seat]int{}
		for range guests {
			code := randomCode(r, 2, " nop ")
			module := []wasmtest.Module{program("", code), waitingInHost(code)}[r.IntN(2)]
			m := testkit.Must(box.Compile(t.Context(), module.Bytes()))(t)
			one, other, turns := sit(t, m, Start{}), sit(t, m, Start{}), r.IntN(3*ticks)
			play(min(turns, 2*ticks), one)
			alone, together, closedAt[other] = append(alone, one), append(together, other), turns+1
		}
		for _, first := range []int{0, ticks} { // two Runs, with guests waiting in between
			Run(&table{seats: together, tick: first, ticks: first + ticks, at: guests, atTick: func(tick int) {
				for _, s := range together {
					if closedAt[s] == tick && tick <= first+ticks {
						s.Close()
					}
				}
			}})
		}
		for i, s := range together {
			if !slices.Equal(s.turns, alone[i].turns) || closedAt[s] <= 2*ticks && s.instance != nil {
				t.Fatalf("seed %d: guest %d, closed on tick %d, played\n%+v\nand not\n%+v", seed, i, closedAt[s], s.turns, alone[i].turns)
			}
		}
	}
}

func TestAGamesPanicIsNoForfeit(t *testing.T) {
	panicOf := func(run func()) (words string) {
		defer func() { words = fmt.Sprint(recover()) }()
		run()
		return ""
	}
	s := sit(t, compile(t, Options{}, program("", "i32.const 1 call $say").Bytes()), Start{Trace: func(*Moment) {}})
	s.Guest.player = nil // on which the game panics
	if got := panicOf(func() { play(1, s) }); !strings.Contains(got, "interface conversion") {
		t.Errorf("in a call, Run panicked with %s", got)
	}

	waiting := sit(t, compile(t, Options{}, waitingInHost("i32.const 1 call $step call $where drop").Bytes()), Start{})
	got := panicOf(func() {
		Run(&table{seats: []*seat{waiting}, ticks: 3, at: 1, atTick: func(tick int) {
			if tick == 2 {
				panic("a bug in the rules")
			}
		}})
	})
	if !strings.Contains(got, "a bug in the rules") {
		t.Errorf("as a program waited, Run panicked with %s", got)
	}

	for asked, action := range map[string]string{
		"a gauge": "call $where drop i32.const 1 call $step", "an action's outcome": "i32.const 1 call $walk call $half drop",
	} {
		code := "loop " + action + " br 0 end"
		for _, module := range []wasmtest.Module{program("", code), waitingInHost(code)} {
			resumed := sit(t, compile(t, Options{}, module.Bytes()), Start{})
			play(1, resumed)
			resumed.Guest.player = nil
			if got := panicOf(func() { play(1, resumed) }); !strings.Contains(got, "interface conversion") {
				t.Errorf("asked for %s as a program resumed, Run panicked with %s", asked, got)
			}
		}
	}
}

func BenchmarkTurn(b *testing.B) {
	const step = " i32.const 1 call $step "
	for _, bench := range []struct{ name, loop string }{
		{"one action", step},
		{"gauge", "call $where drop" + step},
		{"sense", "f32.const 1 call $half drop" + step},
		{"two actions", step + step},
		{"never returns", "loop" + step + "br 0 end"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			m := compile(b, Options{}, program("", bench.loop).Bytes())
			first, second := sit(b, m, Start{}), sit(b, m, Start{})
			first.quiet, second.quiet = true, true
			b.ResetTimer()
			play(b.N, first, second)
			bareturn.Report(b, 2*b.N, "turn")
		})
	}
}
