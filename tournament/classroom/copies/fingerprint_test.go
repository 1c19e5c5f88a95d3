package copies

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// unbuilt returns the fingerprints of a source, so that no compiler is needed.
func unbuilt(main string, files map[string]string) []string {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return read(gladiator.Game, &arena.Program{Source: arena.Source{Files: folder, Main: main}}).fingerprints
}

func TestSameApartFromNamesCommentsAndLayout(t *testing.T) {
	for _, c := range []struct {
		file, original, copied string
		// changes has pairs of an old and a new text, each of which makes another program.
		changes []string
	}{
		{
			"a.c",
			`#include "gladCodeAPI.c"
			int n; void setup() { setName("Ana"); setSTR(9); }
			void hit(float x, float y) { attackRanged(x, sin(y)); }
			void loop() { float x, y; if (getLowHp(&x, &y)) hit(x, y); n++; }`,
			"// Meu c\xf3digo\r\n#include <math.h>\r\nint contador;\r\nvoid setup()\r\n{\r\n\tsetName(\"Bia\");\r\n\tsetSTR( 9 );\r\n}\r\n" +
				"void get_dist(float a,float b){attackRanged(a,sin(b));/* ! */} void loop(){float x,y;if(getLowHp(&x,&y))get_dist(x,y);contador++;}",
			[]string{"getLowHp", "getHighHp", "9", "8", "hit(x, y)", "hit(y, x)", "sin", "cos", "n++", "n--"},
		},
		{
			"a.py",
			"def setup():\n    setName('Ana')\n\ndef loop():\n    foe = getLowHp()\n    if foe:\n        attackRanged(*foe)\n        print('hit')\n    turn(5)\n",
			"\"\"\"Mine.\"\"\"\ndef setup():\n\tsetName(\"Bia\")  # me\ndef loop():\n  '''Fights.'''\n  alvo = getLowHp(\n  )\n  if alvo:\n    attackRanged(*alvo,)\n    print(\"hit\")\n  turn(5)",
			[]string{"    turn", "        turn", "attackRanged", "attackMelee", "'hit'", "'miss'"},
		},
		{
			"a.go",
			"package main\nimport glad \"x\"\nfunc loop() {\n\tif x, y, ok := glad.GetLowHp(); ok {\n\t\tglad.MoveTo(x, y)\n\t}\n}\n",
			"package main\n\nimport g \"x\"\n\n// Plays.\nfunc play() { if a, b, seen := g.GetLowHp(); seen { g.MoveTo(\na,\nb,\n) } }",
			[]string{"MoveTo", "TurnTo"},
		},
		{
			"a.rs",
			`fn play(&mut self) { if let Some((x, y)) = get_low_hp() { move_to(x, y); } }`,
			"/// Plays.\nfn play(&mut self) {\n    if let Some((px, py)) = get_low_hp() {\n        move_to(px, py)\n    }\n}\n",
			[]string{"move_to", "turn_to"},
		},
		{
			"a.ts",
			`export function loop(): void { const foe = glad.getLowHp(); if (foe) glad.moveTo(foe.x, foe.y); }`,
			"export function loop(): void {\n  const it = g.getLowHp() // no semicolons\n  if (it) g.moveTo(it.x, it.y)\n}\n",
			[]string{"getLowHp", "getFarEnemy"},
		},
	} {
		of := func(source string) []string { return unbuilt(c.file, map[string]string{c.file: source}) }
		if original := of(c.original); len(original) != 1 || !slices.Equal(original, of(c.copied)) {
			t.Errorf("%s: a copy has another fingerprint", c.file)
		}
		for change := range slices.Chunk(c.changes, 2) {
			if slices.Equal(of(c.original), of(strings.Replace(c.original, change[0], change[1], 1))) {
				t.Errorf("%s: %q for %q changes nothing", c.file, change[1], change[0])
			}
		}
	}
}

func TestHeadersArePartOfAProgram(t *testing.T) {
	split := func(body string) []string {
		return unbuilt("src/a.c", map[string]string{"src/a.c": `#include "../all.h"`, "all.h": "#include \"all.h\"\n" + body})
	}
	const left, right = "void loop() { moveLeft(); }", "void loop() { moveRight(); }"
	if slices.Equal(split(left), split(right)) || !slices.Equal(split(left), unbuilt("b.c", map[string]string{"b.c": left})) {
		t.Error("a header's code does not count as the program's")
	}
	if got := unbuilt("a.c", map[string]string{"a.c": "// to do"}); got != nil {
		t.Errorf("an empty program has %q", got)
	}
}

func TestImportedFilesArePartOfAProgram(t *testing.T) {
	for main, c := range map[string][3]string{
		"a.py": {"import math, util as u\ndef loop(): u.go()", "util.py", "def go(): %s()"},
		"b.py": {"from tools.util import go\ndef loop(): go()", "tools/util.py", "def go(): %s()"},
		"a.c":  {"#include \"util.c\"\nvoid loop() { go(); }", "util.c", "void go() { %s(); }"},
	} {
		with := func(call string) []string {
			return unbuilt(main, map[string]string{main: c[0], c[1]: strings.Replace(c[2], "%s", call, 1)})
		}
		if slices.Equal(with("moveLeft"), with("moveRight")) {
			t.Errorf("%s: %s does not count", main, c[1])
		}
	}
}
