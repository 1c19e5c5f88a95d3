package arena

import (
	"path/filepath"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
)

// BenchmarkTick gives the cost of a gladiator-tick, the start-up of each match
// included. The gladiators in testdata are the same three in C and in Go.
func BenchmarkTick(b *testing.B) {
	for _, field := range []struct{ name, files string }{
		{"samples", "../../glads/*.wasm"},
		{"senses/C", "testdata/scout.c"}, {"senses/Go", "testdata/scout.go"},
		{"actions/C", "testdata/dancer.c"}, {"actions/Go", "testdata/dancer.go"},
		{"compute/C", "testdata/planner.c"}, {"compute/Go", "testdata/planner.go"},
	} {
		b.Run(field.name, func(b *testing.B) {
			a, bots := benchField(b, field.files)
			b.Run("duel", func(b *testing.B) { benchFights(b, a, bots, 2, nil) })
			b.Run("five", func(b *testing.B) { benchFights(b, a, bots, 5, nil) })
			if len(bots) > 1 {
				b.Run("sixty", func(b *testing.B) { benchFights(b, a, bots, 60, nil) })
				b.Run("duel with a log", func(b *testing.B) { benchFights(b, a, bots, 2, &replay.Writer{}) })
			}
		})
	}
}

func benchFights(b *testing.B, a *Arena, bots []*Program, seats int, log *replay.Writer) {
	fight, botTicks := Fight{Programs: make([]*Program, seats), Log: log}, 0
	for b.Loop() {
		fight.Seed++
		pick := engine.NewRand(fight.Seed, "pick")
		for seat := range fight.Programs {
			fight.Programs[seat] = bots[pick.IntN(len(bots))]
		}
		outcome, err := a.Fight(b.Context(), fight)
		if err != nil {
			b.Fatal(err)
		}
		botTicks += outcome.BotTicks
	}
	bareturn.Report(b, botTicks, "tick")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "matches/s")
}

func benchField(b *testing.B, pattern string) (*Arena, []*Program) {
	testkit.NeedCompiler(b, filepath.Ext(pattern))
	a, err := New(DefaultTerms(gladiator.Game), Tools{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(a.Close)
	paths, _ := filepath.Glob(pattern)
	bots, err := a.AdmitFiles(b.Context(), paths, Admission{})
	if err != nil || len(bots) == 0 {
		b.Fatalf("%s gives %d bots: %v", pattern, len(bots), err)
	}
	return a, bots
}
