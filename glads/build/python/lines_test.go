package python_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// narrator is the start of a program that prints its line and variables before each call, and before it crashes.
const narrator = `steps, seen = 0, []
def at(line):
    global steps, seen
    steps += 1
    seen = seen[-2:] + [line / 2]
    print(line, seen, steps)
    return None if steps == LAST else steps % 3
class Guard:
    def __init__(self, line): self.line = line
    def __enter__(self): pass
    def __exit__(self, *_): getDist(at(self.line), 0)
class Flag:
    def __bool__(self): return getDist(at(self.line), 0) < 0
flag = Flag()
def setup(): pass
def loop():
`

// In these forms of statement, $ is a call, ? is a condition with a call, BODY is a block, and
// @ is the line of the latest statement. A line that starts with ~ goes on with that statement.
var forms = []string{
	"$", "x = $; y = $  # a comment", "x = [1,\n~$,\n~$]", "max($,\n~$,\n~)", "x = ($ if\n~? else\n~$)", "x = $ + \\\n~$",
	"x = [$\n~for _ in range(2)\n~if ?]", "x = {$: 1\n~for _ in 'a'}", "sum($ for _ in\n~[$])", "x = '''a\n~b''' + str($)", "(lambda:\n~$)()",
	"\n# a remark\n$", "x = f'{$}'",
	"while ?:\nBODY", "while (? and\n~?):\nBODY\nelse:\nBODY", "while ?: $", "while ?:\nBODY\n\tcontinue", "while ?:\nBODY\n\tif ?: break",
	"for i in range(2):\nBODY", "for i in range(int($) % 2, 2):\nBODY\nelse:\nBODY", "for i in ($ for _ in 'ab'):\nBODY",
	"if ?:\nBODY\nelif ?:\nBODY\nelse:\nBODY", "if ?: $;\nelif not ?: $ # so\nelif ?: $",
	"flag.line = @ + 2\nif not flag.line: pass\nelif flag: pass", "flag.line = @ + 3\nif not flag.line:\n\tpass\nelif flag: pass",
	"with Guard(@):\nBODY", "try:\nBODY\nexcept KeyError:\n\tpass",
}

func writeBlock(random *rand.Rand, lines []string, indent string, depth int) []string {
	for range 1 + random.IntN(2) {
		form := forms[random.IntN(len(forms))]
		for depth == 0 && strings.Contains(form, "BODY") {
			form = forms[random.IntN(len(forms))]
		}
		statement := 0
		for line := range strings.SplitSeq(form, "\n") {
			if line == "BODY" {
				lines = writeBlock(random, lines, indent+"  ", depth-1)
				continue
			}
			if !strings.HasPrefix(line, "~") {
				statement = len(lines) + 1
			}
			line = strings.NewReplacer("~", "", "\t", "  ", "$", "getDist(at(@), 0)", "?", "getDist(at(@), 0) * (steps % 3)").Replace(line)
			lines = append(lines, indent+strings.ReplaceAll(line, "@", strconv.Itoa(statement)))
		}
	}
	return lines
}

func TestTheDebuggerAgreesWithWhatRandomProgramsPrint(t *testing.T) {
	start := strings.Split(strings.TrimSpace(narrator), "\n")
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		lines := start
		for range 4 {
			lines = writeBlock(random, lines, " ", 2)
		}
		// A with's exit would still make its call after the crash.
		source := strings.NewReplacer("LAST", strconv.Itoa(20+random.IntN(100)), "*_): ", "kind, *_): kind or ").Replace(strings.Join(lines, "\n"))
		var shown strings.Builder
		line := 0
		played := watch(t, files{"mine.py": source}, 200, func(info debuginfo.Info, m *sandbox.Moment) {
			frames := info.Frames(m)
			line = frames[len(frames)-1].Line
			for _, frame := range frames {
				if frame.Line != line && frame.Line > len(start) {
					t.Errorf("seed %d: a lambda or a comprehension is on another line than its statement: %v", seed, frames)
				}
			}
			globals := info.Globals(m) // flag, seen and steps
			fmt.Fprintln(&shown, line, globals[1].Value, globals[2].Value)
		})
		printed, traceback, _ := strings.Cut(played.printed, "Traceback")
		if printed != shown.String() || !strings.Contains(traceback, fmt.Sprintf("line %d, in loop", line)) {
			t.Fatalf("seed %d:\n%s\nprinted\n%s\nand the debugger showed\n%s", seed, source, played.printed, &shown)
		}
	}
}

func TestACrashInAHeaderIsBlamedOnIt(t *testing.T) {
	for body, line := range map[string]int{
		"enemy = None\nwhile enemy[0] > 1:\n    turn(1)\n    turn(2)":               3,
		"for i in range(None):\n    turn(1)":                                        2,
		"while typo:\n    turn(1)\n    return":                                      2,
		"if not getMyHp():\n    turn(1)\nelif typo:\n    pass":                      4,
		"try:\n    1 / 0\n    turn(1)\nexcept Typo:\n    pass":                      5,
		"x = 1\n\ny = [1 / n\n     for n in range(2)]":                              4,
		"while True:\n    while 1 / 0:\n        pass\n\n    # only a comment\n# so": 3,
	} {
		if cause := (round{}).against(t, inLoop(body)).fault.Cause; !strings.Contains(fmt.Sprint(cause), fmt.Sprintf(" at mine.py:%d:", line)) {
			t.Errorf("%q %s, want line %d", body, cause, line)
		}
	}
}

func TestCallsAreWordedAsTheProgramPrintsThem(t *testing.T) {
	for game, calls := range map[*engine.Game]string{
		gladiator.Game:  "getCloseEnemy() getMyCoords() getMyHp() getMyAGI() getMySpeed() getDist(1,~2.5) isLockedTargetVisible()",
		gladiator2.Game: "getName() getCloseEnemy() getTargetX() getTargetHealth() getSTR() getX() upgradeSTR(2)",
	} {
		source := string(testkit.Must(sdk.Python.Starter(game))(t)) + "def loop():\n"
		for call := range strings.FieldsSeq(calls) {
			source += fmt.Sprintf("    print(%q, '=', repr(%[1]s))\n", strings.ReplaceAll(call, "~", " "))
		}
		var shown strings.Builder
		module := load(t, game, build(t, game, files{"mine.py": source + "    exit()"}))
		played := round{game: game, mostTicks: 5, trace: func(m *sandbox.Moment) {
			if m.Tick > 0 && (m.Kind == sandbox.Returned || m.Kind == sandbox.Called && !m.Call.Acted) {
				fmt.Fprintln(&shown, python.WordCall(m))
			}
		}}.play(t, module, module)
		wantText(t, shown.String(), strings.Join(regexp.MustCompile(`(?m)^\w+\(.*\) = .*$`).FindAllString(played.printed, -1), "\n"))
		if lines := strings.Count(shown.String(), "\n"); lines != len(strings.Fields(calls)) {
			t.Errorf("%s: %d calls were traced", game.Name, lines)
		}
	}
}
