package glads_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestEverySampleGladiatorCanWinADuel(t *testing.T) {
	a := arenatest.Open(t, gladiator.Game, 1)
	paths, _ := filepath.Glob("*.wasm")
	bots, err := a.AdmitFiles(t.Context(), paths, arena.Admission{})
	if err != nil || len(bots) != 12 {
		t.Fatalf("%d samples: %v", len(bots), err)
	}

	var log replay.Writer
	var events []byte
	wins := map[*arena.Program]int{}
	for i, first := range bots {
		for _, second := range bots[:i] {
			pair := []*arena.Program{first, second}
			outcome, err := a.Fight(t.Context(), arena.Fight{Seed: uint64(i), Programs: pair, Log: &log})
			if err != nil || outcome.Ticks > 200*engine.TicksPerSecond {
				t.Fatalf("%s and %s fought for %d ticks: %v", first.Name, second.Name, outcome.Ticks, err)
			}
			events = append(events, outcome.Files.Events...)
			for seat, result := range outcome.Seats {
				if result.Fault != nil {
					t.Errorf("%s forfeited: %v", pair[seat].Name, result.Fault)
				}
				if result.DeathTick == 0 {
					wins[pair[seat]]++
				}
			}
		}
	}

	for _, bot := range bots {
		if wins[bot] == 0 || wins[bot] == len(bots)-1 {
			t.Errorf("%s won %d duels of %d", bot.Name, wins[bot], len(bots)-1)
		}
	}
	for _, action := range gladiator.Game.Log.Actions {
		if (action.Attack || action.Ability) && !bytes.Contains(events, []byte(`"`+action.Name+`"`)) {
			t.Errorf("no sample uses %s", action.Name)
		}
	}
}

func TestFewRoundsOfSamplesReachSuddenDeath(t *testing.T) {
	const rounds, suddenDeathTick = 400, 200 * engine.TicksPerSecond
	a := arenatest.Open(t, gladiator.Game, 1)
	bots, err := a.AdmitFiles(t.Context(), glads.Modules(gladiator.Game), arena.Admission{})
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range []int{2, 5} {
		late := 0
		for seed := range uint64(rounds) {
			fight, random := arena.Fight{Seed: seed}, engine.NewRand(seed, "test")
			for _, i := range random.Perm(len(bots))[:size] {
				fight.Programs = append(fight.Programs, bots[i])
			}
			if testkit.Must(a.Fight(t.Context(), fight))(t).Ticks >= suddenDeathTick {
				late++
			}
		}
		if t.Logf("%d of %d rounds of %d reached sudden death", late, rounds, size); late >= rounds/50 {
			t.Fail()
		}
	}
}
