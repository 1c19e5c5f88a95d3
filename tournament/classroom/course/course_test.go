package course

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

var arenas arenatest.Shared

func TestMain(m *testing.M) { arenas.Run(m) }

func solutionOf(t *testing.T, file *drill.File, extension string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join("testdata", file.Name()+extension)))(t))
}

func attemptOf(t *testing.T, file *drill.File, extension, source string) *drill.Attempt {
	t.Helper()
	a := arenas.Of(t, gladiator.Game)
	programs := testkit.Must(a.AdmitAll(t.Context(), []arena.Source{arena.InMemory("mine"+extension, []byte(source))}, arena.Admission{}))(t)
	return testkit.Must(file.Open(t.Context(), a))(t).Attempt(programs[0])
}

func passesOf(t *testing.T, attempt *drill.Attempt, seeds int) (int, string) {
	t.Helper()
	series, report, err := attempt.PlaySeeds(t.Context(), 1, seeds)
	testkit.Check(t, err)
	return series.Passes, fmt.Sprint("seed ", series.Seed, ": ", report.Miss)
}

func TestTheCourseIsTwelveDrillsInBothLanguages(t *testing.T) {
	if len(Drills()) != 12 {
		t.Fatalf("got %d drills", len(Drills()))
	}
	for _, file := range Drills() {
		for _, words := range []message.Message{file.Title, file.Task, file.Hint} {
			if both := words.Translations(); both[message.English] == both[message.Portuguese] {
				t.Errorf("%s: %q is not translated", file.Name(), words)
			}
		}
		for _, task := range file.Task.Translations() {
			if !strings.Contains(task, "```c\n") || !strings.Contains(task, "```python\n") {
				t.Errorf("%s: the task lacks an example in C or in Python", file.Name())
			}
		}
	}
}

func TestStartersHaveTheirCommentsInPortuguese(t *testing.T) {
	for _, file := range Drills() {
		for language, mark := range map[*sdk.Language]string{sdk.C: "// ", sdk.Python: "# "} {
			starter := testkit.Must(file.Starter(language))(t)
			portuguese := strings.Split(string(sdk.WithCommentsIn(message.Portuguese, starter)), "\n")
			for i, line := range strings.Split(string(starter), "\n") {
				if strings.Contains(line, mark) == (portuguese[i] == line) {
					t.Errorf("%s: %q became %q", file.Name(), line, portuguese[i])
				}
			}
		}
	}
}

func TestOnlyItsOwnSolutionPassesADrill(t *testing.T) {
	for _, language := range []*sdk.Language{sdk.C, sdk.Python} {
		extension := language.Extensions[0]
		for i, file := range Drills() {
			t.Run(file.Name()+extension, func(t *testing.T) {
				testkit.NeedCompiler(t, extension)
				solution := solutionOf(t, file, extension)
				if lines := strings.Count(solution, "\n"); lines >= 25 {
					t.Errorf("the solution has %d lines", lines)
				}
				if passes, miss := passesOf(t, attemptOf(t, file, extension, solution), 200); passes != 200 {
					t.Errorf("the solution passes on %d of 200 seeds; %s", passes, miss)
				}
				wrong := map[string]string{"the starter": string(testkit.Must(file.Starter(language))(t))}
				if i > 0 {
					wrong["the previous solution"] = solutionOf(t, Drills()[i-1], extension)
				}
				for what, source := range wrong {
					// A near miss would do for the verdict, but a mark counts each seed.
					if passes, _ := passesOf(t, attemptOf(t, file, extension, source), drill.DefaultSeeds); passes > drill.DefaultSeeds/4 {
						t.Errorf("%s passes on %d seeds", what, passes)
					}
				}
			})
		}
	}
}

// noteActions, after a Python program, makes it print each action as an item of a list.
const noteActions = `
def noted(name, action):
    def call(*values):
        print("(%s, %r)," % (name, values))
        action(*values)
    return call
for name in ("moveTo", "moveForward", "turn", "teleport", "attackRanged"):
    globals()[name] = noted(name, eval(name))
`

// repeatActions, after a Python program, replaces its loop by one that does the list's items and then stands still.
const repeatActions = `
actions = [%s]
def loop():
    if actions:
        action, values = actions.pop(0)
        action(*values)
`

type listener struct {
	arena.Referee
	heard *strings.Builder
}

func (l listener) Hear(seat int, output []byte) {
	if seat == 0 {
		l.heard.Write(output)
	}
}

// actionsOn returns what a program with noteActions prints on a seed.
func actionsOn(t *testing.T, attempt *drill.Attempt, seed uint64) string {
	var heard strings.Builder
	fight := attempt.Fight(seed)
	scene := fight.Scene
	fight.Scene = func(round arena.Round, lineup *engine.Lineup) arena.Referee {
		return listener{scene(round, lineup), &heard}
	}
	round := testkit.Must(attempt.Drill.Arena.LineUp(t.Context(), fight))(t)
	defer arena.Dismiss(round.Fighters)
	testkit.Must(attempt.Drill.Arena.Play(t.Context(), round))(t)
	return heard.String()
}

func TestAWalkThatWinsOneSeedFailsTheDrill(t *testing.T) {
	testkit.NeedCompiler(t, ".py")
	for _, file := range Drills() {
		solution := solutionOf(t, file, ".py")
		walk := attemptOf(t, file, ".py", solution+fmt.Sprintf(repeatActions, actionsOn(t, attemptOf(t, file, ".py", solution+noteActions), 1)))
		// The first goal is the one to achieve. The limit on calls must not be what stops the walk.
		met := 0
		for seed := range uint64(drill.DefaultSeeds) {
			if report := testkit.Must(walk.Play(t.Context(), seed+1))(t); report.Goals[0].Met {
				met++
			} else if seed == 0 {
				t.Errorf("%s: the walk fails its own seed: %s", file.Name(), report.Miss)
			}
		}
		if met == drill.DefaultSeeds {
			t.Errorf("%s: the walk of seed 1 does for every seed", file.Name())
		}
	}
}

func TestNoSolutionIsEmbedded(t *testing.T) {
	starters := testkit.Must(fs.Glob(glads.Files, "drills/*/*"))(t)
	if len(starters) != len(Choices)*len(Drills()) {
		t.Errorf("beside the drills are %q", starters)
	}
}
