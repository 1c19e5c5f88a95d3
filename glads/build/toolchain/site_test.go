package toolchain_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// once runs a program's statements on its first turn alone.
func once(statements string) string {
	return "int done;\nloop(){ if (done++) return;\n" + statements + "\n}\n"
}

// siteForms are programs as they were written for gladCode 2.x. Each must build without a warning, and print "ok".
var siteForms = []struct{ form, file, source string }{
	{form: "no setup", source: once(`puts("ok");`)},
	{form: "setup in a comment and a prototype", source: "// setup(){ }\nvoid setup();" + once(`puts("ok");`)},
	{form: "the site's own includes", source: `#include "gladCodeCore.c"
		#include "gladCodeAPI.c"
		#include <stdarg.h>
		#include <sys/socket.h>
		#include <netinet/in.h>
		#include <arpa/inet.h>
		#include <netdb.h>
		#include<math.h>
		setup(){ setName("Zé"); setSTR(12); setAGI(12); setINT(10); setSpritesheet("0123"); }` + once(`if (!strcmp(getName(), "Zé")) puts("ok");`)},
	{form: "helpers after loop", source: once(`andar(); if (media(1, 2) == 1.5 && perto(0.25, 0.5)) puts("ok");`) + `
		andar(){ if (getHp() < 0) return; stepForward(); }
		float media(float a, float b){ return (a + b) / 2; }
		int perto(float d, float limite){ return d < limite && media(d, d) == d; }`},
	{form: "prototypes never defined", source: "void fugir(); int atacar(float x, float y); mirar(); void pause();" + once(`void correr(); void ir(x, y); puts("ok");`)},
	{form: "prototypes from the old reference", source: "void upgradeSTR(); void turnTo(float x, float y); void attackMelee(float x, float y); int getHp();" + once(`turnTo(1, 1); puts("ok");`)},
	{form: "spare arguments", source: "#define HIT attackMelee(1, 2)\nvoid own(){ done2(); } int n; done2(){ n++; }" + once(`
		attackMelee(getTargetX(), getTargetY()); HIT; ataqueCorpo(n++, 0.5); own(1, 2.5); late(getX(), "a"); block(0);
		if (getHp(1) == getHp() && n == 3) puts("ok");`) + "late(){ n++; }"},
	{form: "bare forms", source: "setup(){ setSTR(9); setAGI(4); setINT(2); upgradeSTR(); }" + once(`upgradeAGI( ); melhoraINT(); upgradeINT(1); assassinate(); assassinate(1, 1); puts("ok");`)},
	{form: "everyday globals", source: `int max = 1, min, move, hp, start, y0, y1, index, round, time, read, send, connect, select, listen, div, exit_, signal, link, log, step;` +
		once(`y1 = round = time = log = 2; if (max + y1 + round + time + log + index == 9) puts("ok");`)},
	{form: "names that later versions took", source: `int fala = 1, bloqueio; void assassinar(){ bloqueio++; } int getLvl(int a){ return a; }` +
		once(`assassinar(); viraDireita(); if (fala + bloqueio + getLvl(5) == 8) puts("ok");`) + `viraDireita(){ turnRight(10); bloqueio++; }`},
	{form: "nested, never called", source: "int hp;" + once(`
		void fugir(){ if (hp < 5) naoExiste(); }
		puts("ok");
		int outra(float a){ return a; }`)},
	{form: "nested and called", source: "int total; void somar(int n){ total += 100; }" + once(`
		int n = 2;
		void somar(int n){ int done = n; total += done; }
		auto float metade(float);
		if (n) { float metade(float a){ int dobro(int b){ return 2 * b; } return a / dobro(1); } somar(metade(6)); }
		somar(n); fora();
		if (total == 105) puts("ok");`) + "fora(){ void block(){ somar(0); } block(); }"},
	{form: "nested, with a prototype at the top", source: "void lado(); void nunca(); void a(), b(); int n;" + once(`
		void lado(){ n++; } void nunca(){ naoExiste(); } void b(){ n++; }
		lado(); b();
		if (n == 2) puts("ok");`)},
	{form: "a fraction for a whole number", source: once(`upgradeSTR(4 / 2); upgradeAGI(4 / 2.0); puts("ok");`)},
	{form: "assert works out its condition", source: "#include <assert.h>\n" + once(`assert(puts("ok") >= 0);`)},
	{form: "plain C named .cpp", file: "Gladiador (final).cpp", source: "int new, class; char *this;\r\n" + once("this = malloc(3); strcpy(this, \"ok\");\r\nputs(this);")},
	{form: "blanked names", source: once(`FILE *f = fopen("log.txt", "w"); system("cls"); if (!f) puts("ok");`)},
	{form: "locals with the API's names and other types", source: "#include <wchar.h>\n#include <iso646.h>\n#define inteiro int\n" +
		once(`inteiro block = 1; wint_t charge = 1; if (block < 3 and charge < 3) puts("ok");`)},
	{form: "waiting for an action", source: once("while (!turnToAngle(90));\nfor (; !moveTo(getX(), getY()););\nputs(\"ok\");")},
	{form: "the editor's calls", source: `setup(){ setSkin("[]"); setUser("a"); setSlots("0,0,0,0"); setSTR(12); setAGI(12); setINT(10); }` + once(`breakpoint("a"); fala("oi"); puts("ok");`)},
}

func TestProgramsFromTheSite(t *testing.T) {
	withOldestAndNewestCC(t, func(t *testing.T, b *gameBuilder) {
		b.API = gladiator2.Game.API
		for _, c := range siteForms {
			t.Run(c.form, func(t *testing.T) {
				name := cmp.Or(c.file, "mine.c")
				result := b.fromMemory(t, name, files{name: c.source})
				if len(result.Diagnostics) > 0 {
					t.Fatal(result.Diagnostics)
				}
				got := fight(t, gladiator2.Game, result.Module, 1)
				if !slices.Contains(strings.Split(got.printed, "\n"), "ok") || got.Fault != nil {
					t.Errorf("printed %q, with the fault %v", got.printed, got.Fault)
				}
			})
		}
		t.Run("a function's name as a truth value", func(t *testing.T) {
			result := b.fromMemory(t, "a.c", files{"a.c": once(`if (isTargetVisible && !(!getHit) && getAp >= 50 && !(isStunned == 1 || isStunned == 2)) puts("ok");`)})
			if got := fight(t, gladiator2.Game, result.Module, 1); !strings.Contains(got.printed, "ok") {
				t.Errorf("printed %q", got.printed)
			}
			wantError(t, result.Diagnostics, "a.c:3:5: warning: isTargetVisible is not called")
		})
		t.Run("a variable that a macro declares is no function", func(t *testing.T) {
			source := "#define EACH(i) for (int i = 0; i < 2; i++)\n" + once(`EACH(ambush) if (ambush < 1) puts("ok");`)
			if got := fight(t, gladiator2.Game, b.fromMemory(t, "a.c", files{"a.c": source}).Module, 1); !strings.Contains(got.printed, "ok") {
				t.Errorf("printed %q", got.printed)
			}
		})
		t.Run("chance comes from the seed", func(t *testing.T) {
			for _, draw := range []string{"rand()", "random()", "(srand(time(NULL)), rand())", "time(0)"} {
				module := b.fromMemory(t, "a.c", files{"a.c": once(`printf("%d\n", (int)` + draw + `);`)}).Module
				printed := func(seed uint64) string { return fight(t, gladiator2.Game, module, seed).printed }
				if first, again, other := printed(1), printed(1), printed(2); first != again || first == other {
					t.Errorf("%s: seed 1 drew %s and %s, seed 2 drew %s", draw, first, again, other)
				}
			}
		})
	})
}

func TestTheEditorsTestCallsAreRefused(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	b := builder(gladiator2.Game.API)
	for _, name := range strings.Fields("setPosition mudaPosicao setHp mudaPv setAp mudaPh lvlUp sobeNivel") {
		wantError(t, b.fromMemory(t, "a.c", files{"a.c": once(name + "(1);")}).Diagnostics.Err(), "a.c:3:1: "+name+" is not allowed in a match")
	}
	testkit.Check(t, b.fromMemory(t, "a.c", files{"a.c": once("// setHp(1);\n#if 0\nlvlUp(1);\n#endif\nspeak(\"setAp(1)\");")}).Diagnostics.Err())
}

func TestAStaticSetupIsNotTakenForNone(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	result := builder(gladiator2.Game.API).fromMemory(t, "a.c", files{"a.c": "static void setup(){}" + once("")})
	wantError(t, result.Diagnostics.Err(), "there is no function setup", "not as static")
}

func TestSpeakFormats(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	source := once(`speak("%d %i %f %.2f %.0f %c %s %% %x %5d %.d 9%", -1, 2, 0.5, 1.256, 3.0, 'a', "é");`)
	got := fight(t, gladiator2.Game, builder(gladiator2.Game.API).fromMemory(t, "a.c", files{"a.c": source}).Module, 1)
	if want := "-1 2 0.500000 1.26 3 a é % %x %5d %.d 9%"; !strings.Contains(got.events, want) {
		t.Errorf("it never said %q", want)
	}
}
