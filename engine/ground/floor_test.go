package ground

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

func TestIndexMissesNobody(t *testing.T) {
	random := engine.NewRand(1, "crowd")
	floor := Floor{Bodies: make([]*Body, MaxBodies)}
	for place := range floor.Bodies {
		floor.Bodies[place] = &Body{Place: place}
	}
	floor.Start(DefaultSpawn, engine.Lineup{Seed: 1})
	for tick := range 500 {
		var moved Group
		for _, b := range floor.Bodies {
			if random.IntN(2) == 0 {
				b.Facing = Heading(360 * random.Float64())
				b.Next, moved = b.Ahead(2*random.Float64()), moved|b.Bit()
			}
		}
		floor.PushApart(moved, 0.5)

		probe, sector := floor.Bodies[tick%MaxBodies], NewSector(20*random.Float64(), 360*random.Float64())
		var want Group
		for _, b := range floor.Bodies {
			want |= b.Bit().If(b != probe && sector.Holds(probe, b.Pos))
		}
		if got := floor.Inside(&sector, probe); got != want {
			t.Fatalf("tick %d: %+v holds %b, but the index gives %b", tick, sector, want, got)
		}
	}
}
