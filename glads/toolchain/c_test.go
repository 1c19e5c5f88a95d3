package toolchain_test

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
)

const (
	idle  = "\nloop(){ turn(10); }\n"
	hello = `setup(){ printf("ok"); }` + idle
)

func utf16LE(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

// habits are programs that must build, fight without a forfeit and print "ok".
var habits = []struct {
	habit, file, source string
	others              files
}{
	{habit: "no types and no include", source: hello},
	{habit: "void", source: `void setup(void){ puts("ok"); } void loop(){ turn(1); }`},
	{habit: "bare return", source: `setup(){ puts("ok"); return; } int loop(){ if (getMyHp() > 0) return; return 1; }`},
	{habit: "value returned from void", source: `void setup(){ puts("ok"); return 0; }` + idle},
	{habit: "helpers called before they are declared", source: `
		typedef struct { float x, y; } Point;
		setup(){ Point p = {1.5, 2}; if (half(3) == 1.5f && twice(2) == 4 && sum(p) == 3.5f) say("ok"); }
		/* } */ loop(){ spin(); }
		static float half(float a){ return a / 2; }
		twice(n){ return 2 * n; }
		float sum(Point p){ return p.x + p.y; }
		void say(char *
			text) { char brace = '{'; puts(text); }
		spin(){ turn(5); }`},
	{habit: "C99", source: `setup(){ // two loops, one name
		bool done = false; int n = 0;
		for (int i = 0; i < 2; i++) n++;
		for (int i = 0; i < 3; i++) done = true;
		if (done && n == 2) puts("ok"); }` + idle},
	{habit: "a bool of its own", source: `typedef enum { false, true } bool; setup(){ bool b = true; if (b) puts("ok"); }` + idle},
	{habit: "the include", source: "#include \"gladCodeAPI.c\"\n" + hello},
	{habit: "the include in other spellings", source: "#include \"GLADCODEapi.C\"\n # include <gladcodeapi.c>\n#include \"..\\gladCodeAPI.c\"\n" + hello},
	{habit: "the original's own API file beside it", source: "#include \"gladCodeAPI.c\"\n" + hello, others: files{"gladCodeAPI.c": "#include <windows.h>"}},
	{habit: "libc without includes", source: `setup(){
		char *text = malloc(9); sprintf(text, "%.1f", sqrt(getMyHp() * 0 + 6.25) + fabs(cos(M_PI)));
		if (!strcmp(text, "3.5") && abs(-2) == 2 && time(NULL) > 0 && clock() == 0 && toupper('a') == 'A') puts("ok"); }` + idle},
	{habit: "libc with includes", source: "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <stdbool.h>\n#include <assert.h>\n" + hello},
	{habit: "names that libc has too", source: `float x1 = 1, y1 = 2; int index, time = 3;
		setup(){ if (random(4, 4) + y1 + time + index == 9) puts("ok"); }
		int random(int low, int high){ return low + rand() % (high - low + 1); }` + idle},
	{habit: "an abs of its own", source: `setup(){ if (abs(-2) == 2 && half(4) == 2) printf("%s", "ok"); }
		int abs(int a){ return a < 0 ? -a : a; } float half(float a){ return sin(a) * 0 + a / 2; }` + idle},
	{habit: "names that unistd.h has too", source: `int pause, read = 1; void link(){ puts("ok"); } setup(){ if (read > pause) link(); }` + idle},
	{habit: "sleep", source: `setup(){ sleep(1); usleep(10); puts("ok"); }` + idle},
	{habit: "true as a variable", source: `int true = 1, false = 0; setup(){ if (true) puts("ok"); }` + idle},
	{habit: "variables that were never set", source: `setup(){ int achou, soma, i;
		for (i; i < 3; i++) soma += 2;
		if (getMyHp() < 0) achou = 1;
		if (!achou && soma == 6) puts("ok"); }` + idle},
	{habit: "positions in ints and doubles", source: `int getCloseEnemy(float *x, float *y); int told, x1, y1;
		setup(){ setAGI(10); }
		loop(){ int x = -1, y = -1, pair[2], *next = pair; double wide; short small; float exactX, exactY;
			if (!getCloseEnemy(&x, &y)) { if (x != -1 || y != -1) puts("written"); approach(); return; }
			getCloseEnemy(&exactX, &exactY); getLowHp(&x1, &y1); getMyCoords(&wide, &small); getFarEnemy(next++, pair + 1);
			if (!told++ && x == (int)exactX && y == (int)exactY && x1 == x && y1 == y && pair[0] == x && next == pair + 1 &&
				wide == getMyX() && small == (short)getMyY()) puts("ok"); }
		void approach(){ if (getDist(12.5, 12.5) > 1) moveTo(12.5, 12.5); else turn(50); }`},
	{habit: "inline", source: `inline int one(){ return 1; } int (*volatile f)() = one; setup(){ if (f()) puts("ok"); }` + idle},
	{habit: "a main for testing", source: "int main(){ return 0; }\n" + hello},
	{habit: "a large local array", source: `setup(){ volatile int map[300][300]; map[0][0] = map[299][299] = 1; if (map[0][0]) puts("ok"); }` + idle},
	{habit: "CRLF and a BOM", source: "\ufeff#include \"gladCodeAPI.c\"\r\n#define SAY \\\r\n puts(\"ok\")\r\nsetup(){ SAY; }\r\nloop(){}\r\n"},
	{habit: "Latin-1", source: "// a\xe7\xe3o\nchar *word = \"voc\xea\"; /* \xe9 */ setup(){ puts(\"ok\"); }" + idle},
	{habit: "UTF-16", source: utf16LE("// ação\r\n" + hello)},
	{habit: ".cpp", file: "mine.cpp", source: "int class, new;" + hello},
	{habit: ".C", file: "MINE.C", source: "int class, new;" + hello},
	{habit: "a downloaded name", file: "sirius (1).c", source: hello},
	{habit: "a name like a flag", file: "-x.c", source: hello},
	{habit: "a name like a response file", file: "@mine $(x).c", source: hello},
	{habit: "headers of its own", source: "#include \"Mine.h\"\n#include \"lib\\deep.h\"\nsetup(){ say(); }" + idle, others: files{
		"mine.h": "#pragma once\n#define O \"o\"", "word.inc": `"k"`, "rival.c": "",
		"lib/deep.h": "#include \"gladCodeAPI.c\"\nvoid say(){ puts(O\n#include \"../word.inc\"\n); }",
	}},
}

func TestHabits(t *testing.T) {
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		for _, c := range habits {
			t.Run(c.habit, func(t *testing.T) {
				name := cmp.Or(c.file, "mine.c")
				folder := files{name: c.source}
				maps.Copy(folder, c.others)
				got := fight(t, gladiator.Game, mustBuild(t, b, name, folder), 1)
				if strings.TrimSpace(got.printed) != "ok" || got.Fault != nil {
					t.Errorf("printed %q, with the fault %v", got.printed, got.Fault)
				}
			})
		}
	})
}

func TestMistakesAreExplained(t *testing.T) {
	cases := []struct {
		mistake, source string
		want            []string
	}{
		{"misspelt function", "setup(){}\r\nloop(){ late();\r\n  moveFoward();\r\n}\nvoid late(){}",
			[]string{"mine.c:3:3: error: there is no function moveFoward: the nearest is moveForward"}},
		{"wrong case", "setup(){ setstr(5); }" + idle, []string{"mine.c:1:10:", "the nearest is setSTR"}},
		{"misspelt helper", "void retreat(){}\nsetup(){ retraet(); }" + idle, []string{"mine.c:2:", "the nearest is retreat"}},
		{"missing semicolon", "setup(){\n setSTR(5)\n}" + idle, []string{"mine.c:2:11: error: expected ';'"}},
		{"mistake in a header", "#include \"own.h\"\n" + hello, []string{string(filepath.Separator) + "own.h:2:"}},
		{"a position in ints besides", "setup(){ int x, y; getMyCoords(&x, &y);\n fly(); }" + idle, []string{"mine.c:2:2: error"}},
		{"a forgotten &", "setup(){ int x = 1, y = 2;\n getMyCoords(x, y); }" + idle, []string{"mine.c:2:14: error", "take the address with &"}},
		{"no loop", "setup(){}", []string{"there is no function loop"}},
		{"no body", "void aim(); setup(){ aim(); }" + idle, []string{"aim is declared but never defined"}},
		{"2.x getTargetX", "setup(){} loop(){ turn(getTargetX()); }", []string{"gladCode 2.x", "docs/api.md", "the `x` that a finder"}},
		{"2.x getX", "setup(){} loop(){ turn(getX()); }", []string{"gladCode 2.x", "getMyX()"}},
		{"2.x isSafeHere", "loop(){ if (!isSafeHere()) turn(1); }", []string{"gladCode 2.x"}},
		{"2.x finder", "setup(){} loop(){ if (getCloseEnemy( )) turn(1); }", []string{"gladCode 2.x", "it calls getCloseEnemy()"}},
		{"C++", "#include <iostream>\n" + hello, []string{"A program is C"}},
		{"Windows", "#include <conio.h>\n" + hello, []string{"belongs to Windows"}},
		{"nested function", "setup(){ void flee(){} }" + idle, []string{"cannot be inside another"}},
		{"curled quotes", "setup(){ setName(“Mago”); }" + idle, []string{"curled the quotes"}},
		{"call outside a function", "float hp = getMyHp();" + hello, []string{"give it its value in setup"}},
		{"another game's", "#include \"grid.h\"\n" + hello, []string{"add --game grid"}},
	}
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		for _, c := range cases {
			t.Run(c.mistake, func(t *testing.T) {
				_, err := build(t, b, "mine.c", files{"mine.c": c.source, "own.h": "\nint a = ;"})
				wantError(t, err, c.want...)
				if hinted := strings.Contains(err.Error(), "2.x"); hinted != strings.HasPrefix(c.mistake, "2.x") {
					t.Errorf("hint of gladCode 2.x: %v\n%v", hinted, err)
				}
				if strings.Contains(err.Error(), "program.c") || strings.Contains(err.Error(), "gladcode-") || strings.Contains(err.Error(), "warning") {
					t.Errorf("the error shows the staged files, or a warning:\n%v", err)
				}
			})
		}
	})
}

func TestTimeSeedsRandWithTheSeed(t *testing.T) {
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		wasm := mustBuild(t, b, "mine.c", files{"mine.c": `setup(){ srand(time(NULL)); printf("%d", rand()); }` + idle})
		printed := func(seed uint64) string { return fight(t, gladiator.Game, wasm, seed).printed }
		if first, again, other := printed(1), printed(1), printed(2); first != again || first == other {
			t.Errorf("seed 1 drew %s and %s, seed 2 drew %s", first, again, other)
		}
	})
}

func TestCKnowsNeitherDateNorPath(t *testing.T) {
	const source = `setup(){ printf("%s|%s|%s|%s|%s", __DATE__, __TIME__, __TIMESTAMP__, __FILE__, __BASE_FILE__); }` + idle
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		b.CacheDir = ""
		wasm := mustBuild(t, b, "one.c", files{"one.c": source})
		if !bytes.Equal(wasm, mustBuild(t, b, "deep/two.c", files{"deep/two.c": source})) {
			t.Error("the same source gave two modules")
		}
		const want = "Jan  1 1970|00:00:00|Thu Jan  1 00:00:00 1970|program.c|program.c"
		if got := fight(t, gladiator.Game, wasm, 1).printed; got != want {
			t.Errorf("printed %q, want %q", got, want)
		}
	})
}
