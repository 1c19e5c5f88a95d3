package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// These tests hold the legends to what the manual says of them, and set short, mindless tactics on them.
// A tactic with tagged numbers is the best of its family that tune found. Most that lose to
// the samples too are in testdata/passive and passive2, and the others in tactics and tactics2.

type edition struct {
	// dir is the folder that init writes. The others are within testdata.
	dir, tactics string
	avoiders     []string
}

var editions = map[string]edition{
	// This outlaster is no passive: in fives of samples, it finishes off the wounded survivor more often than a fair share.
	"first":  {"glads", "tactics/*.c", []string{"passive/hiding.c", "passive/fleeing.c", "tactics/outlasting.c"}},
	"second": {"glads/gladiator2", "tactics2/*.c", []string{"passive2/hiding.c", "passive2/fleeing.c", "tactics2/fleeing-in-duels.c", "passive2/outlasting.c"}},
}

func inEachEdition(t *testing.T, test func(l leagues, e edition, legends []string)) {
	t.Parallel()
	for name, e := range editions {
		t.Run(name, func(t *testing.T) {
			l := newLeagues(t)
			legends := l.glob(e.dir + "/legends/*.wasm")
			if len(legends) != 4 {
				t.Fatalf("the legends are %q", legends)
			}
			test(l, e, legends)
		})
	}
}

// losesTo counts the rivals that win most of their duels with a program.
func (l leagues) losesTo(program string, rivals ...string) (count int) {
	for _, rival := range rivals {
		if best := l.play(40, program, rival)[0]; best.File == rival && percentWon(best) > 50 {
			count++
		}
	}
	return count
}

func TestLegendsBeatTheTopRungButNotAllEachOther(t *testing.T) {
	inEachEdition(t, func(l leagues, e edition, legends []string) {
		for i, legend := range legends {
			l.expectToBeat(legend, l.glob(e.dir + "/ladder/8-*.wasm")[0])
			if l.losesTo(legend, slices.Concat(legends[:i], legends[i+1:])...) == 0 {
				l.t.Errorf("no other legend beats %s", filepath.Base(legend))
			}
		}
	})
}

func TestATankBeatsTheTopRungAndLosesToTwoLegends(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	tank := l.inTestdata("tactics2/tank.c")[0]
	l.expectToBeat(tank, l.glob("glads/gladiator2/ladder/8-*.wasm")[0])
	if count := l.losesTo(tank, l.glob("glads/gladiator2/legends/*.wasm")...); count < 2 {
		t.Errorf("the tank loses to %d legends", count)
	}
}

func TestEachTacticLosesToALegend(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	inEachEdition(t, func(l leagues, e edition, legends []string) {
		for _, tactic := range l.inTestdata(e.tactics) {
			if !slices.ContainsFunc(legends, func(legend string) bool { return l.losesTo(tactic, legend) > 0 }) {
				l.t.Errorf("no legend beats %s", filepath.Base(tactic))
			}
		}
	})
}

func TestAvoidingTheFightLosesToEveryLegend(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	inEachEdition(t, func(l leagues, e edition, legends []string) {
		for _, file := range e.avoiders {
			tactic := l.inTestdata(file)[0]
			if count := l.losesTo(tactic, legends...); count < len(legends) {
				l.t.Errorf("%s loses to only %d legends", file, count)
			}
			for _, row := range l.play(100, append([]string{"--size=5", tactic}, legends...)...) {
				if row.File == tactic && percentWon(row) > 10 { // half of a fair share
					l.t.Errorf("in fives, %s has %+v", file, row.Score)
				}
			}
		}
	})
}
