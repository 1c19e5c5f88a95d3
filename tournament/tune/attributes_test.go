package tune

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

// read takes a program that was never built, with a header beside it.
func read(t *testing.T, game *engine.Game, file, source, header string, attributes bool) (*Subject, error) {
	terms := arena.DefaultTerms(game)
	testkit.Check(t, terms.Rules.Prepare())
	files := memfs.FS{file: []byte(source), "own.h": []byte(header)}
	return Read(terms, &arena.Program{Source: arena.Source{Files: files, Main: file, File: file}, Language: sdk.Of(file)}, attributes)
}

func TestTheSplitsOfTheSecondEditionAreThoseThatCostFifty(t *testing.T) {
	// The nth point of an attribute costs n/6, rounded up.
	cost := func(points int) (sum int) {
		for n := 1; n <= points; n++ {
			sum += (n + 5) / 6
		}
		return sum
	}
	var want []string
	for i := range 30 * 30 * 30 {
		if a, b, c := i/900, i/30%30, i%30; cost(a)+cost(b)+cost(c) == 50 {
			want = append(want, fmt.Sprintf("%d/%d/%d", a, b, c))
		}
	}
	s := testkit.Must(read(t, gladiator2.Game, "a.c", "loop() {}", "", true))(t)
	var got []string
	for _, points := range slices.Backward(s.knobs[0].(*split).legal) {
		got = append(got, slashed(points))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	if source, content := s.with([]string{"20/4/2"}); source.Loadout["attributes"] != "20/4/2" || string(content) != "loop() {}" {
		t.Errorf("got %v and %s", source.Loadout, content)
	}
}

func TestASplitIsWrittenIntoTheProgramsOwnCalls(t *testing.T) {
	s := testkit.Must(read(t, gladiator.Game, "a.py", "def setup():\n  set_int(3)\n  setSTR(4) # setAGI(1)\n", "", true))(t)
	// The first edition gives 15 points, and at most 10 to one attribute.
	if got := fmt.Sprint(s.knobs[0].describe().Name, s.knobs[0].(*split).legal); got != "STR/INT[[10 5] [9 6] [8 7] [7 8] [6 9] [5 10]]" {
		t.Errorf("got %s", got)
	}
	if source, content := s.with([]string{"10/5"}); source.Loadout != nil || string(content) != "def setup():\n  set_int(5)\n  setSTR(10) # setAGI(1)\n" {
		t.Errorf("got %v and %s", source.Loadout, content)
	}
}

func TestWhatCannotBeTunedIsRefused(t *testing.T) {
	for _, c := range []struct {
		game                 *engine.Game
		source, header, want string
		attributes           bool
	}{
		{gladiator.Game, "int a = 1;", "", "a.c: no number is tagged", false},
		{gladiator.Game, `#include "own.h"`, "\nint a = 1; // tune 1..2", "own.h:2: this tag is not tuned", false},
		{gladiator.Game, strings.Repeat("a = 1; // tune 1..2\n", 500), "", "a.c:51: it has more than 50 tags", false},
		{gladiator.Game, "loop() {}", "", "no other split", true},
		{gladiator.Game, "setSTR(5);\nsetAGI(n);", "", "a.c:2: --attributes search cannot change this call of setAGI", true},
		{gladiator.Game, "setSTR(5);\nsetSTR(6);", "", "a.c:2: --attributes search cannot", true},
		{gladiator.Game, "setSTR(5); // tune 1..9", "", "a.c:1: --attributes search cannot", true},
		{gladiator2.Game, `#include "own.h"`, "mudaFOR(5);", "own.h:1: --attributes search cannot", true},
		{grid.Game, "loop() {}", "", "grid has no attributes", true},
	} {
		if _, err := read(t, c.game, "a.c", c.source, c.header, c.attributes); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got  %v\nwant %s", err, c.want)
		}
	}
}
