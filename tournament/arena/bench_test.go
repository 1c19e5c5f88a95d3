package arena

import (
	"path/filepath"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
)

// BenchmarkTick gives the cost of a gladiator-tick without a log, the start-up
// of each match included.
func BenchmarkTick(b *testing.B) {
	for _, field := range []struct {
		name, files string
		seats       int
	}{
		{"samples/duel", "../../glads/*.wasm", 2},
		{"samples/five", "../../glads/*.wasm", 5},
		{"samples/sixty", "../../glads/*.wasm", 60},
		{"C/duel", "testdata/*.c", 2},
		{"C/five", "testdata/*.c", 5},
		{"C/senses", "testdata/scout.c", 2},
		{"C/actions", "testdata/dancer.c", 2},
		{"C/compute", "testdata/planner.c", 2},
		{"Go/duel", "testdata/*.go", 2},
		{"Go/five", "testdata/*.go", 5},
		{"Go/senses", "testdata/scout.go", 2},
		{"Go/actions", "testdata/dancer.go", 2},
		{"Go/compute", "testdata/planner.go", 2},
	} {
		b.Run(field.name, func(b *testing.B) {
			ring, bots := benchField(b, field.files)
			fight := Fight{Bots: make([]*Bot, field.seats)}
			botTicks := 0
			for b.Loop() {
				fight.Seed++
				for seat, pick := 0, engine.NewRand(fight.Seed, "pick"); seat < field.seats; seat++ {
					fight.Bots[seat] = bots[pick.IntN(len(bots))]
				}
				outcome, err := ring.Fight(b.Context(), fight)
				if err != nil {
					b.Fatal(err)
				}
				botTicks += outcome.BotTicks
			}
			bareturn.Report(b, botTicks, "tick")
		})
	}
}

func benchField(b *testing.B, pattern string) (*Arena, []*Bot) {
	if filepath.Ext(pattern) == ".c" {
		testkit.Need(b, "clang")
	}
	ring, err := New(DefaultTerms(gladiator.Game), Tools{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(ring.Close)
	paths, _ := filepath.Glob(pattern)
	bots, err := ring.LoadAll(b.Context(), paths)
	if err != nil || len(bots) == 0 {
		b.Fatalf("%s gives %d bots: %v", pattern, len(bots), err)
	}
	return ring, bots
}
