package grid

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

const manyBots = 12

func crowdedScene(t *testing.T, seed uint64, places []int) *scene {
	return dealtScene(t, rulesWith(t, "width=12", "height=9", "wall_percent=10", "pod_percent=30", "turn_limit=150"), seed, places)
}

// playRandomly plays to the end. The turns depend on the order of play alone.
func (s *scene) playRandomly(seed uint64, afterTick func()) {
	random := engine.NewRand(seed, "turns")
	names := []string{"move", "move", "move", "move", "shoot", "setShield", "setCloak", "skipTurn"}
	for s.goesOn {
		s.play(slices.Repeat([]turn{func(b *bot) {
			call(b, "scan", random.IntN(4)-1)
			call(b, names[random.IntN(len(names))], random.IntN(7)-1)
		}}, len(s.bots))...)
		afterTick()
	}
}

func TestRandomMatchesKeepTheRules(t *testing.T) {
	for seed := range uint64(40) {
		var logs [2][]byte
		for i := range logs {
			s := crowdedScene(t, seed, defaultRules().Deal(seed, manyBots))
			s.playRandomly(seed, func() {
				logs[i] = s.AppendFrame(logs[i])
				for _, b := range s.bots {
					onItsCell := s.board.inner(b.at) && s.board.at(b.at) == Bot && s.botAt(b.at) == b
					if min(b.Energy, b.Shield, b.Cloak, b.Score) < 0 || b.dead() != (b.Energy == 0) || b.dead() == onItsCell {
						t.Fatalf("seed %d, tick %d: a bot is %+v", seed, s.tick-1, b.state())
					}
				}
				count := func(cell Cell) int { return bytes.Count(s.board.cells, []Cell{cell}) }
				if count(Bot) != s.Living() || count(Pod) < 21 || count(Wall) != 38+7 {
					t.Fatalf("seed %d, tick %d: the map is %s", seed, s.tick-1, s.picture())
				}
			})
		}
		if !bytes.Equal(logs[0], logs[1]) {
			t.Fatalf("seed %d gave two logs", seed)
		}
	}
}

func TestSeatsDecideNothing(t *testing.T) {
	for seed := range uint64(40) {
		var byPlace [2][manyBots]engine.Result
		for i := range byPlace {
			places := defaultRules().Deal(seed+uint64(i), manyBots)
			s := crowdedScene(t, seed, places)
			s.playRandomly(seed, func() {})
			for seat, result := range s.Results() {
				byPlace[i][places[seat]] = result
			}
		}
		if byPlace[0] != byPlace[1] {
			t.Fatalf("seed %d plays differently when listed differently:\n%+v", seed, byPlace)
		}
	}
}

// A display and a cockpit have only the changes to keep their picture by.
func TestTheChangesAloneKeepAWatcherUpToDate(t *testing.T) {
	for seed := range uint64(40) {
		s := crowdedScene(t, seed, defaultRules().Deal(seed, manyBots))
		shown, levels := slices.Clone(s.board.cells), map[int]Levels{}
		s.Watch(func(c Change) {
			switch here := &shown[s.board.index(c.At)]; c.Kind {
			case TurnBegan, LevelsChanged:
				levels[c.Seat] = c.Levels
			case Joined:
				*here, levels[c.Seat] = Bot, c.Levels
			case Moved:
				*here, shown[s.board.index(c.From)] = Bot, Empty
			case Died, PodTaken:
				*here = Empty
			case PodAdded:
				*here = Pod
			}
		})
		s.playRandomly(seed, func() {
			if s.tick == 5 {
				s.Join(s.rules.NewPlayer("late"))
				s.Leave(0)
			}
			for seat, b := range s.bots {
				if levels[seat] != b.Levels || !bytes.Equal(shown, s.board.cells) {
					t.Fatalf("seed %d, tick %d: the watcher is out of date on the map or on seat %d", seed, s.tick-1, seat)
				}
			}
		})
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	rules := rulesWith(t, "start_energy=60000")
	s := dealtScene(t, rules, 1, rules.Deal(1, 50))
	s.emit = nil
	scan, actions := api.Find("scan"), []*engine.Func{api.Find("move"), api.Find("shoot"), api.Find("setShield"), api.Find("setCloak")}
	random, c, log := engine.NewRand(1, "turns"), &engine.Call{Buffer: make([]byte, 81)}, make([]byte, 0, 4096)
	allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			for seat, ok := s.Next(); ok; seat, ok = s.Next() {
				c.Args[0] = float64(1 + random.IntN(4))
				scan.Run(s.bots[seat], c)
				actions[random.IntN(len(actions))].Run(s.bots[seat], c)
			}
			s.Step()
			s.AppendFrame(log)
		}
	})
	if allocations != 0 {
		t.Errorf("100 ticks allocate %v times", allocations)
	}
}
