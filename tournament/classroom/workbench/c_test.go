package workbench

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// playTraced asks for a round, and then for its trace if that is pending.
func (d testDesk) playTraced(source string) played {
	d.t.Helper()
	got := ask[played](d, "POST", "/round", d.boutOf(source))
	if round := got.Round; got.Trace != nil && got.Trace.Pending {
		got = ask[played](d, "POST", "/trace", shown{d.boutOf(source), got.Trace.Stamp})
		got.Round = round
	}
	return got
}

// firstSteps returns the trace's steps of ticks 1 to 3.
func (d testDesk) firstSteps(source string, of *trace) []*step {
	d.t.Helper()
	return ask[steps](d, "POST", "/steps", stepsWanted{bout: d.boutOf(source), Stamp: of.Stamp, Optimised: of.Optimised, First: 1, Last: 3}).Steps
}

// stateOf words a step's line, its innermost function's variables, and the global ones.
func stateOf(s *step) string {
	words, variables := fmt.Sprint(s.Lines[0]), s.Variables
	if len(s.Locals) > 0 {
		variables = slices.Concat(s.Locals[0].Variables, variables)
	}
	for _, v := range variables {
		words += " " + v.Name + "=" + v.Value
	}
	return words
}

// randomC writes programs that print what stateOf would, before each call and before the crash that ends them.
type randomC struct {
	*rand.Rand
	strings.Builder
	names int
}

func (c *randomC) value(visible []string) string {
	operands := append([]string{"total", "cells[1]", "at.y", "3"}, visible...)
	return fmt.Sprintf("(%s %c %s + %d) %% 97", operands[c.IntN(len(operands))], "+-*"[c.IntN(3)], operands[c.IntN(len(operands))], c.IntN(9))
}

func (c *randomC) print(visible []string) string {
	var format, values string
	for _, name := range visible {
		format, values = format+" "+name+"=%d", values+", "+name
	}
	return `printf("%d` + format + ` total=%d cells={%d, %d} at={x = %d, y = %d}\n", __LINE__` + values + ", total, cells[0], cells[1], at.x, at.y);"
}

func (c *randomC) statements(visible []string, depth int, callsHelper bool) []string {
	for range 3 + c.IntN(2) {
		c.names++
		name, inner := fmt.Sprint("v", c.names), slices.Clip(visible)
		switch kind := c.IntN(7); {
		case kind == 0:
			fmt.Fprintf(c, "%s int %s = getDist(1, 2) * 0 + %s;\n", c.print(visible), name, c.value(visible))
			visible = append(inner, name)
		case kind == 1 && depth > 0:
			fmt.Fprintf(c, "for (int %s = 0; %[1]s < 2; %[1]s++) { %s getMyHp();\n", name, c.print(append(inner, name)))
			c.statements(append(inner, name), depth-1, callsHelper)
			c.WriteString("}\n")
		case kind == 2 && depth > 0:
			fmt.Fprintf(c, "if (%s %% 2) {\n", c.value(visible))
			c.statements(inner, depth-1, callsHelper)
			fmt.Fprintf(c, "} else {\n%s getMyHp();\n}\n", c.print(visible))
		case kind == 3 && callsHelper:
			fmt.Fprintf(c, "total = helper(%s);\n", c.value(visible))
		default:
			fmt.Fprintf(c, "%s = %s;\n%s getMyHp();\n", []string{"total", "cells[0]", "cells[1]", "at.x", "at.y"}[c.IntN(5)], c.value(visible), c.print(visible))
		}
	}
	return visible
}

func (c *randomC) program() string {
	c.WriteString("int total;\nint cells[2];\nstruct { int x, y; } at;\nvoid setup() {}\nint helper(int n) {\n")
	fmt.Fprintf(c, "return %s;\n}\nvoid loop() {\nint zero = 0;\n", c.value(c.statements([]string{"n"}, 1, false)))
	visible := c.statements([]string{"zero"}, 2, true)
	fmt.Fprintf(c, "%s zero = getMyHp() / 1e6;\n%[1]s turn(1);\n", c.print(visible))
	visible = c.statements(visible, 1, false)
	fmt.Fprintf(c, "%s %s\n}\n", c.print(visible), []string{"turn(total / zero);", "turn(*(int *)(zero - 8));", "abort();"}[c.IntN(3)])
	return c.String()
}

func TestTheDebuggerAgreesWithWhatRandomCProgramsPrint(t *testing.T) {
	t.Parallel()
	d := openDesk(t, games.All[0], "mine.c", "")
	for seed := range uint64(6) {
		source := (&randomC{Rand: rand.New(rand.NewPCG(seed, 0))}).program()
		fight, diagnostics, err := d.lineUp(t.Context(), d.boutOf(source))
		testkit.Check(t, err)
		testkit.Check(t, diagnostics.Err())
		var printed string
		fight.Console = func(_, _ int, _ string, output []byte) { printed += string(output) }
		testkit.Must(fight.play(t.Context()))(t)

		got := d.playTraced(source)
		var shown string
		for _, s := range d.firstSteps(source, got.Trace) {
			shown += stateOf(s) + "\n"
		}
		if got.Crash == nil || !got.Trace.Complete || shown == "" || !strings.HasPrefix(printed, shown) || strings.Contains(printed[len(shown):], "total=") {
			t.Fatalf("seed %d, crash %v:\n%s\nprints\n%s\nand the debugger shows\n%s", seed, got.Crash, source, printed, shown)
		}
	}
}

func TestACrashInCHasItsTrueLineAndValues(t *testing.T) {
	t.Parallel()
	d := openDesk(t, games.All[0], "mine.c", "")
	for source, want := range map[string]string{
		// The optimiser would store both only after the loop.
		"int sum;\nint i;\nint by[4] = {5, 2, 0, 1};\nloop() {\n for (i = 0; i < 4; i++) sum += 10 / by[i];\n turn(sum);\n}": "5 sum=7 i=2 by={5, 2, 0, 1}",
		// It would make one division of these.
		"int by;\nloop() {\n by = getMyHp() / 1e6;\n if (getMyHp() < 1)\n  by = 1 / by + 9;\n else\n  by = 7 / by + 9;\n turn(by);\n}": "7 by=0",
		"int leaf(int a, char *s) {\n float f[2] = {1.5};\n struct { int x; } p = {a + 4};\n { int a = 0;\n  return p.x / (a + *s - 'h'); }\n}\n" +
			"char word[] = \"hi\";\nloop() { word[0] += getMyHp() / 1e6; int late = leaf(2, word); turn(late); }": `5 s="hi" f={1.5, 0} p={x = 6} a=0 word="hi"`,
		"loop() {\n int n = 2 + getMyHp() / 1e6;\n int sized[n];\n sized[0] = n - 2;\n turn(9 / sized[0]);\n}": "5 n=2 sized=?",
		"int spins;\nloop() {\n int i = 0;\n while (i < 10) spins = i;\n}":                                     "4 i=0 spins=0",
	} {
		source += "\nsetup() {}\n"
		got := d.playTraced(source)
		if got.Crash == nil || strings.Contains(got.Crash.Error(), "aborted") {
			t.Fatalf("%s\nends with %v", source, got.Crash)
		}
		found := ask[steps](d, "POST", "/steps", stepsWanted{bout: d.boutOf(source), First: *got.Crash.Tick, Last: *got.Crash.Tick}).Steps
		if state := stateOf(found[len(found)-1]); state != want || got.Trace.Optimised || got.Crash.Line != found[len(found)-1].Lines[0] {
			t.Errorf("%s\nends with %v at %s, want %s; optimised: %v", source, got.Crash, state, want, got.Trace.Optimised)
		}
	}
}

func TestNoValuesAreShownOfABuildThatPlaysAnotherRound(t *testing.T) {
	t.Parallel()
	// Only the optimiser drops the division.
	const source = "int zero;\nsetup() {}\nloop() {\n int unused = 1 / zero;\n turn(5);\n}\n"
	d := openDesk(t, games.All[0], "mine.c", "")
	got := d.playTraced(source)
	if !got.Trace.Optimised || got.Trace.Complete || got.Crash != nil {
		t.Fatalf("the trace is %+v, and the crash %v", got.Trace, got.Crash)
	}
	if state := stateOf(d.firstSteps(source, got.Trace)[0]); state != "5" {
		t.Errorf("the first step is at %s", state)
	}
}

func TestNewCodeIsNotShownAgainstAnOldRound(t *testing.T) {
	t.Parallel()
	for name, files := range map[string][3]string{
		"mine.c":  {"#include \"own.h\"\nsetup() {}\nloop() { turn(BY); }\n", "own.h", "#define BY %d\n"},
		"mine.py": {"from own import BY\ndef setup(): pass\ndef loop(): turn(BY)\n", "own.py", "BY = %d\n"},
	} {
		t.Run(name, func(t *testing.T) {
			d := openDesk(t, games.All[0], name, files[0])
			write := func(by int) {
				testkit.Check(t, os.WriteFile(filepath.Join(filepath.Dir(d.path), files[1]), fmt.Appendf(nil, files[2], by), 0o600))
			}
			write(5)
			d.Source = arena.OnDisk(d.path)
			before := d.playTraced(files[0]).Trace
			if words := d.firstSteps(files[0], before)[0].Words; words != "turn(5)" {
				t.Errorf("the first call is %s", words)
			}
			write(6)
			for _, route := range []string{"/steps", "/trace"} {
				if got := d.send("POST", route, shown{d.boutOf(files[0]), before.Stamp}); got.Code != http.StatusConflict {
					t.Errorf("%s answers %d %s", route, got.Code, got.Body)
				}
			}
		})
	}
}
