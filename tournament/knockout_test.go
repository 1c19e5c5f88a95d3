package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// siteQuitters adds a master whose gladiators have no setup, and trap on these turns.
// The first tick is idle, so turn n is on tick n+1.
func (c cup) siteQuitters(name, attributes string, turns ...int) cup {
	var entries []string
	for slot, n := range turns {
		file := fmt.Sprintf("%s%d.wasm", name, slot)
		c[file] = string(wasmtest.Module{Globals: "i", Funcs: []wasmtest.Func{{Name: "loop", Code: trapOnTurn(n)}}}.Bytes())
		entries = append(entries, fmt.Sprintf("{file = %q, attributes = %q}", file, attributes))
	}
	c[DefaultConfig] += fmt.Sprintf("[[master]]\nname = %q\ngladiators = [%s]\n", name, strings.Join(entries, ", "))
	return c
}

func TestKnockoutKeepsTheDeadOutAndStartsSurvivorsAfresh(t *testing.T) {
	record := newCup("").siteQuitters("a", "20/4/2", 5, 5, 5).siteQuitters("b", "20/4/2", 7, 1, 1).siteQuitters("c", "20/4/2", 2, 9, 2).run(t, 1).Record
	expect(t, string(record.Config.Format), "knockout")
	expect(t, story(record), "a0@6 b0 c0@3; a1@6 b0@8 c1; a2@6 b1@2 c1; b2@2 c1")
	expect(t, standings(record), "1 c (3 won, last one standing); 2 b (1 won, fell in stage 4, at 0.2 s); 3 a (0 won, fell in stage 3, at 0.6 s)")
}

func TestKnockoutWithoutASurvivorStillHasAChampion(t *testing.T) {
	record := newCup("").siteQuitters("a", "20/4/2", 1, 3, 3).siteQuitters("b", "6/20/0", 3, 3, 3).run(t, 1).Record
	expect(t, story(record), "a0@2 b0; a1@4 b0@4; a2@4 b1@4")
	expect(t, standings(record), "1 b (1 won, last with a gladiator left); 2 a (0 won, fell in stage 3, at 0.4 s)")
}

func TestKnockoutSeatsWinnersWithWinners(t *testing.T) {
	const masters = 13
	c, hp := newCup(""), map[int]int{}
	for i := range masters {
		// Pairs fall on one tick, and hp alone parts them.
		hp[i] = []int{300, 160}[i%2]
		c.siteQuitters(fmt.Sprintf("m%02d-", i), []string{"20/4/2", "6/20/0"}[i%2], 1+i/2, 20-i/2, 3+i/2)
	}
	recording := c.run(t, 3)
	record := recording.Record

	type showing struct{ master, won, ticks int }
	byStage, sizes := map[int][]showing{}, map[int][]int{}
	for _, round := range record.Rounds {
		stage := record.Heats[round.Heat].Stage
		sizes[stage] = append(sizes[stage], len(round.Seats))
		for _, seat := range round.Seats {
			byStage[stage] = append(byStage[stage], showing{seat.Master, 1 - min(seat.DeathTick, 1), cmp.Or(seat.DeathTick, round.Ticks)})
		}
	}
	expect(t, fmt.Sprint(sizes[1], sizes[2], sizes[3]), "[5 4 4] [5 4 4] [5 4 4]")
	order := func(a, b showing) int { return cmp.Or(b.won-a.won, b.ticks-a.ticks, hp[b.master]-hp[a.master]) }
	for stage := 2; byStage[stage] != nil; stage++ {
		heatOf := func(s showing) int {
			return slices.IndexFunc(record.Heats, func(h replay.Heat) bool { return h.Stage == stage && slices.Contains(h.Masters, s.master) })
		}
		for _, a := range byStage[stage-1] {
			for _, b := range byStage[stage-1] {
				if order(a, b) < 0 && heatOf(b) >= 0 && heatOf(a) > heatOf(b) {
					t.Errorf("in stage %d, %+v is in a later heat than %+v", stage, a, b)
				}
			}
		}
	}
	testkit.Check(t, testkit.Must(reopen(t, recording.Path))(t).Verify(t.Context(), func(int) {}))
}

func TestLoadoutMistakesHaveTheirLine(t *testing.T) {
	_, err := LoadConfig(testkit.Folder(t, map[string]string{DefaultConfig: `[[master]]
name = "a"
gladiators = [{file = "a.c", attributes = [20, 4, 2], potions = ["pot-hp-1", 21]}, {file = "a.c", attributes = "20/4"}]
[[master]]
name = "b"
gladiators = [{file = "a.c", potions = "wine"}]
`})+"/"+DefaultConfig, "")
	expectError(t, err, `:3: attributes cannot be "20/4"`, `:6: potions cannot be "wine"`)
	if count := strings.Count(err.Error(), "cannot be"); count != 2 {
		t.Errorf("%d mistakes in %v", count, err)
	}
}
