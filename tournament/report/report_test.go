package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/viewer/viewertest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := viewertest.TextFaults(Page, Page.Parts[0]); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestTheCatalogueHasEveryVerdictAndWarningAndNoMore(t *testing.T) {
	said := testkit.Must(viewertest.Literals(`^(report|html)\.go (\w*[wW]arning\w*|[vV]erdict)\b`, "../league/*.go"))(t)
	if len(said) == 0 {
		t.Error("no verdict was found")
	}
	// A count fills this one's place with two words.
	said = slices.DeleteFunc(said, func(format string) bool { return strings.Contains(format, " forfeited in %s") })
	sources := testkit.Must(viewertest.Literals("", "../league/*.go", "../class/*.go"))(t)
	sources = append(sources, string(testkit.Must(files.ReadFile("page/ladder.html"))(t)),
		"bots, masters, match of, matches of, tournament of, tournaments of") // The summary counts these.
	if faults, err := viewertest.GoFaults(Page, Page.Parts[0], said, sources); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestOnlyTheEndOfAnAbsolutePathStays(t *testing.T) {
	for text, want := range map[string]string{
		"/home/ana/teams/bia/a.c": "bia/a.c",
		"/teams/a.c":              "teams/a.c",
		"Left out: /home/Ana Lima/class 1/bia/a.c:3: use a / b/c": "Left out: bia/a.c:3: use a / b/c",
		`Left out: C:\Users\Ana Lima\bia\a.c: it is empty`:        `Left out: bia\a.c: it is empty`,
		`\\school\ana\bia\a.c`:                                    `bia\a.c`,
		"Ram (/srv/old/v1/ram.wasm)\n  /srv/old/v2/ram.c:1":       "Ram (v1/ram.wasm)\n  v2/ram.c:1",
		"teams/ana/old/a.c, shard 1/8, 3 / 4 / 5":                 "teams/ana/old/a.c, shard 1/8, 3 / 4 / 5",
	} {
		if got := withoutAbsolutePaths(text); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
