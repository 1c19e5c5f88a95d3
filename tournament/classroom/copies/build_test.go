package copies

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestAStarterIsKnownAsAModule(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	a := arenatest.Open(t, gladiator.Game, 1)
	code := strings.Replace(string(testkit.Must(sdk.C.Starter(gladiator.Game))(t)), "setSTR(8)", "setSTR(7)", 1)
	module := arenatest.Load(t, a, arena.InMemory("ana.c", []byte(code))).Module.Bytes()
	var masters []tournament.Master
	for _, name := range []string{"ana", "bia"} {
		masters = append(masters, tournament.Master{Name: name, Programs: []*arena.Program{arenatest.Load(t, a, arena.InMemory(name+".wasm", module))}})
	}
	var given Given
	given.Build(t.Context(), a, masters)
	if r := Find(gladiator.Game, masters, given); accusesAnyone(r) || originOf(r.Masters[1]) != "it is mostly the starter" {
		t.Errorf("%+v", r.Masters)
	}
}
