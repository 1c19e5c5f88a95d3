package league

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestFieldsAndTheirNames(t *testing.T) {
	a, bot, ram := arenatest.Open(t, gladiator.Game, 2), gambler(0, 0), read(t, "../../glads/ram.wasm")
	all := files{
		"a.wasm": bot, "old/a.wasm": bot, "v1.wasm": ram, "v2.wasm": ram, "a (2).wasm": bot,
		"flat/b.wasm": bot, "flat/c.wasm": bot, "flat/bad.wasm": "text", "flat/never.wasm": gambler(256, 0),
		"flat/notes.txt": "", "flat/ana/b.wasm": bot, "flat/bo/d.wasm": bot,
		"built/a.wasm": bot, "built/b.wasm": bot, "built/src/a.c": "", "built/grid/c.wasm": bot, "built/embed.go": "package built",
		"class/ana/x.wasm": bot, "class/ana/y.wasm": bot, "class/bo/x.wasm": bot, "class/cy/essay.txt": "", "class/di.wasm": bot,
	}
	for _, c := range []struct {
		paths, names string
		leftOut      []string
	}{
		{"a.wasm,a.wasm,a.wasm", "a, a (2), a (3)", nil},
		{"a.wasm,a.wasm,a (2).wasm", "a, a (3), a (2)", nil},
		{"v1.wasm,v2.wasm,a.wasm", "Ram (v1), Ram (v2), a", nil},
		{"a.wasm,old/a.wasm", "a (a.wasm), a (old/a.wasm)", nil},
		{"flat,a.wasm", "b (ana), b (b), d, c, a", []string{"bad.wasm: ", "never.wasm: during setup"}},
		{"built", "a, b", nil},
		{"class", "x (ana), y, x (bo), di", []string{"cy: it holds no .wasm module"}},
	} {
		roster := testkit.Must(all.load(t, a, strings.Split(c.paths, ",")...))(t)
		if roster.names() != c.names || len(roster.LeftOut) != len(c.leftOut) {
			t.Errorf("%s: got %s without %q, want %s", c.paths, roster.names(), roster.LeftOut, c.names)
		}
		expectText(t, roster.LeftOut, c.leftOut...)
		if c.paths == "built" {
			expectText(t, roster.Remarks, "only those play: to add embed.go, grid, name them too")
		}
	}

	_, err := all.load(t, a, "a.wasm", "v1.wasm", "flat/bad.wasm", "flat/never.wasm", "v3.wasm")
	expectText(t, err, "bad.wasm: ", "never.wasm: during setup", "v3.wasm: no such file")
	_, err = all.load(t, a, "a.wasm")
	expectText(t, err, "needs at least 2 bots, and has 1")
	_, err = all.load(t, a, strings.Fields(strings.Repeat("none.wasm ", maxEntrants+1))...)
	expectText(t, err, "at most 2000 bots, not 2001")
}

func TestFind(t *testing.T) {
	c := Conditions{Entrants: []Entrant{{Name: "Ram (a)", File: "a/ram.c"}, {Name: "Ram (b)", File: "b/ram.c"}, {Name: "Ember", File: "fire.wasm"}}}
	for wanted, index := range map[string]int{"ram (B)": 1, "a/ram.c": 0, "ember": 2, "FIRE": 2, "fire.wasm": 2} {
		if got := testkit.Must(c.Find(wanted))(t); got != index {
			t.Errorf("%s is %d, want %d", wanted, got, index)
		}
	}
	_, err := c.Find("ram")
	expectText(t, err, `several are called "ram": use "Ram (a)" or "Ram (b)"`)
	_, err = c.Find("embr")
	expectText(t, err, `the nearest is "Ember"`)
}
