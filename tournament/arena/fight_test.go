package arena_test

import (
	"bytes"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// renamer names itself in setup, and earns a note on its console by trying again in its first turn.
var renamer = arena.InMemory("file.wasm", wasmtest.Module{
	Imports: []wasmtest.Import{{Module: "gladcode", Name: "setName", Signature: "i"}},
	Data:    " Role\u0302|b\nc \x00",
	Funcs:   []wasmtest.Func{{Name: "setup", Code: "i32.const 0 call $setName"}, {Name: "loop", Code: "i32.const 0 call $setName unreachable"}},
}.Bytes())

func TestAProgramsOwnNameIsCleaned(t *testing.T) {
	program := testkit.Must(arenatest.Open(t, gladiator.Game, 1).Admit(t.Context(), []arena.Source{renamer}, arena.Admission{}))(t)[0]
	if program.Name != "Rolê¦b c" || program.DefaultName != "file" {
		t.Errorf("it is called %q, or else %q", program.Name, program.DefaultName)
	}
}

func TestAMutedSeatPrintsNothing(t *testing.T) {
	a := arenatest.Open(t, gladiator.Game, 1)
	program := arenatest.Load(t, a, renamer)
	for muted, want := range []int{2, 1, 0} {
		fight := arena.Fight{Programs: []*arena.Program{program, program}, Log: new(replay.Writer), Muted: []int{0, 1}[:muted]}
		if got := bytes.Count(testkit.Must(a.Fight(t.Context(), fight))(t).Files.Events, []byte("setName did nothing")); got != want {
			t.Errorf("with %d muted, the events have %d notes", muted, got)
		}
	}
}
