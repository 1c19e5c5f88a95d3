package edition_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/edition"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

func nameOf(finding edition.Finding) string {
	if finding.Game == nil {
		return ""
	}
	return finding.Game.Name
}

func TestSources(t *testing.T) {
	const first, second, both = "gladiator", "gladiator2", ""
	for _, c := range []struct{ file, source, want string }{
		{"a.c", `loop(){ if (getCloseEnemy()) attackMelee(); }`, second},
		{"a.cpp", `loop(){ passoFrente(); }`, second},
		{"a.c", `loop(){ upgradeSTR(5); }`, second},
		{"a.c", `loop(){ moveForward(f(1, 2)); }`, second},
		{"a.c", `loop(){ setHp(5); }`, second},
		{"a.c", "#include \"gladCodeAPI.c\"\nloop(){ attackMelee(getTargetX(), getTargetY()); }", second},
		{"a.c", "#include \"gladcode2.h\"\nvoid loop(){ getMyHp(); getMyAp(); }", second},
		{"a.c", `void loop(){ moveForward(); }`, first},
		{"a.c", `void loop(){ float x, y; if (getCloseEnemy(&x, &y) && getHp() > getAp()) attackMelee(x, y); }`, first},
		{"a.c", `void loop(){ upgradeSTR(); assassinate(); attackMelee(1, 2); turn(5); moveTo(1, 2); }`, both},
		{"a.c", "// getX()\nvoid loop(){ puts(\"stepBack()\"); getx(); }", both},
		{"a.c", `float getX(); void loop(){ turn(getX()); } float getX() { return 1; }`, both},
		{"a.c", "#define turnLeft(a) turn(-a)\nvoid (*speak)(void);\nvoid loop(){ turnLeft(1); speak(); }", both},
		{"a.c", "#include \"lib/own.h\"\nvoid loop(){ stepBack(); turnLeft(); }", first},
		{"a.c", `)))}} loop((( , &`, both},
		{"a.py", "def loop():\n    if getCloseEnemy():\n        attackMelee()\n", second},
		{"a.py", "def getX():\n    return getMyX()\ndef loop():\n    turn(getX())\n", first},
		{"a.py", "def loop():\n    if getCloseEnemy():\n        turn(5,)\n", both},
		{"a.rs", `fn play() { if is_safe_here() { turn(1.0); } }`, second},
		{"a.ts", `class A { getX(): f32 { return 1; } } export function loop(): void { glad.turn(new A().getX()); }`, both},
		{"a.go", `package main; import g "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode"`, first},
		{"a.wasm", "not a module", both},
	} {
		files := fstest.MapFS{
			c.file:       {Data: []byte(c.source)},
			"lib/own.h":  {Data: []byte("#include \"more.h\"\nvoid stepBack() { moveBackwards(); }")},
			"lib/more.h": {Data: []byte("#include \"own.h\"\nvoid turnLeft() { turn(-5); }")},
		}
		if got := edition.Of(files, c.file); nameOf(got) != c.want {
			t.Errorf("%s is taken for %q (%s), want %q", c.source, nameOf(got), got.Sign, c.want)
		}
	}
}

func TestSamplesAndStarters(t *testing.T) {
	for _, game := range games.Editions {
		files := fstest.MapFS{}
		for _, language := range sdk.Languages {
			files["starter"+language.Extensions[0]] = &fstest.MapFile{Data: testkit.Must(language.Starter(game))(t)}
		}
		for _, module := range glads.Modules(game) {
			for _, name := range []string{module, glads.SourceOf(module)} {
				files[name] = &fstest.MapFile{Data: testkit.Must(fs.ReadFile(glads.Files, name))(t)}
			}
		}
		for name := range files {
			if got := edition.Of(files, name); got.Game != game || got.LacksSetup {
				t.Errorf("%s of %s: %+v", name, game.Name, got)
			}
		}
	}
}
