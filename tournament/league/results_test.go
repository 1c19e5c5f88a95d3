package league

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestALeagueGoesOnFromAnyByte(t *testing.T) {
	const seed = 3
	l := New(gamblers(4).roster(t, 2), seed, 30, 3, Whole)
	want, whole := play(t, l, "whole"), read(t, "whole")
	headerBytes := strings.Index(whole, "\n") + 1
	cuts := []int{0, 5, 100, headerBytes - 1, headerBytes, len(whole) - 1, len(whole)}
	random := engine.NewRand(seed, "cuts")
	for range 20 {
		cuts = append(cuts, headerBytes+random.IntN(len(whole)-headerBytes))
	}
	for _, cut := range cuts {
		write(t, "cut", whole[:cut])
		played := 0
		got := testkit.Must(l.Play(t.Context(), Session{Out: "cut", Progress: func(int) { played++ }}))(t)
		if !reflect.DeepEqual(got, want) || read(t, "cut") != whole || played != min(30, strings.Count(whole[cut:], "\n")) {
			t.Errorf("seed %d: cut at byte %d, it played %d more and gave %+v", seed, cut, played, got)
		}
	}
}

func TestAnInterruptedLeagueKeepsItsResultsAndCanGrow(t *testing.T) {
	roster := gamblers(4).roster(t, 1)
	want := play(t, New(roster, 1, 120, 2, Whole), "whole")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	partial, err := New(roster, 1, 50, 2, Whole).Play(ctx, Session{Out: "out", Progress: func(done int) {
		if done == 20 {
			interrupt()
		}
	}})
	if !errors.Is(err, context.Canceled) || partial.Matches != 20 || strings.Count(read(t, "out"), "\n") != 21 {
		t.Fatalf("got %v after %d matches", err, partial.Matches)
	}
	if got := play(t, New(roster, 1, 120, 2, Whole), "out"); !reflect.DeepEqual(got, want) || read(t, "out") != read(t, "whole") {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAFileOfSomethingElseIsRefusedAndUntouched(t *testing.T) {
	roster := gamblers(4).roster(t, 1)
	l := New(roster, 1, 10, 2, Whole)
	play(t, l, "out")
	whole := read(t, "out")
	change := func(from, to string) string { return strings.Replace(whole, from, to, 1) }
	hashes := roster.Entrants
	for _, c := range [][2]string{
		{"my notes", "out: it is not a league's results file"},
		{change(`league":1`, `league":2`), "format 2, and this gladcode reads up to 1"},
		{change(`"size":2`, `"size":9`), "line 1 is damaged"},
		{change(`"seed":1`, `"seed":2`), "out holds another league, with seed 2, not 1"},
		{change(`"size":2`, `"size":3`), "--size 3, not 2"},
		{change(`"gladiator"`, `"grid"`), "the game grid, not gladiator"},
		{change(`"rules_version":`, `"rules_version":9`), "rules version 9"},
		{change(`"shuffled"`, `"circle"`), "spawn = circle, not shuffled"},
		{change(`"call_depth":"10000"`, `"call_depth":"10"`), "call_depth = 10, not 10000"},
		{change(hashes[2].Hash, hashes[1].Hash), "another version of g2"},
		{strings.Replace(change(hashes[2].Hash, ""), `"g2"`, `"x"`, 1), "x as bot number 3, not g2"},
		{change(`"count":1`, `"count":2`), "holds shard 0/2, not 0/1"},
		{change(`"match":4,`, `"match":5,`), "line 5 is damaged"},
		{change(`"match":4,"lineup":[`, `"match":4,"lineup":[9`), "line 5 is damaged"},
		{change(`"places":[`, `"places":[1,`), "line 2 is damaged"},
		{change(`"entrant":`, `"entrant":9`), "is damaged"},
		{change(`"match":10,`, "\x00\x00"), "line 11 is damaged"},
		{strings.ReplaceAll(whole, "\n", "\r\n"), "changed by an editor or in transfer"},
	} {
		write(t, "out", c[0])
		_, err := l.Play(t.Context(), Session{Out: "out"})
		expectText(t, err, c[1])
		if !errors.As(err, new(FileError)) || read(t, "out") != c[0] {
			t.Errorf("%s: the file was changed, or the error is a %T", c[1], err)
		}
	}
	write(t, "out", whole)
	_, err := New(roster, 1, 9, 2, Whole).Play(t.Context(), Session{Out: "out"})
	expectText(t, err, "has got to match 10 already")
}

func TestMergingAndResumingNoticeEdits(t *testing.T) {
	l := New(gamblers(3).roster(t, 1), 1, 20, 2, Whole)
	want, whole := play(t, l, "out"), read(t, "out")
	for _, edit := range [][]string{
		{`"places":[1,2]`, `"places":[2,1]`}, {`"bot_ticks":`, `"bot_ticks":1`}, {`"g0"`, `"g1"`, `"g1"`, `"g0"`},
	} {
		write(t, "out", strings.NewReplacer(edit...).Replace(whole))
		_, err := Merge(t.Context(), []string{"out"})
		expectText(t, err, "out: line ", "has been changed since it was played")
		_, err = l.Play(t.Context(), Session{Out: "out"})
		expectText(t, err, "has been changed since it was played")
	}
	write(t, "out", regexp.MustCompile(`,"check":\d+`).ReplaceAllString(whole, ""))
	if got := play(t, l, "out"); !reflect.DeepEqual(got, want) {
		t.Errorf("without checks: got %+v", got)
	}
}

func TestShardsMergeIntoTheWholeLeague(t *testing.T) {
	roster := gamblers(6).roster(t, 2)
	for _, c := range []struct{ matches, size, shards int }{{101, 2, 1}, {101, 2, 3}, {300, 4, 7}, {3, 2, 5}} {
		want := play(t, New(roster, 8, c.matches, c.size, Whole), "")
		var paths []string
		for index := range c.shards {
			path := fmt.Sprint(c, "/", index)
			play(t, New(roster, 8, c.matches, c.size, Shard{index, c.shards}), path)
			paths = append([]string{path}, paths...)
		}
		if got := testkit.Must(Merge(t.Context(), paths))(t); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v:\ngot  %+v\nwant %+v", c, got, want)
		}
	}
}

func TestMergeNamesEveryFileAtFault(t *testing.T) {
	roster := gamblers(3).roster(t, 1)
	for name, l := range map[string]*League{
		"a": New(roster, 1, 30, 2, Shard{0, 3}), "b": New(roster, 1, 30, 2, Shard{1, 3}), "c": New(roster, 1, 30, 2, Shard{2, 3}),
		"reseeded": New(roster, 2, 30, 2, Shard{2, 3}), "longer": New(roster, 1, 60, 2, Shard{2, 3}), "quarter": New(roster, 1, 30, 2, Shard{2, 4}),
	} {
		play(t, l, name)
	}
	write(t, "copy", read(t, "b"))
	write(t, "cut", strings.TrimSuffix(read(t, "c"), "\n"))
	write(t, "empty", "")
	for paths, want := range map[string][]string{
		"a":             {"shard 1/3 is missing", "shard 2/3 is missing"},
		"a b c copy":    {"shard 1/3 is doubled, in b and copy"},
		"reseeded a b":  {"reseeded is from another league than a, with seed 2, not 1", "shard 2/3 is missing"},
		"a b c longer":  {"longer is from another league than a, with 60 matches, not 30"},
		"a b c quarter": {"quarter is from another league than a, with 4 shards, not 3"},
		"a b cut":       {"cut: shard 2/3 is unfinished, with 9 of 10 matches"},
		"a b c empty":   {"empty: it holds no results"},
		"g0.wasm . cc":  {"g0.wasm: it is not a league's results file", ".: it is not a plain file", "cc: no such file"},
	} {
		_, err := Merge(t.Context(), strings.Fields(paths))
		expectText(t, err, want...)
	}

	write(t, "c", strings.ReplaceAll(read(t, "c"), "\n", "\r\n"))
	expectText(t, testkit.Must(Merge(t.Context(), []string{"a", "b", "c"}))(t).Summary(), "30 matches")
}
