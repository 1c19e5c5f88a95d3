package report

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/replay/web/webtest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := webtest.TextFaults(Page, Page.Parts[0]); err != nil || len(faults) > 0 {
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
