package marks

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

var errNoTurn = errors.New("no turn")

func noTurn(context.Context, func() error) error { return errNoTurn }

func TestTheRunnerPlaysAgainOnlyWhatHasChanged(t *testing.T) {
	a := arenatest.Open(t, gladiator.Game, 2)
	l, runner := testkit.Must(Open(t.Context(), a))(t), NewRunner()
	program, other := l.Rungs[4].Rival, l.Rungs[5]
	l.Rungs, l.Matches = l.Rungs[2:4], 3
	testkit.Must(runner.Mark(t.Context(), l, program, nil))(t)
	for name, c := range map[string]struct {
		change func(*Ladder, *arena.Program)
		plays  bool
	}{
		"nothing":          {func(*Ladder, *arena.Program) {}, false},
		"fewer rungs":      {func(l *Ladder, _ *arena.Program) { l.Rungs = l.Rungs[1:] }, false},
		"a rival":          {func(l *Ladder, _ *arena.Program) { l.Rungs = []Rung{other} }, true},
		"the matches":      {func(l *Ladder, _ *arena.Program) { l.Matches = 2 }, true},
		"the seed":         {func(l *Ladder, _ *arena.Program) { l.FirstSeed = 2 }, true},
		"the size":         {func(l *Ladder, _ *arena.Program) { l.Size = 3 }, true},
		"the terms":        {func(l *Ladder, _ *arena.Program) { l.arena = arenatest.Open(t, gladiator.Game, 1) }, true},
		"the module":       {func(_ *Ladder, p *arena.Program) { *p = *other.Rival }, true},
		"the loadout":      {func(_ *Ladder, p *arena.Program) { p.Loadout = arena.Loadout{"potions": "x"} }, true},
		"the default name": {func(_ *Ladder, p *arena.Program) { p.DefaultName = "x" }, true},
	} {
		l, program := *l, *program
		c.change(&l, &program)
		if _, err := runner.Mark(t.Context(), &l, &program, noTurn); errors.Is(err, errNoTurn) != c.plays {
			t.Errorf("a change to %s gave %v", name, err)
		}
	}
}

func TestAMarkThatWasCutShortGoesOnToTheSameResults(t *testing.T) {
	l, runner := testkit.Must(Open(t.Context(), arenatest.Open(t, gladiator.Game, 2)))(t), NewRunner()
	program := l.Rungs[4].Rival
	l.Matches = 5
	for range 2 {
		testkit.Check(t, runner.talliesOf(l, l.attemptsOf(program))[5].playNext(t.Context(), l, l.attemptsOf(program)[5]))
	}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if mark, err := runner.Mark(late, l, program, nil); !errors.Is(err, context.DeadlineExceeded) || mark.Score() != nil || mark.MatchesLeft != 8*5-2 {
		t.Fatalf("got %v, with %+v", err, mark)
	}
	got, want := testkit.Must(runner.Mark(t.Context(), l, program, nil))(t), testkit.Must(NewRunner().Mark(t.Context(), l, program, nil))(t)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAWinIsAFirstPlaceAloneInTheSeriesOwnFights(t *testing.T) {
	a := arenatest.Open(t, gladiator.Game, 2)
	l := testkit.Must(Open(t.Context(), a))(t)
	program, rival := l.Rungs[4].Rival, l.Rungs[3].Rival
	l.Rungs, l.Series = l.Rungs[3:4], Series{Matches: 12, FirstSeed: 40, Size: 3}
	wins := 0
	for seed := uint64(40); seed < 52; seed++ {
		seats := testkit.Must(a.Fight(t.Context(), arena.Fight{Seed: seed, Programs: []*arena.Program{program, rival, rival}}))(t).Seats
		if seats[1].Place > 1 && seats[2].Place > 1 {
			wins++
		}
	}
	if got := testkit.Must(NewRunner().Mark(t.Context(), l, program, nil))(t).Results[0]; got.Wins != wins || wins%12 == 0 || got.LossSeed < 40 {
		t.Errorf("got %+v, and the fights give %d wins", got, wins)
	}
}

func TestPastTheAllowanceThereIsNoScoreWithAnyWorkers(t *testing.T) {
	// Each life grows to 32 MiB, where fuel counts 64 times, and stalls for 100 ticks of 100,000:
	// 640 million a match. So the 8 matches pass one second's 3,000 million, and not two seconds'.
	hog := module("hog.wasm", "i32.const 511 memory.grow drop loop br 0 end")
	for _, workers := range []int{1, 4} {
		terms := arena.DefaultTerms(gladiator.Game)
		terms.Limits.FuelPerTick = 100_000
		a := testkit.Must(arena.New(terms, arena.Tools{Workers: workers}))(t)
		defer a.Close()
		l, runner := testkit.Must(Open(t.Context(), a))(t), NewRunner()
		l.Rungs, l.Matches, l.Allowance = []Rung{l.Rungs[0], {Name: "Idle", Rival: arenatest.Load(t, a, module("idle.wasm", ""))}}, 4, 1
		teams := []submission.Submission{team("Ana", arena.InMemory("bad.wasm", nil), hog), team("Bia", module("idle.wasm", ""))}
		masters := testkit.Must(tournament.Admit(t.Context(), a, teams, tournament.Admission{}))(t)

		sheet := testkit.Must(runner.Sheet(t.Context(), l, masters, nil, nil))(t)
		var table strings.Builder
		testkit.Check(t, sheet.WriteCSVIn(message.Portuguese, &table))
		for _, want := range []string{"\nAna,hog.wasm,,,,", "hog.wasm: sem nota", "allowance = 10", "--allowance 10", "\nBia,idle.wasm,0,0,0,,"} {
			if !strings.Contains(table.String(), want) {
				t.Errorf("with %d workers, %q is not in\n%s", workers, want, &table)
			}
		}
		if mark, err := runner.Mark(t.Context(), l, masters[0].Programs[1], noTurn); err != nil || mark.Score() != nil {
			t.Errorf("asked again, it gave %+v, %v", mark, err)
		}
		l.Allowance = 2
		if row := testkit.Must(runner.Sheet(t.Context(), l, masters, nil, nil))(t).Rows[0]; row.Score == nil || row.Results[0].Forfeits != 4 {
			t.Errorf("with a larger allowance it has %+v", row)
		}
	}
}
