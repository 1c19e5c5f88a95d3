package glads_test

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// loadSisters opens an arena with the named samples of a sister game.
func loadSisters(t testing.TB, game *engine.Game, names ...string) (*arena.Arena, []*arena.Program) {
	t.Helper()
	a := arenatest.Open(t, game, 1)
	var paths []string
	for _, name := range names {
		paths = append(paths, filepath.Join(game.Name, name+".wasm"))
	}
	bots, err := a.AdmitFiles(t.Context(), paths, arena.Admission{})
	if err != nil {
		t.Fatal(err)
	}
	return a, bots
}

// fightCleanly fails the test if a sample forfeits.
func fightCleanly(t testing.TB, a *arena.Arena, fight arena.Fight) arena.Outcome {
	t.Helper()
	outcome, err := a.Fight(t.Context(), fight)
	if err != nil {
		t.Fatal(err)
	}
	for seat, result := range outcome.Seats {
		if result.Fault != nil {
			t.Fatalf("seed %d: %s forfeited: %v", fight.Seed, fight.Programs[seat].Name, result.Fault)
		}
	}
	return outcome
}

func TestEverySisterSampleCanWinAndEveryActionIsUsed(t *testing.T) {
	for game, names := range map[*engine.Game][]string{
		marines.Game: {"rusher", "dodger", "sniper"},
		grid.Game:    {"forager", "hunter", "mapper"},
	} {
		a, bots := loadSisters(t, game, names...)
		var log replay.Writer
		var events []byte
		wins := map[*arena.Program]int{}
		for seed := range 45 {
			pair := []*arena.Program{bots[seed%3], bots[(seed+1)%3]}
			outcome := fightCleanly(t, a, arena.Fight{Seed: uint64(seed), Programs: pair, Log: &log,
				Console: func(_, _ int, name string, output []byte) { t.Errorf("%s was told %q", name, output) }})
			events = append(events, outcome.Files.Events...)
			for seat, result := range outcome.Seats {
				if result.Place == 2 {
					wins[pair[1-seat]]++
				}
			}
		}
		for _, bot := range bots {
			if wins[bot] == 0 {
				t.Errorf("%s won none of its 30 duels", bot.Name)
			}
		}
		for _, action := range game.Log.Actions {
			if (action.Attack || action.Ability) && !bytes.Contains(events, []byte(`"what":"`+action.Name+`"`)) {
				t.Errorf("no sample of %s uses %s", game.Name, action.Name)
			}
		}
	}
}

// shootingRange gives a guest's marines 5 s against two that run in straight lines.
type shootingRange struct {
	match engine.Match
	guest *sandbox.Guest
	tick  int
}

func (r *shootingRange) Next() (*sandbox.Guest, int) {
	if r.tick > 0 {
		r.match.Step()
	}
	if r.tick++; r.tick > 5*engine.TicksPerSecond {
		return nil, 0
	}
	return r.guest, r.tick
}

func (*shootingRange) Turned(int, *sandbox.Fault) {}

func TestSniperLeadsARunningTarget(t *testing.T) {
	a, bots := loadSisters(t, marines.Game, "sniper")
	const battles, firstVolley = 20, 2
	hits := 0
	for seed := range uint64(battles) {
		sniper, err := a.Enter(t.Context(), bots[0], arena.Entrance{Seats: 2})
		if err != nil {
			t.Fatal(err)
		}
		runners := a.Rules.NewPlayer("runners").(*marines.Player)
		match := a.Rules.NewMatch(engine.Lineup{
			Seed: seed, Players: []engine.Player{sniper.Player, runners}, Places: []int{0, 1},
			Emit: func(e engine.Event) {
				if e.Kind == engine.EventHit && e.Ref <= firstVolley {
					hits++
				}
			},
		})
		for number, marine := range runners.Marines() {
			farEdge := 50 - 50*math.Round(marine.Position.X/50)
			a.Game.API.Find("runTo").Run(runners, &engine.Call{Args: [engine.MaxParams]float64{float64(number), farEdge, marine.Position.Y}})
		}
		sandbox.Run(&shootingRange{match: match, guest: sniper.Guest})
		sniper.Guest.Close()
	}
	if hits < battles*firstVolley*9/10 {
		t.Errorf("%d of its first %d shots hit", hits, battles*firstVolley)
	}
}

// BenchmarkSisters plays whole matches, start-up included, and gives the cost of
// a marine's tick or a bot's turn.
func BenchmarkSisters(b *testing.B) {
	for _, field := range []struct {
		label string
		game  *engine.Game
		names []string
	}{
		{"marines/rusher-sniper", marines.Game, []string{"rusher", "sniper"}},
		{"marines/dodger-sniper", marines.Game, []string{"dodger", "sniper"}},
		{"grid/forager-hunter", grid.Game, []string{"forager", "hunter"}},
		{"grid/with-mapper", grid.Game, []string{"forager", "hunter", "mapper"}},
		{"grid/crowd-of-100", grid.Game, slices.Repeat([]string{"forager", "hunter"}, 50)},
	} {
		for _, log := range []*replay.Writer{nil, {}} {
			b.Run(fmt.Sprintf("%s/log=%v", field.label, log != nil), func(b *testing.B) {
				a, bots := loadSisters(b, field.game, field.names...)
				unitTicks := 0
				for seed := uint64(0); b.Loop(); seed++ {
					unitTicks += fightCleanly(b, a, arena.Fight{Seed: seed, Programs: bots, Log: log}).BotTicks
				}
				bareturn.Report(b, unitTicks, "unit-tick")
			})
		}
	}
}
