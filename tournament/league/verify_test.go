package league

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestVerifyNoticesEveryEdit(t *testing.T) {
	field, a := gamblers(4), arenatest.Open(t, gladiator.Game, 2)
	l := New(testkit.Must(field.load(t, a, "g0.wasm", "g1.wasm", "g2.wasm"))(t), 1, 30, 2, Shard{1, 2})
	roster := testkit.Must(field.load(t, a, "g3.wasm", "g2.wasm", "g0.wasm", "g1.wasm"))(t)
	play(t, l, "out")
	whole := read(t, "out")
	change := func(from, to string) string {
		at := regexp.MustCompile(from).FindStringIndex(whole)
		return whole[:at[0]] + to + whole[at[1]:]
	}
	for _, c := range [][2]string{
		{whole, "{out true true 15  []}"},
		{whole[:len(whole)-5], "{out true false 14  []}"},
		{whole + `{"match":32}`, "goes on after its last match"},
		{change(`"places":\[1,2\]`, `"places":[2,1]`), "place 1, not the 2 on record"},
		{change(`"places"`, `"places":[1,1],"places"`), "line 2 is damaged"},
		{change(`"places"`, `"places":[1,1],"Places"`), "line 2 is damaged"},
		{change(`"bot_ticks":`, `"bot_ticks":1`), "match 2 gives the places on record, but"},
		{change(`"digest":\d+`, `"digest":1`), "match 2 gives the places on record, but"},
		{change(`"check":\d+`, `"check":0`), "match 2 went as on record, but its check"},
		{change(`"seed":1`, `"seed":2`), "{out false false 0 "},
		{change(`"seed":1`, `"seed":2,"Seed":1`), "line 1 is damaged"},
		{strings.NewReplacer(`"g0"`, `"g1"`, `"g1"`, `"g0"`).Replace(whole), "what it calls g1 is g0"},
		{change(`"hash":"`, `"hash":"0`), "the bot g0 is missing, or has changed"},
	} {
		write(t, "out", c[0])
		v, err := Verify(t.Context(), "out", roster, func(int) {})
		expectText(t, []any{v, err}, c[1])
	}
}

func TestAReplayIsComparedWithTheFile(t *testing.T) {
	l := New(files{"a.wasm": gambler(0, 0), "b.wasm": gambler(0, 256)}.roster(t, 1), 1, 4, 2, Whole)
	play(t, l, "out")
	lines := strings.SplitAfter(read(t, "out"), "\n")
	lines[2] = regexp.MustCompile(`"places":\[(.),(.)\]`).ReplaceAllString(lines[2], `"places":[$2,$1]`)
	write(t, "out", strings.Join(lines, ""))
	replays := testkit.Must(l.Replay(t.Context(), []int{1, 2, 5}, &replay.Folder{Dir: "log"}, "out"))(t)
	for i, want := range []string{"true ", "true match 2 gives", "false "} {
		expectText(t, []any{replays[i].Compared, replays[i].Difference}, want)
	}
	if replays[0].Difference != "" {
		t.Error(replays[0].Difference)
	}
}

// The first release wrote this file. Every later one must read it.
func TestStoredResultsOpen(t *testing.T) {
	report := testkit.Must(Merge(t.Context(), []string{"testdata/version1.jsonl"}))(t)
	expectText(t, report.Summary(), "4 bots, 24 matches of 3, seed 1")
	for name, wins := range map[string]int{"Shade": 11, "Ember": 10, "Hawk": 3, "Ram": 0} {
		if row := report.row(name); row.Wins != wins || row.Played() != 18 {
			t.Errorf("%s has %+v", name, row.Score)
		}
	}
}
