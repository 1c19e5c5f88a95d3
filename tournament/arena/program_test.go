package arena

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

func TestAnotherGamesBotIsToldItsFlag(t *testing.T) {
	a, err := New(DefaultTerms(gladiator.Game), Tools{})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	for module, want := range map[string]string{
		"marines": `a.wasm: it is a bot for the game "marines": add --game marines, or game = "marines" in the config`,
		"env":     `a.wasm: the module imports "f" from "env": this game offers only "gladcode" and "wasi_snapshot_preview1"`,
	} {
		wasm := wasmtest.Module{Imports: []wasmtest.Import{{Module: module, Name: "f"}, {Module: module, Name: "g"}}}.Bytes()
		if err := testkit.Must(a.Load(t.Context(), InMemory("a.wasm", wasm)))(t).Err(); err == nil || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}
