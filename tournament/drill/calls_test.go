package drill

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

func programOf(main, source string) *arena.Program {
	files := memfs.FS{main: []byte(source), "more.h": []byte("void side() { turn(1); turn(2); }"), "more.py": []byte("def side():\n  turn(1); turn(2)\n")}
	return &arena.Program{Source: arena.Source{Files: files, Main: main}, Language: sdk.Of(main), Game: gladiator.Game}
}

func TestCallsWritten(t *testing.T) {
	for _, c := range []struct {
		main, source string
		calls        int
	}{
		// Honest programs.
		{"a.c", `void setup() { setName("turn(1)"); setSTR(5); } /* turn(1); */ void loop() { for (;;) moveTo(getMyX(), 2); } // turn(1)`, 2},
		{"a.c", "void side(int n) { turn(n); } void loop() { side(1); side(2); printf(\"%d\", (int)(2.5)); }", 1},
		{"a.c", "#define N 4\n#define HALF(x) ((x) / 2)\nint block, turn = 3; void go() { moveForward(); } void loop() { go(); go(); if (block) turn = (int)(HALF(N)); }", 1},
		{"a.py", "from gladcode import turn, moveTo\nfrom more import side\ndef move_to(): side(); side()\n'''turn(1)'''\ndef loop(): move_to() # turn(1)\n", 2},
		{"a.py", "import re\nre.compile('a')\nturn = 0\ndef go(x: float) -> None: moveTo(float(x), 1)\ndef loop():\n  go(1); go(float(turn)); print(f'turn() {turn}')\n", 1},
		{"a.go", "package main\nfunc moveTo() { gladcode.MoveTo(1, 2) }\nfunc loop() { moveTo(); moveTo() }", 1},
		{"a.rs", "fn go() { move_to(1.0, 2.0); } fn r#loop() { go(); go(); }", 1},

		// Calls that are written, but not plainly.
		{"a.c", "#include \"more.h\"\nvoid loop() { side(); }", 2},
		{"a.c", "void loop() { tu\\\nrn /**/ (1); (turn)(2); }", 2},
		{"a.c", "#define T turn\nvoid loop() { T(1); T(2); T(3); }", 3},
		{"a.c", "#define A turn(1);\n#define B A A A\n#define C B B\nvoid loop() { C }", 6},
		{"a.c", "#define turn(n) turn(n); turn(n)\nvoid loop() { turn(1); turn(2); }", 4},
		{"a.c", "#define OPEN (\nvoid loop() { turn OPEN 1); turn OPEN 2); }", 2},
		{"a.c", "#define DO(f, n) f(n)\nvoid loop() { DO(turn, 1); DO(turn, 2); DO(turn, 3); }", 3},
		{"a.c", "#define SAME(f) f\nvoid loop() { SAME(turn)(1); SAME(turn)(2); }", 2},
		{"a.c", "F t = turn; void loop() { t(1); (*t)(2); t(3); }", 3},
		{"a.c", "#define U t\nF t = turn; void loop() { U(1); U(2); }", 2},
		{"a.py", "t = turn\ndef loop(): t(1); t(2); t(3)\n", 3},
		{"a.py", "from gladcode import turn as t\ndef loop(): t(1); t(2)\n", 2},
		{"a.py", "def loop(t=turn): t(1); [t][0](2)\n", 2},
		{"a.py", "t = getattr(gladcode, 'turn')\ndef loop(): t(1); t(2)\n", 2},
		{"a.py", "def loop(): f'{turn(1)} {turn(2):>{getMyX()}}'\n", 3},
		{"a.go", "package main\nvar t = gladcode.Turn\nfunc loop() { t(1); t(2) }", 2},
	} {
		if got := countCalls(programOf(c.main, c.source)); got.calls != c.calls || !got.doubt.IsZero() {
			t.Errorf("%q has %d calls (%v), want %d", c.source, got.calls, got.doubt, c.calls)
		}
	}
}

func TestEachLanguagesStarterHasCallsToCount(t *testing.T) {
	for _, language := range sdk.Languages {
		starter := testkit.Must(language.Starter(gladiator.Game))(t)
		if got := countCalls(programOf("a"+language.Extensions[0], string(starter))); got.calls == 0 || !got.doubt.IsZero() {
			t.Errorf("%s: %+v", language.Title, got)
		}
	}
}

func TestPortugueseNamesCount(t *testing.T) {
	program := programOf("a.c", `void loop() { fala("a"); gladcode_speak("b"); speak("c"); }`)
	if program.Game = gladiator2.Game; countCalls(program).calls != 3 {
		t.Errorf("got %+v", countCalls(program))
	}
}

func TestCallsThatCannotBeCountedAreNotVouchedFor(t *testing.T) {
	for source, main := range map[string]string{
		"\n#define T(a) tu##a\nvoid loop() { T(rn)(1); }":         "a.c",
		"\nGLADCODE_IMPORT(turn) void t(float);":                  "a.c",
		"\n__attribute__((import_name(\"turn\"))) void t(float);": "a.c",
		"\ndef loop(): exec('turn(1)')":                           "a.py",
		"\ndef loop(): f'{eval(\"turn(1)\")}'":                    "a.py",
		"\n//go:wasmimport gladcode turn\nfunc t(float32)":        "a.go",
	} {
		if doubt := countCalls(programOf(main, source)).doubt.String(); !strings.HasPrefix(doubt, main+":2: the calls cannot be counted") {
			t.Errorf("%q gives %q", source, doubt)
		}
	}
}

// The compiler may make one module of a loop and of its calls written out.
func TestLikeModulesWithOtherCountsHaveOtherKeys(t *testing.T) {
	d := open(t, gladiator.Game, "[goals]\ncalls_at_most = 1")
	key := func(d *Drill, source string) Key { return d.Attempt(programOf("a.c", source)).Key() }
	if key(d, "turn(1);") == key(d, "turn(1); turn(1);") || key(d, "turn(1);") != key(d, "turn(1); // a comment") {
		t.Error("the key does not follow the count")
	}
	if key(d, "") == key(open(t, gladiator.Game, "[goals]\ncalls_at_most = 2"), "") {
		t.Error("the key does not follow the drill")
	}
}
