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
	{habit: "its own strcmp", source: `int strcmp(char *a, char *b){ return 7; } setup(){ if (strcmp("", "") == 7) puts("ok"); }` + idle},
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
	{habit: "Windows-1252", source: "/*" + strings.Repeat(" ", 2000) + "*/ setup(){ char c = '\xe7'; int posi\xe7\xe3o = 1;" +
		"switch (c) { case '\xe7': if (posi\xe7\xe3o && !strcmp(\"Jo\xe3o\", \"Jo\\303\\243o\")) puts(\"ok\"); } }" + idle},
	{habit: "Dev-C++'s", source: "#include <conio.h>\n#include <Windows.h>\n#include <locale.h>\n" +
		`setup(){ setlocale(LC_ALL, "Portuguese"); system("pause"); Sleep(5); getch(); if (!kbhit()) puts("ok"); }` + idle},
	{habit: "a bool of its own only if there is none", source: "#ifndef bool\ntypedef int bool;\n#endif\n#if 0\nint true; {\n#endif\n" +
		`setup(){ bool b = true; if (b && half(1) == 0.5) puts("ok"); } float half(float a){ return a / 2; }` + idle},
	{habit: "a helper in each branch of #if", source: "setup(){ if (half(1) == 0.5) puts(\"ok\"); }\n#ifdef _WIN32\nint half(int a){\n#else\nfloat half(float a){\n#endif\n return a / 2; }" + idle},
	{habit: "a helper called by a macro", source: "#define GO say(0.5)\nsetup(){ GO; } void say(float a){ if (a == 0.5) puts(\"ok\"); }" + idle},
	{habit: "a helper whose type comes later", source: `setup(){ say(0); } typedef struct { int a; } Thing; void say(Thing *t){ if (!t) puts("ok"); }` + idle},
	{habit: "parameters typed in the oldest way", source: `setup(){ if (sum(1, 0.5) == 1.5) puts("ok"); } double sum(a, b) int a; double b; { return a + b; }` + idle},
	{habit: "a result that was never given", source: `int nothing(){ } early(int a){ if (a) return; return 7; }
		setup(){ if (!nothing() && !early(getMyHp() >= 0)) puts("ok"); }` + idle},
	{habit: "a result of a named type that was never given", source: `#define real float
		enum mood { CALM, WILD }; typedef unsigned char byte; typedef struct { float x; } Point; typedef void nothing;
		enum mood mood(int a){ if (a) return WILD; } byte level(int a){ if (a) return 7; return; } real part(int a){ if (a) return 1; }
		Point aim(int a){ if (a) return (Point){3}; } size_t count(int a){ if (a) return 9; } nothing say(){ puts("ok"); return; }
		setup(){ int no = getMyHp() < 0; if (!mood(no) && !level(no) && !part(no) && !aim(no).x && !count(no)) later(); }
		later(){ say(); }` + idle},
	{habit: "labels as newer compilers allow", source: `setup(){ switch (1) { case 1: char *word = "ok"; puts(word); goto end; default: } end: }` + idle},
	{habit: "headers that WASI lacks", source: "#include <signal.h>\n#include <sys/wait.h>\n#include <process.h>\n" + hello},
	{habit: "C in Portuguese", source: "#define se if\n#define senao else\n#define repita(n) for (int i = 0; i < n; i++)\n#define real float\n" +
		`int n; real half(real a){ return a / 2; } setup(){ se (n) { n = 9; } senao repita(2) { n++; } se (!n) n = 9; senao getMyHp(); se (half(n) == 1) puts("ok"); }` + idle},
	{habit: "braces in macros", source: "#define BEGIN {\n#define END }\nvoid say() BEGIN puts(\"ok\"); END void setup() { if (1) BEGIN say(); } END" + idle},
	{habit: "a name that printing needs", source: `int close = 1, writev = 2; setup(){ if (close + writev == 3) puts("ok"); close++; writev++; }` + idle},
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
	withOldestAndNewestCC(t, func(t *testing.T, b *gameBuilder) {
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
			[]string{"mine.c:3:3: there is no function moveFoward: the nearest is moveForward\n    moveFoward();\n    ^"}},
		{"wrong case", "setup(){ setstr(5); }" + idle, []string{"mine.c:1:10:", "the nearest is setSTR"}},
		{"misspelt helper", "void retreat(){}\nsetup(){ retraet(); }" + idle, []string{"mine.c:2:", "the nearest is retreat"}},
		{"missing semicolon", "setup(){\n setSTR(5)\n}" + idle, []string{"mine.c:2:11: expected ';'"}},
		{"after accents and edits", "setup(){ char ação = 'ç'; late(); int a = ; } late(){}" + idle, []string{"mine.c:1:43: expected expression"}},
		{"mistake in a header", "#include \"own.h\"\n" + hello, []string{string(filepath.Separator) + "own.h:2:9"}},
		{"a position in ints besides", "setup(){ int x, y; getMyCoords(&x, &y);\n fly(); }" + idle, []string{"mine.c:2:2: there is no"}},
		{"a forgotten &", "setup(){ int x = 1, y = 2;\n getMyCoords(x, y); }" + idle, []string{"mine.c:2:14: this needs", "take the address with &"}},
		{"too few arguments", "setup(){} loop(){ moveTo(1); }", []string{"mine.c:1:27: too few", "moveTo(float x, float y)"}},
		{"spare arguments", "setup(){} loop(){ moveForward(2); }", []string{"too many", "moveForward(void)"}},
		{"no loop", "setup(){}", []string{"mine.c: there is no function loop"}},
		{"no setup", idle, []string{"mine.c: there is no function setup"}},
		{"no body", "void aim();\nsetup(){ aim(); }" + idle, []string{"mine.c:2:10: aim is declared but never defined"}},
		{"the other edition's call", "setup(){} loop(){ turn(getTargetX()); }", []string{"getTargetX belongs to another game", "--game gladiator2"}},
		{"another game's header", "#include \"grid.h\"\n" + hello, []string{"add --game grid"}},
		{"C++", "#include <iostream>\n" + hello, []string{"mine.c:1:10: iostream is C++"}},
		{"Windows", "#include <conio.h>\nsetup(){ clrscr(); }" + idle, []string{"mine.c:2:10: there is no function clrscr", "without Windows"}},
		{"missing brace", "setup(){ if (1) { late();\nloop(){ }\nvoid late(){ }", []string{"look for a missing }"}},
		{"parent's local", "int near;\nsetup(){ int near = 1;\n void flee(){ turn(near); } flee(); }" + idle,
			[]string{"mine.c:3:20: flee is inside setup, and uses its local near: move the function out"}},
		{"parent's parameter", "void go(float a){ void on(){ turn(a); } }" + hello, []string{"on is inside go, and uses its local a"}},
		{"mistake in a nested function", "setup(){\n void flee(){\n  trun(1); }\n flee(); }" + idle, []string{"mine.c:3:3: there is no function trun"}},
		{"curled quotes", "setup(){ setName(“Mago”); }" + idle, []string{"mine.c:1:18: a word processor has curled the quote “"}},
		{"one curled quote", "setup(){ setName(\"Mago”); }" + idle, []string{"mine.c:1:23: a word processor has curled the quote ”"}},
		{"statement outside a function", "setSTR(5);" + hello, []string{"mine.c:1:8: expected"}},
		{"action outside a function", "moveForward();" + hello, []string{"mine.c:1:1: conflicting types"}},
		{"a type before a call", "setup(){ void setSTR(5); }" + idle, []string{"mine.c:1:22: expected"}},
		{"call outside a function", "float hp = getMyHp();" + hello, []string{"give it its value in setup"}},
	}
	withOldestAndNewestCC(t, func(t *testing.T, b *gameBuilder) {
		for _, c := range cases {
			t.Run(c.mistake, func(t *testing.T) {
				_, err := build(t, b, "mine.c", files{"mine.c": c.source, "own.h": "\nint a = ;"})
				wantError(t, err, c.want...)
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
		b = freshBuilder(b.CC, "")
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
