package marks

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

func module(file, loop string) arena.Source {
	return arena.InMemory(file, wasmtest.Module{Funcs: []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: loop}}}.Bytes())
}

func team(name string, programs ...arena.Source) submission.Submission {
	return submission.Submission{Name: name, Path: name, Programs: programs}
}

func mark(t *testing.T, workers int, teams ...submission.Submission) *Sheet {
	a := arenatest.Open(t, gladiator.Game, workers)
	l := testkit.Must(Open(t.Context(), a))(t)
	l.Matches = 4
	return testkit.Must(NewRunner().Sheet(t.Context(), l, testkit.Must(tournament.Admit(t.Context(), a, teams, tournament.Admission{}))(t), nil, nil))(t)
}

func TestEveryMasterGetsARow(t *testing.T) {
	archer := arena.OnDisk("../../../glads/ladder/3-archer.wasm")
	sheet := mark(t, 2,
		team("Ana", module("draft.wasm", ""), archer, arena.InMemory("bad.wasm", []byte("no module"))),
		team("Bia", module("idle.wasm", "nop")),
		team("Caio", module("crash.wasm", "unreachable")),
		team("Duda"),
		team("Edu", archer),
	)
	for i, want := range []struct{ file, wins, problem, sameAs string }{
		{"3-archer.wasm", "[4 4 ", "bad.wasm", "[Edu]"},
		{"idle.wasm", "[0 0 0 0 0 0 0 0]", "", "[]"},
		{"crash.wasm", "[0 0 0 0 0 0 0 0]", "crash.wasm: it forfeited 32 of 32 matches: ", "[]"},
		{"Duda", "[0 0 0 0 0 0 0 0]", "it holds no .wasm module", "[]"},
		{"3-archer.wasm", "[4 4 ", "", "[Ana]"},
	} {
		row := sheet.Rows[i]
		if !strings.HasSuffix(row.File, want.file) || !strings.HasPrefix(fmt.Sprint(row.Wins), want.wins) || fmt.Sprint(row.SameAs) != want.sameAs ||
			!strings.Contains(row.Problem.String(), want.problem) || row.Problem.IsZero() != (want.problem == "") {
			t.Errorf("got %+v\nwant %+v", row, want)
		}
	}
	if alone := mark(t, 1, team("Edu", archer)).Rows[0]; !reflect.DeepEqual(alone.Results, sheet.Rows[4].Results) {
		t.Errorf("alone it has %+v, and in the class %+v", alone, sheet.Rows[4])
	}
}

func TestScoreAndNextRung(t *testing.T) {
	results := []Result{{Wins: 20, Matches: 20}, {Wins: 10, Matches: 20}, {Wins: 11, Matches: 20}}
	if score(results) != 68 || Next(results) != 1 || Next(results[:1]) != 1 || score(results[:1]) != 100 || score(nil) != 0 {
		t.Errorf("41 wins of 60 score %d, with rung %d next", score(results), Next(results))
	}
}

func TestALossCanBeFoughtAgainInEveryGame(t *testing.T) {
	for _, game := range games.All {
		a := arenatest.Open(t, game, 1)
		l := testkit.Must(Open(t.Context(), a))(t)
		l.Matches = 3
		idle, top := arenatest.Load(t, a, module("idle.wasm", "")), len(l.Rungs)-1
		l.Rungs = l.Rungs[top:]
		result := testkit.Must(NewRunner().Mark(t.Context(), l, idle, nil))(t).Results[0]
		outcome := testkit.Must(a.Fight(t.Context(), arena.Fight{Seed: result.LossSeed, Programs: []*arena.Program{idle, l.Rungs[0].Rival}}))(t)
		if result.Beaten() || outcome.Seats[0].Place != 2 {
			t.Errorf("%s: %+v, and place %d with that seed", game.Name, result, outcome.Seats[0].Place)
		}

		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := NewRunner().Mark(cancelled, l, idle, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: a cancelled rung gave %v", game.Name, err)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	sheet := &Sheet{Rungs: []string{"=Post"}}
	for _, name := range []string{"João, o <b>", "=1+1", "007", "3-4", "2027001"} {
		sheet.Add(name, "/home/mrsilva/class/ana/a.c", Mark{Results: []Result{{Wins: 1, Matches: 2}}}, message.Message{})
	}
	var table strings.Builder
	if err := sheet.WriteCSV(&table); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\uFEFFmaster,file,score,'=Post,problem,same_as,group,origin,id,sha256\n\"João, o <b>\",", "\n'=1+1,", "\n'007,", "\n'3-4,", "\n2027001,", "a.c,50,1,,,,,,\n"} {
		if !strings.Contains(table.String(), want) {
			t.Errorf("%q is not in\n%s", want, &table)
		}
	}
	if page := string(testkit.Must(sheet.HTML())(t)); !strings.Contains(page, "João, o &lt;b&gt;") || strings.Contains(page, "mrsilva") {
		t.Error("the page has a name as markup, or an absolute path")
	}
}
