package marines

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

// knowledge is the answer to every question that a program can ask.
func knowledge(p *Player) (answers []float64) {
	newest := p.inbox.count - 1
	for _, f := range api.Funcs {
		if f.Group == "Orders" || f.Group == "Setup" {
			continue
		}
		for _, argument := range []int{-1, 0, 1, 2, 3, 4, newest - 1, newest, newest + 1} {
			c := engine.Call{Args: [engine.MaxParams]float64{float64(argument)}}
			f.Run(p, &c)
			answers = append(answers, c.Result)
		}
	}
	return answers
}

// giveRandomOrders aims at what the player knows, so that bullets do hit.
func giveRandomOrders(p *Player, random *engine.Rand) {
	for random.IntN(3) == 0 {
		marine, enemy := float64(random.IntN(3)), float64(firstEnemy+random.IntN(2))
		switch random.IntN(12) {
		case 0:
			call(p, "runTo", marine, float64(random.IntN(13)-1), float64(random.IntN(13)-1))
		case 1:
			call(p, "fireFlare", marine)
		case 2:
			call(p, "halt", marine)
		default:
			call(p, "shootAt", marine, call(p, "getX", enemy), call(p, "getY", enemy))
		}
	}
}

// randomBattle plays a small, deadly battle. Orders depend on the place alone.
func randomBattle(t *testing.T, seed uint64, places []int, afterTick func(*scene)) *scene {
	s := dealtScene(t, rulesWith(t, "field_size=10", "hp=30", "time_limit_seconds=30"), seed, places)
	random := []engine.Rand{engine.NewRand(seed, "orders", places[0]), engine.NewRand(seed, "orders", places[1])}
	for s.goesOn {
		for seat, ok := s.Next(); ok; seat, ok = s.Next() {
			giveRandomOrders(s.bySeat[seat], &random[seat])
		}
		s.play(1)
		afterTick(s)
	}
	return s
}

func TestRandomBattlesKeepTheRules(t *testing.T) {
	decided := 0
	for seed := range uint64(50) {
		var logs [2][]byte
		var s *scene
		for i := range logs {
			s = randomBattle(t, seed, []int{0, 1}, func(s *scene) {
				logs[i] = s.AppendFrame(logs[i])
				for unit := range 4 {
					if m := s.unit(unit); !s.rules.onField(m.Position) || m.HP < 0 || m.Flares < 0 || (m.HP == 0) != (m.Status == Dead) {
						t.Fatalf("seed %d, tick %d: a marine is %+v", seed, s.tick-1, m.Marine)
					}
				}
			})
		}
		if !bytes.Equal(logs[0], logs[1]) {
			t.Fatalf("seed %d gave two logs", seed)
		}
		results := s.Results()
		if results[0].Damage != 60-results[1].HP || results[1].Damage != 60-results[0].HP {
			t.Fatalf("seed %d: damage and hit points disagree: %+v", seed, results)
		}
		if s.Verdict().Winner != engine.Nobody {
			decided++
		}
	}
	if decided < 25 {
		t.Errorf("only %d of 50 battles had a winner, so they show little", decided)
	}
}

func TestSeatsDecideNothing(t *testing.T) {
	for seed := range uint64(10) {
		var known [2][]float64
		var results [2][]engine.Result
		for i, places := range [][]int{{0, 1}, {1, 0}} {
			results[i] = randomBattle(t, seed, places, func(s *scene) {
				known[i] = append(append(known[i], knowledge(s.byPlace[0])...), knowledge(s.byPlace[1])...)
			}).Results()
		}
		slices.Reverse(results[1])
		if !slices.Equal(known[0], known[1]) || !slices.Equal(results[0], results[1]) {
			t.Fatalf("seed %d plays differently with the seats swapped: %+v", seed, results)
		}
	}
}

// A network client has only the reports, so the API must say of an enemy just
// what the newest of them said.
func TestAProgramKnowsOfTheEnemyOnlyWhatWasReported(t *testing.T) {
	for seed := range uint64(30) {
		told := map[int]Marine{}
		randomBattle(t, seed, []int{0, 1}, func(s *scene) {
			for _, report := range s.red.Reports() {
				for _, m := range report.Others {
					if told[m.Unit] = m; m.Target != (engine.Vec{}) || m.Flares != 0 {
						t.Fatalf("seed %d: an enemy shows its target or flares: %+v", seed, m)
					}
				}
			}
			for unit := 2; unit < 4; unit++ {
				want := []float64{-1, -1, -1, -1}
				if m, ok := told[unit]; ok {
					want = []float64{m.Position.X, m.Position.Y, float64(m.HP), float64(m.Status)}
				}
				for i, name := range []string{"getX", "getY", "getHp", "getStatus"} {
					if got := call(s.red, name, float64(unit)); got != want[i] {
						t.Fatalf("seed %d, tick %d: %s(%d) is %v, but the reports say %v", seed, s.tick-1, name, unit, got, want[i])
					}
				}
			}
		})
	}
}

func TestNoAnswerDependsOnWhatWasNotReported(t *testing.T) {
	for seed := range uint64(5) {
		still, busy := newScene(t, corners), newScene(t, corners)
		random := engine.NewRand(seed, "runs")
		for tick := 1; tick <= 100; tick++ {
			if tick > 20 {
				busy.order(busy.blue, "runTo", float64(tick%2), float64(random.IntN(51)), float64(random.IntN(51)))
			}
			for _, s := range []*scene{still, busy} {
				if tick == 1 {
					s.order(s.red, "fireFlare", 0)
				}
				s.play(1)
			}
			if tick == 100 {
				// Even these show nothing before their tick is played.
				busy.order(busy.blue, "fireFlare", 0)
				busy.order(busy.blue, "shootAt", 1, 10, 10)
			}
			if !slices.Equal(knowledge(still.red), knowledge(busy.red)) {
				t.Fatalf("seed %d, tick %d: red can tell what blue does", seed, tick)
			}
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	s := newScene(t, corners, "hp=10000", "flares=1000", "cooldown_seconds=0.1")
	s.emit = nil
	log := make([]byte, 0, 1024)
	allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			s.red.command(0, (*soldier).shoot, at(40, 10))
			s.red.command(1, (*soldier).flare, engine.Vec{})
			s.blue.command(1, (*soldier).run, at(40, 40))
			s.Step()
			s.AppendFrame(log)
		}
	})
	if allocations != 0 {
		t.Errorf("100 ticks allocate %v times", allocations)
	}
}
