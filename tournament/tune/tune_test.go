package tune

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

const gamblerSource = "risk = %d; // tune 20..250\nluck = 50; // tune 0..99\n"

// gambler traps on each turn with a chance of risk in 256. Luck only chooses which random byte decides.
func gambler(risk, luck int) arena.Source {
	roll := fmt.Sprintf("i32.const 0 i32.const 100 call $random_get drop i32.const %d i32.load8_u i32.const %d i32.lt_u if unreachable end", luck, risk)
	return arena.InMemory("gambler.wasm", wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "wasi_snapshot_preview1", Name: "random_get", Signature: "ii:i"}},
		Funcs:   []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: roll}},
	}.Bytes())
}

// gamblerTuning tunes mine.c, in a new working folder, with a compiler that makes a gambler of its two numbers.
// With a fixed risk, the compiler ignores the first.
func gamblerTuning(t *testing.T, a *arena.Arena, risk int, fixed bool) *Tuning {
	t.Chdir(testkit.Folder(t, map[string]string{"mine.c": fmt.Sprintf(gamblerSource, risk)}))
	tuning := &Tuning{Arena: a, Matches: 600, Progress: func(int) {}}
	tuning.load = func(ctx context.Context, source arena.Source) (*arena.Program, error) {
		content, _ := fs.ReadFile(source.Files, source.Main)
		numbers, _ := readCode(source.Main, content).numbers()
		built := gambler(int(numbers[0].value), int(numbers[1].value))
		if fixed {
			built = gambler(risk, int(numbers[1].value))
		}
		return a.Load(ctx, built)
	}
	tuning.Subject = testkit.Must(Read(a.Terms, &arena.Program{Source: arena.OnDisk("mine.c"), Language: sdk.C}, false))(t)
	var sources league.Sources
	for _, source := range []arena.Source{gambler(risk, 50), gambler(risk, 50), gambler(128, 0)} {
		sources.AddFile(source)
	}
	tuning.Test = league.Comparison{Roster: testkit.Must(league.OfPrograms(t.Context(), a, sources, nil))(t), Size: 2, Seed: 1}
	return tuning
}

func TestNumbersThatDoNothingAreSeldomCalledBetter(t *testing.T) {
	// They deal new luck, so that the search's best always looks better than it is.
	tuning := gamblerTuning(t, arenatest.Open(t, gladiator.Game, 1), 240, true)
	tuning.Matches = 200
	tunings, better := testkit.Count(20, 200), 0
	for seed := range uint64(tunings) {
		tuning.Test.Seed = seed
		if testkit.Must(tuning.Run(t.Context()))(t).Verdict == rating.Better {
			better++
		}
	}
	if t.Logf("%d of %d were called better", better, tunings); better*20 > tunings {
		t.Fail()
	}
}

func TestTheBestIsWrittenBesideEarlierOnesAndTested(t *testing.T) {
	tuning := gamblerTuning(t, arenatest.Open(t, gladiator.Game, 2), 250, false)
	for size, file := range []string{"mine.tuned.c", "mine.tuned-2.c"} {
		tuning.Test.Size = 2 + 3*size
		r := testkit.Must(tuning.Run(t.Context()))(t)
		want := fmt.Sprintf("risk = %s; // tune 20..250\nluck = %s; // tune 0..99\n", r.Numbers[0].Now, r.Numbers[1].Now)
		if r.File != file || string(testkit.Must(os.ReadFile(file))(t)) != want || r.Verdict != rating.Better || r.Test.Low <= 0 || r.Test.Size != tuning.Test.Size {
			t.Errorf("got %+v and %+v", r, r.Test)
		}
	}
}

func TestAnInterruptedTuningKeepsItsBestUntested(t *testing.T) {
	for after, files := range map[int]int{1: 1, 350: 2} {
		tuning := gamblerTuning(t, arenatest.Open(t, gladiator.Game, 2), 250, false)
		ctx, stop := context.WithCancel(t.Context())
		tuning.Progress = func(matches int) {
			if matches == after {
				stop()
			}
		}
		r, err := tuning.Run(ctx)
		stop()
		kept := testkit.Must(os.ReadDir("."))(t)
		if !errors.Is(err, context.Canceled) || len(kept) != files || files == 2 && (!r.Interrupted || r.Verdict != rating.Undecided || !r.Changed()) {
			t.Errorf("after %d matches: got %+v, %v and %v", after, r, err, kept)
		}
	}
}

func TestCandidatesStayOutOfTheCache(t *testing.T) {
	cache := t.TempDir()
	a := testkit.Must(arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{CacheDir: cache}))(t)
	defer a.Close()
	tuning := gamblerTuning(t, a, 250, false)
	before := testkit.Must(fs.Glob(os.DirFS(cache), "*/*"))(t)
	testkit.Must(tuning.Run(t.Context()))(t)
	if after := testkit.Must(fs.Glob(os.DirFS(cache), "*/*"))(t); !slices.Equal(after, before) {
		t.Errorf("the cache grew from %d files to %d", len(before), len(after))
	}
}

func TestANearMissIsWorthMoreThanARout(t *testing.T) {
	var got []float64
	for _, hp := range [][2]float64{{0, 200}, {0, 50}, {0, 0}, {50, 0}, {900, 0}} {
		seats := make([]arena.SeatOutcome, 2)
		seats[0].HP, seats[1].HP = hp[0], hp[1]
		got = append(got, nearness(seats, []float64{100, 200}, 0))
	}
	if want := []float64{0, 0.375, 0.5, 0.75, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	healed := make([]arena.SeatOutcome, 2)
	healed[0].Damage, healed[1].Damage, healed[1].HP = 50, 150, 200
	if got := nearness(healed, []float64{100, 200}, 0); got != 0.125 {
		t.Errorf("a quarter of the damage, to a rival that has healed, is worth %v", got)
	}
}
