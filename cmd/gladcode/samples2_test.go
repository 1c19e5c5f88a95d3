package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// These tests hold the samples and ladder of gladCode 2.x to what the manual says of them.

func TestSecondEditionSamplesAreBalanced(t *testing.T) {
	l := newLeagues(t)
	table := l.play(6*5*20, l.glob("glads/gladiator2/*.wasm")...)
	for _, row := range table {
		if won := percentWon(row); len(table) != 6 || won < 20 || won > 80 || row.Forfeits > 0 {
			t.Errorf("%s, one of %d, has %+v", row.Name, len(table), row.Score)
		}
	}
}

func TestSecondEditionPassiveProgramsLose(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	samples := l.glob("glads/gladiator2/*.wasm")
	for _, passive := range l.inTestdata("passive2/*.c") {
		// A fair share would be 50% of duels, and 20% of rounds of five.
		for size, mostPercent := range map[string]float64{"--size=2": 20, "--size=5": 10} {
			last := l.play(140, slices.Concat([]string{size, passive}, samples)...)[len(samples)]
			t.Logf("with %s, %s is last and wins %.0f%%", size, last.Name, percentWon(last))
			if last.File != passive || percentWon(last) > mostPercent || last.Forfeits > 0 {
				t.Errorf("with %s and %s, the last is %s with %+v", size, filepath.Base(passive), last.Name, last.Score)
			}
		}
	}
}

func TestSecondEditionRungsBeatTheOneBelow(t *testing.T) {
	l := newLeagues(t)
	rungs := l.glob("glads/gladiator2/ladder/*.wasm")
	if len(rungs) != 8 {
		t.Fatalf("the rungs are %q", rungs)
	}
	for i, rung := range rungs[1:] {
		l.expectToBeat(rung, rungs[i])
	}
}
