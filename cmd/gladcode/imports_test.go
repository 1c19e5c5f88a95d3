package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

const modulePrefix = "github.com/gladcode-arena/gladcode/"

// layers is the table in docs/architecture.md, from the top down. A package is in
// the first layer with a pattern that matches it, and imports only from its own or later ones.
var layers = [][]string{
	{"cmd/*"},
	{"tournament/classroom/class", "tournament/tune"},
	{"tournament/classroom/course"},
	{"tournament/classroom/workbench", "tournament/classroom/closing"},
	{"tournament/classroom/marks", "tournament/classroom/copies", "tournament/classroom/gradeupload", "tournament/league", "tournament/league/rating", "tournament/report"},
	{"tournament/live", "tournament/live/*", "tournament/live/*/*"},
	{"tournament", "tournament/submission", "tournament/fight", "tournament/drill", "tournament/trial"},
	{"tournament/arena", "tournament/arena/*", "tournament/userfile", "tournament/tomlfile"},
	{"replay", "replay/*", "replay/*/*"},
	{"glads/build/*"},
	{"glads", "glads/sdk", "docs"},
	{"engine/games"},
	{"engine/gladiator", "engine/gladiator2", "engine/marines", "engine/grid"},
	{"sandbox", "sandbox/*"},
	{"engine", "engine/*"},
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(patterns []string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool {
			matches, _ := path.Match(pattern, name)
			return matches
		})
	})
}

// importsByPackage leaves the module's path off its own packages' names.
func importsByPackage(t *testing.T) map[string][]string {
	list := exec.Command(testkit.Need(t, "go"), "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../../...")
	imports := map[string][]string{}
	for line := range strings.Lines(string(testkit.Must(list.Output())(t))) {
		names := strings.Fields(strings.ReplaceAll(line, modulePrefix, ""))
		imports[names[0]] = names[1:]
	}
	return imports
}

func TestImportsRunOneWay(t *testing.T) {
	imports := importsByPackage(t)
	for name, imported := range imports {
		if layerOf(name) < 0 {
			t.Errorf("%s is in no layer: add it here and to docs/architecture.md", name)
		}
		for _, other := range imported {
			if _, ours := imports[other]; ours && layerOf(other) < layerOf(name) {
				t.Errorf("%s imports %s, which is above it", name, other)
			}
			if strings.Contains(other, "wazero") && !strings.HasPrefix(name, "sandbox") {
				t.Errorf("%s imports %s: only the sandbox may", name, other)
			}
		}
	}
}

// A list of what is allowed also keeps out math/rand, sync and whatever else could make two plays differ.
func TestGamesArePure(t *testing.T) {
	pure := []string{"cmp", "errors", "fmt", "iter", "math", "math/bits", "slices", "strconv", "strings", "unicode/utf8", "engine", "engine/ground", "engine/wording", "engine/message", "engine/diagnostic"}
	imports := importsByPackage(t)
	games := slices.DeleteFunc(imports["engine/games"], func(name string) bool { return slices.Contains(pure, name) })
	if len(games) == 0 {
		t.Fatal("engine/games lists no game")
	}
	for _, game := range append(games, "engine", "engine/ground") {
		for _, imported := range imports[game] {
			if !slices.Contains(pure, imported) {
				t.Errorf("%s imports %s: a game has no files, no clock and no wazero", game, imported)
			}
		}
	}
}
