package drill

import (
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

var arenas arenatest.Shared

func TestMain(m *testing.M) { arenas.Run(m) }

// read reads a drill, beside which lie two modules and a starter.
func read(content string) (*File, error) {
	return ReadFS(memfs.FS{
		"d.toml": []byte(content), "start.c": []byte("// start"), "broken.wasm": []byte("no module"),
		"crash.wasm": wasmtest.Module{Funcs: []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: "unreachable"}}}.Bytes(),
	}, "d.toml", "")
}

func open(t testing.TB, game *engine.Game, content string) *Drill {
	t.Helper()
	return testkit.Must(testkit.Must(read(content))(t).Open(t.Context(), arenas.Of(t, game)))(t)
}

// attempt is that of a module with this loop, which may call the functions below. $say prints the text.
// In the first edition it has no points: 100 hp, a pace a second, and 5 hp an arrow every 2 s.
func attempt(t testing.TB, d *Drill, loop, text string) *Attempt {
	t.Helper()
	api := d.Arena.Game.API
	vector := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, 16), uint32(len(text)))
	module := wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "wasi_snapshot_preview1", Name: "fd_write", Signature: "iiii:i"}},
		Funcs: []wasmtest.Func{
			{Name: "setup"}, {Name: "loop", Code: loop},
			{Name: "say", Code: "i32.const 1 i32.const 0 i32.const 1 i32.const 8 call $fd_write drop"},
		},
		Data: string(vector) + "\x00\x00\x00\x00\x00\x00\x00\x00" + text,
	}
	for _, name := range []string{"moveTo", "teleport", "attackRanged"} {
		signature, drop := "ff", ""
		if api.Find(name).Result != engine.Void {
			signature, drop = "ff:i", " drop"
		}
		module.Imports = append(module.Imports, wasmtest.Import{Module: api.Module, Name: name, Signature: signature})
		module.Funcs = append(module.Funcs, wasmtest.Func{Name: "do_" + name, Signature: "ff", Code: "local.get 0 local.get 1 call $" + name + drop})
	}
	return d.Attempt(arenatest.Load(t, d.Arena, arena.InMemory("mine.wasm", module.Bytes())))
}

func call(function string, x, y float64) string {
	return fmt.Sprintf("f32.const %v f32.const %v call $do_%s ", x, y, function)
}
