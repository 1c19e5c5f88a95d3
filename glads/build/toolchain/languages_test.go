package toolchain_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

func buildStarter(t *testing.T, game *engine.Game, language *sdk.Language, b *gameBuilder) []byte {
	t.Helper()
	source, err := language.Starter(game)
	testkit.Check(t, err)
	name := "mine" + language.Extensions[0]
	return mustBuild(t, b, name, files{name: string(source)})
}

func TestStartersFight(t *testing.T) {
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		for _, game := range games.All {
			t.Run(game.Name, func(t *testing.T) {
				if game != gladiator.Game {
					slowInGo(t, language)
				}
				got := fight(t, game, buildStarter(t, game, language, builder(game.API)), 1)
				if got.Fault != nil || got.printed != "" {
					t.Fatalf("it printed %q, with the fault %v", got.printed, got.Fault)
				}
				// Each game's four starters are one program, so this tests the SDKs too.
				testkit.NeedCompiler(t, ".c")
				if got.log != fight(t, game, buildStarter(t, game, sdk.C, builder(game.API)), 1).log {
					t.Error("it plays unlike the starter in C")
				}
			})
		}
	})
}

func TestBuildsAreReproducible(t *testing.T) {
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		cached, fresh := builder(gladiator.Game.API), freshBuilder("", "")
		fresh.CodeCacheDir = cached.CodeCacheDir
		wasm := buildStarter(t, gladiator.Game, language, fresh)
		if !bytes.Equal(wasm, buildStarter(t, gladiator.Game, language, cached)) || bytes.Contains(wasm, []byte("gladcode-build")) {
			t.Error("the module depends on where it was built")
		}
	})
}

// everyType is an API with each type of parameter and result. Its pair halves a
// number into x and negates it into y.
var everyType = func() *engine.API {
	outs := []engine.Param{{Name: "from", Type: engine.Int}, {Name: "x", Type: engine.FloatOut}, {Name: "y", Type: engine.FloatOut}}
	pair := func(_ engine.Player, c *engine.Call) {
		c.Args[1], c.Args[2], c.Result, c.Wrote = c.Args[0]/2, -c.Args[0], min(c.Args[0], 1), c.Args[0] != 0
	}
	return &engine.API{
		Module:    "gladcode",
		Constants: []engine.Constant{{Name: "LOW_MARK", Value: -3, Help: message.Of("A number.")}},
		Funcs: []engine.Func{
			{Name: "mix", Aliases: []string{"mistura"}, Result: engine.Float, Help: message.Of("Sums."),
				Params: []engine.Param{{Name: "whole", Type: engine.Int}, {Name: "flag", Type: engine.Bool}, {Name: "part", Type: engine.Float}},
				Run:    func(_ engine.Player, c *engine.Call) { c.Result = c.Args[0] + c.Args[1] + c.Args[2] }},
			{Name: "copyText", Result: engine.Int, Help: message.Of("Copies."),
				Params: []engine.Param{{Name: "text", Type: engine.Text}, {Name: "into", Type: engine.Buffer}},
				Run:    func(_ engine.Player, c *engine.Call) { c.Result = float64(copy(c.Buffer, c.Text)) }},
			{Name: "giveText", Result: engine.Text, Help: message.Of("Names."), Run: func(_ engine.Player, c *engine.Call) { c.Text = "João" }},
			{Name: "givePair", Params: outs, Run: pair, Help: message.Of("Gives.")},
			{Name: "findPair", Params: outs, Result: engine.Bool, Run: pair, Help: message.Of("Finds.")},
			{Name: "countPair", Params: outs, Result: engine.Int, Run: pair, Help: message.Of("Counts.")},
		},
	}
}()

// Each of these prints what it got from everyType, and then a random number.
var everyTypePrograms = map[*sdk.Language]string{
	sdk.C: `loop(){} setup(){
		unsigned char into[3]; float x, y, a, b, c, d;
		int copied = copyText("éab", into, 3), found = findPair(3, &a, &b), missed = findPair(0, &c, &d), count = countPair(5, &c, &d);
		givePair(1, &x, &y); srand(time(NULL));
		printf("%s %g %d %d %g %g %g %g %d %g %d\n%d", giveText(), mix(LOW_MARK, true, 0) + mistura(0, false, 0.5), copied, into[2], x, y, a, b, found && !missed, d, count, rand());
	}`,
	sdk.Python: `import random
def loop(): pass
def setup():
    into = bytearray(3)
    copied = copyText("éab", into)
    (x, y), (a, b), (_, d) = givePair(1), findPair(3), countPair(5)
    print("%s %g %d %d %g %g %g %g %d %g 1" % (giveText(), mix(LOW_MARK, True, 0.5), copied, into[2], x, y, a, b, findPair(0) is None, d))
    print(random.random())`,
	sdk.Go: `package main
	import ("fmt"; "math/rand"; "testing"; api "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode")
	func main() {}
	func init() { api.Register(setup, func() {}) }
	func setup() {
		into := make([]byte, 3)
		copied := api.CopyText("éab", into)
		x, y := api.GivePair(1); a, b, found := api.FindPair(3); _, _, missed := api.FindPair(0); _, d, count := api.CountPair(5)
		if testing.AllocsPerRun(3, func() { var cells [9]byte; api.FindPair(1); api.CopyText("a", cells[:]) }) > 0 { panic("calls allocate") }
		fmt.Printf("%s %g %d %d %g %g %g %g %d %g %d\n%d", api.GiveText(), api.Mix(api.LowMark, true, 0.5), copied, into[2], x, y, a, b, map[bool]int{true: 1}[found && !missed], d, count, rand.Int())
	}`,
	sdk.Rust: `#[macro_use] mod gladcode; use gladcode::*; struct Mine; program!(Mine);
	impl Program for Mine { fn play(&mut self) {} fn setup() -> Self {
		let mut into = [0; 3];
		let copied = copy_text("éab", &mut into);
		let ((x, y), (a, b), (_, d, count)) = (give_pair(1), find_pair(3).unwrap(), count_pair(5));
		println!("{} {} {copied} {} {x} {y} {a} {b} {} {d} {count}\n{}", give_text(), mix(LOW_MARK, true, 0.5), into[2], find_pair(0).is_none() as i32, random());
		Mine
	} }`,
	sdk.AssemblyScript: `import * as api from "./gladcode"; export function loop(): void {} export function setup(): void {
		const into = new Uint8Array(3), copied = api.copyText("éab", into), given = api.givePair(1), found = api.findPair(3)!, counted = api.countPair(5);
		const all: f32[] = [api.mix(api.LOW_MARK, true, 0.5), f32(copied), into[2], given.x, given.y, found.x, found.y, api.findPair(0) ? 0 : 1, counted.y, f32(counted.result)];
		console.log(api.giveText() + " " + all.join(" ").replaceAll(".0", "")); trace("random", 1, Math.random());
	}`,
}

func TestSDKsCarryEveryTypeAndTheSeed(t *testing.T) {
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		slowInGo(t, language)
		name := "mine" + language.Extensions[0]
		box, err := sandbox.New(everyType, sandbox.Options{Limits: sandbox.DefaultLimits()})
		testkit.Check(t, err)
		defer box.Close()
		module, err := box.Compile(t.Context(), mustBuild(t, builder(everyType), name, files{name: everyTypePrograms[language]}))
		testkit.Check(t, err)
		var drawn []string
		for _, seed := range []uint64{1, 1, 2} {
			guest, err := module.Start(t.Context(), sandbox.Start{Seed: seed})
			testkit.Check(t, err)
			results, random, _ := strings.Cut(string(guest.TakeOutput()), "\n")
			guest.Close()
			if want := "João -1.5 3 97 0.5 -1 1.5 -3 1 -5 1"; results != want {
				t.Fatalf("printed %q, want %q", results, want)
			}
			drawn = append(drawn, random)
		}
		if drawn[0] != drawn[1] || drawn[0] == drawn[2] {
			t.Errorf("seeds 1, 1 and 2 drew %q", drawn)
		}
	})
}

func TestNoCommentOrStringChangesABuild(t *testing.T) {
	const words = `returns an int true when near; typedef enum bool; asm include_str printf setup() -Wframe-larger-than “ #include "none.h" memory allocation of`
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		slowInGo(t, language)
		b, name := builder(gladiator.Game.API), "mine"+language.Extensions[0]
		source := string(testkit.Must(language.Starter(gladiator.Game))(t))
		// At the end, they move no line that the module could mention.
		comment := "// " + words + "\n/*\n#include \"none.h\"\n" + words + " */\n"
		if language == sdk.Python {
			comment = "# " + words + "\n"
		}
		plain, commented := b.fromMemory(t, name, files{name: source}), b.fromMemory(t, name, files{name: source + comment})
		testkit.Check(t, commented.Diagnostics.Err())
		if len(commented.Diagnostics) > 0 || fight(t, gladiator.Game, plain.Module, 1).log != fight(t, gladiator.Game, commented.Module, 1).log {
			t.Errorf("a comment changed the build: %v", commented.Diagnostics)
		}
		if language == sdk.C && !bytes.Equal(plain.Module, commented.Module) {
			t.Error("a comment changed the module")
		}
		inString := map[*sdk.Language]string{
			sdk.C: "char *s = %q; bool near = false;", sdk.Python: "s = %q", sdk.Go: "var s = %q", sdk.Rust: "const S: &str = %q;", sdk.AssemblyScript: "const s = %q;",
		}
		testkit.Check(t, b.fromMemory(t, name, files{name: source + fmt.Sprintf(inString[language], words)}).Diagnostics.Err())
	})
}

// edit returns a gladiator starter in which the first call of turn is replaced.
func edit(t *testing.T, language *sdk.Language, call string) (name string, folder files, line int) {
	source, err := language.Starter(gladiator.Game)
	testkit.Check(t, err)
	at := regexp.MustCompile(`(?i)(glad\.)?\bturn\(50(\.0)?\)`).FindIndex(source)
	name = "mine" + language.Extensions[0]
	return name, files{name: string(source[:at[0]]) + call + string(source[at[1]:])}, 1 + bytes.Count(source[:at[0]], []byte("\n"))
}

func TestMistakesNameTheUsersLine(t *testing.T) {
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		for _, mistake := range []string{"turnn(50)", "turn(50 50)"} {
			name, folder, line := edit(t, language, mistake)
			got := builder(gladiator.Game.API).fromMemory(t, name, folder).Diagnostics
			if len(got) == 0 || got[0].File != name || got[0].Line != line || !strings.Contains(got[0].Detail.String(), mistake) {
				t.Errorf("the first diagnostic does not point to line %d:\n%v", line, got)
			}
		}
	})
}

func TestCrashesNameTheFunction(t *testing.T) {
	crashes := map[*sdk.Language]struct{ call, printed, function string }{
		sdk.C:              {`puts("lost"), abort()`, "lost", "loop"},
		sdk.Python:         {`print("lost"); 1 / 0`, "lost", ""},
		sdk.Go:             {`panic("lost")`, "panic: lost", "main.loop"},
		sdk.Rust:           {`panic!("lost")`, "lost", "loop"},
		sdk.AssemblyScript: {`throw new Error("lost")`, "lost at program.ts", "loop"},
	}
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		slowInGo(t, language)
		crash := crashes[language]
		name, folder, _ := edit(t, language, crash.call)
		// With nobody ever in sight, it gets to the middle and crashes.
		got := fight(t, blindGame(t), mustBuild(t, builder(gladiator.Game.API), name, folder), 1)
		if got.Fault == nil || !strings.Contains(got.printed, crash.printed) {
			t.Fatalf("it printed %q, with the fault %v", got.printed, got.Fault)
		}
		if crash.function != "" && !slices.ContainsFunc(got.Fault.Stack, func(f string) bool { return strings.Contains(f, crash.function) }) {
			t.Errorf("the stack %q lacks %s", got.Fault.Stack, crash.function)
		}
	})
}

func blindGame(t *testing.T) *engine.Game {
	game := *gladiator.Game
	game.NewRules = func() engine.Rules {
		rules := gladiator.Game.NewRules()
		testkit.Check(t, rules.Settings().Set("vision_range", "0"))
		return rules
	}
	return &game
}
