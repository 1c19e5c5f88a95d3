package phrasebook

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/python"
	"github.com/gladcode-arena/gladcode/glads/toolchain/advice"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/viewer/viewertest"
	"github.com/gladcode-arena/gladcode/tournament/trial"
)

// sayers has, for the packages that keep no table of their words, where in the source those stand.
var sayers = map[string]string{
	"../../engine":            ` Note$`,
	"../../engine/diagnostic": ` Warning$`,
	"../../engine/gladiator":  ` (Note|Ready|WhyNothing)\b`,
	"../../engine/gladiator2": ` (Note|misplaced|shortAPNotes|fail|checkPoints|Remark)\b`,
	"../../engine/grid":       ` Note\b|^api\.go .*return$`,
	"../../engine/marines":    ` whyRefused\b`,
	"../../sandbox":           ` (trap|New|add|Cause|cause|causeOf( case)? return|tooDeep|needsMemory)\b`,
	"../../sandbox/meter":     ` (New|unsupported|each|tooMany)\b`,
	"../../glads/toolchain":   ` (New|Errorf|installC.* return|installGo|installRust)\b`,
	"../../glads/python":      ` ErrNoRuntime\b`,
	"../arena":                ` (New|faultDetail detail|editionName)\b`,
	"../ladder":               `^sheet\.go .*Sprintf`,
	"../trial":                ` Detail\b`,
	"../submission":           ` (New|note|refuse|nearMiss)\b`,
}

// notWhole has the starts of those texts that no page gets as they stand: they end a longer one, or never leave the sandbox.
var notWhole = regexp.MustCompile(`^(, |cannot share its start-up|%s has more than %d parameters in wasm| (and|or) $)`)

// adviceInPython finds the last text of each row of the prelude's ADVICE.
var adviceInPython = regexp.MustCompile(`(?m)^    \(\w+Error, ".*?", ["'](.*)["']\),\r?$`)

func TestTheCatalogueHasAllThatIsSaidOfAProgramAndNoMore(t *testing.T) {
	said := slices.Concat(advice.Formats(), python.Advice(), trial.Advice())
	for _, game := range games.All {
		for _, refusal := range game.API.Refused {
			said = append(said, refusal.Why)
		}
	}
	prelude := string(testkit.Must(os.ReadFile("../../glads/python/_lib/prelude.py"))(t))
	rows := adviceInPython.FindAllStringSubmatch(prelude, -1)
	if len(rows) == 0 {
		t.Error("the prelude's advice was not found")
	}
	for _, row := range rows {
		said = append(said, row[1])
	}
	sources := []string{prelude}
	for folder, surroundings := range sayers {
		found := testkit.Must(viewertest.Literals(surroundings, folder+"/*.go"))(t)
		if len(found) == 0 {
			t.Errorf("nothing in %s matches %s", folder, surroundings)
		}
		said = append(said, slices.DeleteFunc(found, notWhole.MatchString)...)
		sources = append(sources, testkit.Must(viewertest.Literals("", folder+"/*.go"))(t)...)
	}
	page := viewer.Page{Parts: []viewer.Part{Part}}
	faults := slices.Concat(testkit.Must(viewertest.TextFaults(page, Part))(t), testkit.Must(viewertest.GoFaults(page, Part, said, sources))(t))
	if len(faults) > 0 {
		t.Error(strings.Join(faults, "\n"))
	}
}

// The viewer's catalogue has crashes and standings, which are worded above it.
func TestSomethingSaysEachOfTheViewersTexts(t *testing.T) {
	sources := testkit.Must(viewertest.Literals("", "../*.go", "../*/*.go", "../../engine/*.go", "../../engine/*/*.go",
		"../../replay/*.go", "../../replay/viewer/*.go", "../../sandbox/*.go", "../../glads/python/*.go"))(t)
	for _, path := range testkit.Must(filepath.Glob("../../glads/python/_lib/*.py"))(t) {
		sources = append(sources, string(testkit.Must(os.ReadFile(path))(t)))
	}
	for _, game := range games.All {
		sources = append(sources, "no valid "+game.Noun)
		for _, format := range game.Formats {
			sources = append(sources, string(format)+" tournament") // The page joins these.
		}
	}
	if faults, err := viewertest.GoFaults(viewer.Page{}, viewer.Modules, nil, sources); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}
