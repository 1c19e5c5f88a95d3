package workbench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Both turn on ticks 1 to 3, attack on tick 4, which takes 20 ticks at AGI 0, and divide by zero on tick 24.
var walkers = map[string]string{
	"mine.c": `int turns = 0;
void setup() { setSTR(10); setINT(5); }
int share(int n) {
    return 100 / n;
}
void loop() {
    turns++;
    charge();
    if (turns < 4)
        turn(10);
    else if (turns == 4)
        attackMelee(1, 2);
    else
        turn(share(howManyEnemies() / 9));
}
`,
	"mine.py": `turns = 0
def setup(): setSTR(10); setINT(5)
def share(n):
    return 100 // n

def loop():
    global turns; turns += 1
    charge()
    if turns < 4:
        turn(10)
    elif turns == 4:
        attackMelee(1, 2)
    else:
        turn(share(howManyEnemies() // 9))
`,
}

func eachWalker(t *testing.T, test func(t *testing.T, d testDesk, source string)) {
	for name, source := range walkers {
		t.Run(name, func(t *testing.T) { test(t, openDesk(t, games.All[0], name, ""), source) })
	}
}

func TestATraceSaysWhichLineDidWhat(t *testing.T) {
	eachWalker(t, func(t *testing.T, d testDesk, source string) {
		got := d.playTraced(source)
		turning, attacking := lineWith(source, "turn(10)"), lineWith(source, "attackMelee")
		if want := []action{{turning, span{1, 3}}, {attacking, span{4, 23}}}; !slices.Equal(got.Trace.Actions, want) || !got.Trace.Complete {
			t.Errorf("actions %v, want %v; complete: %v", got.Trace.Actions, want, got.Trace.Complete)
		}
		sites := map[siteKey]string{}
		for _, site := range got.Trace.Sites {
			sites[site.siteKey] = fmt.Sprint(site.Ticks)
		}
		for key, want := range map[siteKey]string{
			{2, "setSTR"}: "[[0 0]]", {lineWith(source, "charge"), "charge"}: "[[1 4] [24 24]]", {lineWith(source, "turn(share"), "turn"}: "",
		} {
			if sites[key] != want {
				t.Errorf("%v ran in %q, want %q", key, sites[key], want)
			}
		}
		if crash := got.Crash; crash == nil || crash.Line != lineWith(source, "100 /") || *crash.Tick != 24 {
			t.Errorf("the crash is %+v", crash)
		}
		if !slices.ContainsFunc(got.Findings, func(f finding) bool { return f.Line == lineWith(source, "charge") && *f.Tick == 1 }) {
			t.Errorf("the charge without a target is not among %+v", got.Findings)
		}
	})
}

func TestStepsHaveArgumentsLinesAndVariables(t *testing.T) {
	eachWalker(t, func(t *testing.T, d testDesk, source string) {
		at := func(tick, since int) steps {
			return ask[steps](d, "POST", "/steps", stepsWanted{bout: d.boutOf(source), First: tick, Last: tick, Since: since})
		}
		// Out of order, since going back is the point.
		crashed, attacking, third := at(24, 4), at(10, 4), at(3, 2)
		if len(third.Steps) != 2 || third.Running != nil || third.Steps[0].Note.IsZero() {
			t.Fatalf("tick 3 has %+v", third)
		}
		if turn := third.Steps[1]; turn.Words != "turn(10)" || turn.Kind != "action" || !slices.Contains(turn.Variables, debuginfo.Variable{Name: "turns", Value: "3"}) {
			t.Errorf("tick 3 ends with %+v", turn)
		}
		if len(attacking.Steps) != 0 || attacking.Running == nil || attacking.Running.Words != "attackMelee(1, 2)" {
			t.Errorf("tick 10 has %+v", attacking)
		}
		if crash := crashed.Steps[len(crashed.Steps)-1]; crash.Kind != "crash" || !slices.Equal(crash.Lines, []int{lineWith(source, "100 /"), lineWith(source, "turn(share")}) {
			t.Errorf("tick 24 ends with %+v", crash)
		}
	})
}

func TestEveryStarterPlaysTheRoundThatAFightPlays(t *testing.T) {
	// Python takes seconds to get ready for each game.
	for language, tried := range map[*sdk.Language][]*engine.Game{sdk.C: games.All, sdk.Python: games.All[:1]} {
		for _, game := range tried {
			t.Run(game.Name+"/"+language.Name, func(t *testing.T) {
				t.Parallel()
				starter := string(testkit.Must(language.Starter(game))(t))
				d := openDesk(t, game, "mine"+language.Extensions[0], starter)
				got, a := d.playTraced(starter), d.Bench.Arena

				programs := testkit.Must(a.Admit(t.Context(), []arena.Source{arena.OnDisk(d.path), d.Bench.rivals[0].Source()}, arena.Admission{}))(t)
				outcome := testkit.Must(a.Fight(t.Context(), arena.Fight{Seed: 7, Programs: programs, Log: new(replay.Writer)}))(t)
				if !bytes.Equal(compact(t, got.Round), compact(t, testkit.Must(viewer.EncodeRound(outcome.Files))(t))) {
					t.Error("the rounds differ")
				}
				if !got.Trace.Complete || len(got.Trace.Sites) == 0 {
					t.Errorf("every call has a line: %v, of %d sites", got.Trace.Complete, len(got.Trace.Sites))
				}
				if entries := ask[about](d, "GET", "/about", nil).Entries; !slices.ContainsFunc(entries, func(e entry) bool { return strings.Contains(starter, e.Name+"(") }) {
					t.Error("the starter calls nothing that the editor knows")
				}
			})
		}
	}
}

func TestAProgramWhoseLinesAreUnknownStillHasItsCalls(t *testing.T) {
	bench := openDesk(t, games.All[0], "mine.c", "").Bench
	rungs := []*arena.Program{bench.Ladder.Rungs[0].Rival, bench.Ladder.Rungs[1].Rival}
	tracer := newTracer(locatorOf(rungs[0]))
	testkit.Must(bench.Arena.Fight(t.Context(), arena.Fight{Programs: rungs, Traces: []func(*sandbox.Moment){tracer.hear, nil}}))(t)
	if got := tracer.trace; got.Complete || !slices.ContainsFunc(got.Sites, func(s *site) bool { return s.siteKey == siteKey{0, "setSTR"} }) {
		t.Errorf("the trace is %+v", got)
	}
}

func TestAGladiatorWithNoSetupIsToldAMendThatWorksHere(t *testing.T) {
	const loop = "void loop() { turnLeft(10); }\n"
	d := openDesk(t, gladiator2.Game, "mine.c", "")
	without := ask[played](d, "POST", "/round", d.boutOf(loop))
	with := ask[played](d, "POST", "/round", d.boutOf("void setup() { setSTR(20); setAGI(4); setINT(2); }\n"+loop))
	if len(without.Findings) != 1 || !strings.Contains(without.Findings[0].Message.String(), "setup function") || len(with.Findings) != 0 || with.Round == nil {
		t.Errorf("without a setup: %+v; with one: %+v", without.Findings, with.Findings)
	}
}

func compact(t *testing.T, encoded []byte) []byte {
	return testkit.Must(json.Marshal(json.RawMessage(encoded)))(t)
}

func TestAFailedBuildHasItsLineAndNoRound(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "")
	got := ask[played](d, "POST", "/round", d.boutOf("void setup() {}\nvoid loop() {\n  moveTo(1 2);\n}\n"))
	if first := got.Findings[0]; got.Round != nil || first.File != d.path || first.Line != 3 || first.Severity != diagnostic.Error {
		t.Errorf("got %+v", got)
	}
}

func TestAProgramThatSensesWithoutEndIsTracedWithinBounds(t *testing.T) {
	const source = "float sum;\nvoid setup() {}\nvoid loop() {\n  for (int i = 0; i < 1000; i++) sum += getDist(i, 1);\n  attackRanged(sum, 1);\n}\n"
	d := openDesk(t, games.All[0], "mine.c", "")
	if got := d.playTraced(source).Trace; !got.Complete || got.Actions[0].Line != 5 {
		t.Errorf("complete: %v; actions %v", got.Complete, got.Actions)
	}
	t.Run("Python", func(t *testing.T) {
		got := openDesk(t, games.All[0], "mine.py", "").playTraced("def setup(): pass\ndef loop():\n  for i in range(100): getDist(i, 1)\n  attackRanged(1, 1)\n").Trace
		if got.Complete || got.Actions[0].Line != 4 {
			t.Errorf("complete: %v; actions %v", got.Complete, got.Actions)
		}
	})
	got := ask[steps](d, "POST", "/steps", stepsWanted{bout: d.boutOf(source), First: 1, Last: 1})
	if len(got.Steps) != mostSteps+1 || got.More != 1000-mostSteps || got.Steps[mostSteps].Kind != "action" {
		t.Errorf("%d steps, and %d more", len(got.Steps), got.More)
	}
}

func TestALossOnTheLadderCanBeWatched(t *testing.T) {
	const idle = "void setup() {}\nvoid loop() {}\n"
	d := openDesk(t, games.All[0], "mine.c", "")
	got := ask[ladderMark](d, "POST", "/ladder", d.boutOf(idle))
	top := got.Rungs[len(got.Rungs)-1]
	round := ask[struct {
		Round struct{ Verdict struct{ Places []int } }
	}](d, "POST", "/round", bout{Text: idle, Rivals: []string{top.ID}, Seed: top.Loss})
	if top.Wins != 0 || !slices.Equal(round.Round.Verdict.Places, []int{2, 1}) {
		t.Errorf("%+v, and the round has %+v", top, round)
	}
}

// BenchmarkSave is the server's part of the way from a save to its first frame.
func BenchmarkSave(b *testing.B) {
	for _, language := range []*sdk.Language{sdk.C, sdk.Python} {
		b.Run(language.Name, func(b *testing.B) {
			starter := string(testkit.Must(language.Starter(games.All[0]))(b))
			d := openDesk(b, games.All[0], "mine"+language.Extensions[0], starter)
			seen := NewSource(starter)
			for i := 0; b.Loop(); i++ {
				seen = ask[Source](d, "PUT", "/source", Edit{Text: strings.Replace(starter, "turn(", fmt.Sprintf("turn(%d / 1000.0 + ", i), 1), Base: seen.Version})
				ask[played](d, "POST", "/round", d.boutOf(seen.Text))
			}
		})
	}
}
