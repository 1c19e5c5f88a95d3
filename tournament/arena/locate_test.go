package arena_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

const dividing = `int hits;
static int share(int whole) {
	return whole / hits;
}
void setup(void) { SETUP }
void loop(void) {
	if (getMyHp() > 1e6) hits++;
	turn(10);
	turn(share(getMyHp()));
}
`

func TestACrashHasItsLineAndTrueFunction(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	a := testkit.Must(arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{}))(t)
	defer a.Close()
	load := func(setup string) *arena.Program {
		return arenatest.Load(t, a, arena.InMemory("Zé.c", []byte(strings.Replace(dividing, "SETUP", setup, 1))))
	}

	late := load("")
	fight := arena.Fight{Seed: 1, Programs: []*arena.Program{late, late}}
	outcome := testkit.Must(a.Fight(t.Context(), fight))(t)
	a.LocateFaults(t.Context(), fight, outcome)
	for _, seat := range outcome.Seats {
		if f := seat.Fault; f.Error() != "divided by zero" || !slices.Equal(f.Stack, []string{"share (Zé.c:3)", "loop (Zé.c:9)"}) {
			t.Errorf("the fault is %+v", *f)
		}
	}

	early := a.Vet(t.Context(), load("setSTR(share(getMyHp()));"), arena.SampleEntrances()...)
	if err := early.Err(); err == nil || !strings.Contains(err.Error(), "in share (Zé.c:3), called from setup (Zé.c:5)") {
		t.Errorf("a crash in setup gives %v", err)
	}
}
