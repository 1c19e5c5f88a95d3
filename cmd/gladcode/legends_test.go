package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// editions has each edition's folder after init, and the ending of its folders in testdata.
var editions = []struct{ name, dir, suffix string }{{"first", "glads", ""}, {"second", "glads/gladiator2", "2"}}

// losesTo counts the rivals that win most of their duels with a program.
func (l leagues) losesTo(program string, rivals ...string) (count int) {
	for _, rival := range rivals {
		if best := l.play(60, program, rival)[0]; best.File == rival && percentWon(best) > 50 {
			count++
		}
	}
	return count
}

func TestLegendsBeatTheTopRungButNotAllEachOther(t *testing.T) {
	for _, edition := range editions {
		t.Run(edition.name, func(t *testing.T) {
			l := newLeagues(t)
			legends := l.glob(edition.dir + "/legends/*.wasm")
			if len(legends) != 4 {
				t.Fatalf("the legends are %q", legends)
			}
			for i, legend := range legends {
				l.expectToBeat(legend, l.glob(edition.dir + "/ladder/8-*.wasm")[0])
				if l.losesTo(legend, slices.Concat(legends[:i], legends[i+1:])...) == 0 {
					t.Errorf("no other legend beats %s", filepath.Base(legend))
				}
			}
		})
	}
}

func TestATankBeatsTheLadderAndLosesToTwoLegends(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	tank := testkit.Must(filepath.Abs("testdata/tactics2/tank.c"))(t)
	l.expectToBeat(tank, l.glob("glads/gladiator2/ladder/8-*.wasm")[0])
	if count := l.losesTo(tank, l.glob("glads/gladiator2/legends/*.wasm")...); count < 2 {
		t.Errorf("the tank loses to %d legends", count)
	}
}
