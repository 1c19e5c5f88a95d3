package league

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// gambler is a bot for any game. It traps in its setup, and on each turn, with these
// chances in 256, so the odds of every result are known.
func gambler(inSetup, eachTurn int) string {
	roll := func(chance int) string {
		return fmt.Sprintf("i32.const 0 i32.const 1 call $random_get drop i32.const 0 i32.load8_u i32.const %d i32.lt_u if unreachable end", chance)
	}
	return string(wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "wasi_snapshot_preview1", Name: "random_get", Signature: "ii:i"}},
		Funcs:   []wasmtest.Func{{Name: "setup", Code: roll(inSetup)}, {Name: "loop", Code: roll(eachTurn)}},
	}.Bytes())
}

// files maps paths to contents.
type files map[string]string

func gamblers(n int) files {
	field := files{}
	for i := range n {
		field[fmt.Sprintf("g%d.wasm", i)] = gambler(10*(i%2), 40+10*i)
	}
	return field
}

// load loads the paths named, or else every file in the order of their names.
func (f files) load(t testing.TB, a *arena.Arena, paths ...string) (*Roster, error) {
	t.Chdir(testkit.Folder(t, f))
	if paths == nil {
		paths = slices.Sorted(maps.Keys(f))
	}
	return OfPrograms(t.Context(), a, testkit.Must(SourcesAt(paths))(t), nil)
}

func (f files) roster(t testing.TB, workers int, rules ...string) *Roster {
	return testkit.Must(f.load(t, arenatest.Open(t, gladiator.Game, workers, rules...)))(t)
}

func play(t *testing.T, l *League, out string) *Report {
	t.Helper()
	return testkit.Must(l.Play(t.Context(), Session{Out: out}))(t)
}

func (r *Report) row(name string) Row {
	return r.Ratings[slices.IndexFunc(r.Ratings, func(row Row) bool { return row.Name == name })]
}

func (c Conditions) names() string {
	var names []string
	for _, entrant := range c.Entrants {
		names = append(names, entrant.Name)
	}
	return strings.Join(names, ", ")
}

func read(t *testing.T, path string) string { return string(testkit.Must(os.ReadFile(path))(t)) }

func write(t *testing.T, path, content string) {
	if err := os.WriteFile(filepath.FromSlash(path), []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

// expectText checks that a value, as printed, has each of the parts.
func expectText(t *testing.T, value any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got := fmt.Sprint(value); !strings.Contains(got, part) {
			t.Errorf("got  %s\nwant %s", got, part)
		}
	}
}
