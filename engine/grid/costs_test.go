package grid

import (
	"cmp"
	"math"
	"slices"
	"testing"
)

// TestCostTable has bot a take one turn, not its first, with upkeep and the
// score for a turn switched off so that each line stands alone.
func TestCostTable(t *testing.T) {
	// Levels are energy, shield, cloak and score.
	type both = [2]Levels
	fresh := Levels{100, 0, 0, 0}
	for _, c := range []struct {
		name, picture string
		turn          turn
		before, after both
		// left is the map afterwards, if it changes, and cause is that of a death.
		left, cause string
	}{
		{"waiting is free", "a.b", do("skipTurn", 0), both{fresh, fresh}, both{fresh, fresh}, "", ""},

		{"a scan costs its radius", "a.b", do("scan", 7), both{fresh, fresh}, both{{93, 0, 0, 0}, fresh}, "", ""},
		{"a scan of 0 is free", "a.b", do("scan", 0), both{{1, 0, 0, 0}, fresh}, both{{1, 0, 0, 0}, fresh}, "", ""},
		{"a scan may leave 1", "a.b", do("scan", 99), both{fresh, fresh}, both{{1, 0, 0, 0}, fresh}, "", ""},
		{"a scan of all it has kills", "a.b", do("scan", 100), both{fresh, fresh}, both{{}, fresh}, "*.b", "scanning"},

		{"a move costs 1", "a.b", move(East), both{{100, 5, 5, 0}, fresh}, both{{99, 5, 5, 0}, fresh}, ".ab", ""},
		{"west", ".ab", move(West), both{fresh, fresh}, both{{99, 0, 0, 0}, fresh}, "a.b", ""},
		{"north", ".. ab", move(North), both{fresh, fresh}, both{{99, 0, 0, 0}, fresh}, "a. .b", ""},
		{"south", "ab ..", move(South), both{fresh, fresh}, both{{99, 0, 0, 0}, fresh}, ".b a.", ""},
		{"a move with 1 kills short of the pod", "a*b", move(East), both{{1, 0, 0, 0}, fresh}, both{{}, fresh}, "**b", "moving"},

		{"a wall takes 5 and the cloak", "a#b", move(East), both{{100, 0, 3, 0}, fresh}, both{{94, 0, 0, 0}, fresh}, "", ""},
		{"a wall takes 1 shield and the cloak", "a#b", move(West), both{{100, 4, 3, 0}, fresh}, both{{99, 3, 0, 0}, fresh}, "", ""},
		{"a wall kills", "a#b", move(East), both{{6, 0, 0, 0}, fresh}, both{{}, fresh}, "*#b", "wall"},

		{"a ram takes 15, hits and scores 20", "ab", move(East), both{{100, 0, 3, 0}, {100, 0, 3, 0}}, both{{84, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a ram takes 1 shield", "ab", move(East), both{{100, 4, 3, 0}, {100, 25, 0, 0}}, both{{99, 3, 0, 20}, {100, 5, 0, 0}}, "", ""},
		{"a ram kills the other", "ab", move(East), both{fresh, {30, 0, 0, 0}}, both{{84, 0, 0, 20}, {}}, "a*", "ram"},
		{"a ram kills the rammer, and still hits", "ab", move(East), both{{16, 0, 0, 0}, fresh}, both{{0, 0, 0, 20}, {70, 0, 0, 0}}, "*b", "collision"},

		{"a shield costs its level", "ab", do("setShield", 30), both{fresh, fresh}, both{{70, 30, 0, 0}, fresh}, "", ""},
		{"the old shield is refunded first", "ab", do("setShield", 45), both{{10, 40, 0, 0}, fresh}, both{{5, 45, 0, 0}, fresh}, "", ""},
		{"shield 0 is all refund", "ab", do("setShield", 0), both{{10, 40, 0, 0}, fresh}, both{{50, 0, 0, 0}, fresh}, "", ""},
		{"a shield of all it has kills", "ab", do("setShield", 100), both{fresh, fresh}, both{{}, fresh}, "*b", "shielding"},
		{"a huge shield kills", "ab", do("setShield", math.MaxInt32), both{{65535, 0, 0, 0}, fresh}, both{{}, fresh}, "*b", "shielding"},

		{"a cloak costs twice its level", "ab", do("setCloak", 30), both{fresh, fresh}, both{{40, 0, 30, 0}, fresh}, "", ""},
		{"half the old cloak is refunded first", "ab", do("setCloak", 6), both{{10, 0, 9, 0}, fresh}, both{{2, 0, 6, 0}, fresh}, "", ""},
		{"a cloak of more than it has kills", "ab", do("setCloak", 51), both{fresh, fresh}, both{{}, fresh}, "*b", "cloaking"},
		{"a huge cloak kills", "ab", do("setCloak", math.MaxInt32), both{fresh, fresh}, both{{}, fresh}, "*b", "cloaking"},

		{"a shot costs 2 and keeps the cloak", "a.b", shoot(West), both{{100, 0, 3, 0}, fresh}, both{{98, 0, 3, 0}, fresh}, "", ""},
		{"a hit takes 30 and the cloak, and scores 20", "a#*b", shoot(East), both{fresh, {100, 0, 9, 0}}, both{{98, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a shot west", "b.a", shoot(West), both{fresh, fresh}, both{{98, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a shot north", "b . a", shoot(North), both{fresh, fresh}, both{{98, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a shot south", "a . b", shoot(South), both{fresh, fresh}, both{{98, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a shot stops in the first bot", "abc", shoot(East), both{fresh, fresh}, both{{98, 0, 0, 20}, {70, 0, 0, 0}}, "", ""},
		{"a hit takes 20 from a shield, and scores nothing", "ab", shoot(East), both{fresh, {100, 20, 9, 0}}, both{{98, 0, 0, 0}, fresh}, "", ""},
		{"what gets through a shield is the score", "ab", shoot(East), both{fresh, {100, 6, 0, 0}}, both{{98, 0, 0, 14}, {86, 0, 0, 0}}, "", ""},
		{"a kill scores 70", "ab", shoot(East), both{fresh, {30, 0, 0, 0}}, both{{98, 0, 0, 70}, {}}, "a*", "shot"},
		{"a kill through a shield scores 70", "ab", shoot(East), both{fresh, {5, 1, 0, 0}}, both{{98, 0, 0, 70}, {}}, "a*", "shot"},
		{"a shot with 2 kills unfired", "ab", shoot(East), both{{2, 0, 0, 0}, fresh}, both{{}, fresh}, "*b", "shooting"},

		{"energy saturates", "ab", do("setShield", 0), both{{65530, 40, 0, 0}, fresh}, both{{65535, 0, 0, 0}, fresh}, "", ""},
		{"score saturates", "ab", shoot(East), both{{100, 0, 0, 65530}, fresh}, both{{98, 0, 0, 65535}, {70, 0, 0, 0}}, "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newScene(t, c.picture, "upkeep=0", "shield_upkeep=0", "cloak_upkeep=0", "turn_score=0")
			s.play()
			s.bots[0].Levels, s.bots[1].Levels = c.before[0], c.before[1]
			s.play(c.turn)
			s.expectLevels([]Levels{c.after[0], c.after[1], fresh}[:len(s.bots)]...)
			s.expectPicture(cmp.Or(c.left, c.picture))
			if got := s.causeOfDeath(); got != c.cause {
				t.Errorf("the cause of death is %q, want %q", got, c.cause)
			}
		})
	}
}

func TestUpkeepFromTurnTwoAndAPointATurn(t *testing.T) {
	s := newScene(t, "abc")
	s.play(nil, do("setShield", 10), do("setCloak", 5))
	s.expectLevels(Levels{100, 0, 0, 1}, Levels{90, 10, 0, 1}, Levels{90, 0, 5, 1})
	s.play(nil, nil, do("setShield", 10))
	s.expectLevels(Levels{99, 0, 0, 2}, Levels{88, 10, 0, 2}, Levels{78, 10, 5, 2})
	s.play()
	s.expectLevels(Levels{98, 0, 0, 3}, Levels{86, 10, 0, 3}, Levels{75, 10, 5, 3})
}

func TestUpcomingTurnsAreForetold(t *testing.T) {
	s := newScene(t, "abc")
	s.play(nil, do("setShield", 10), do("setShield", 99))
	s.Next()
	want := []State{{Seat: 1, Turn: 2, At: Point{2, 1}, Levels: Levels{Energy: 88, Shield: 10, Score: 2}}}
	if got := slices.Collect(s.Upcoming()); !slices.Equal(got, want) {
		t.Errorf("with a in play and c about to starve, %+v are to come", got)
	}
}

func TestUpkeepKillsBeforeTheTurn(t *testing.T) {
	s := newScene(t, "a.bc")
	s.play(do("scan", 99))
	s.play(func(*bot) { t.Error("a dead bot got its turn") })
	s.expectLevels(Levels{0, 0, 0, 1})
	s.expectPicture("*.bc")
	if got := s.causeOfDeath(); got != "upkeep" {
		t.Errorf("the cause of death is %q", got)
	}
}

func TestAShotOnTurnOneHitsTheShooter(t *testing.T) {
	s := newScene(t, "ab")
	s.play(shoot(East))
	s.expectLevels(Levels{68, 0, 0, 1}, Levels{100, 0, 0, 1})
	if damage := s.Results()[0].Damage; damage != 0 {
		t.Errorf("it is credited with %v damage", damage)
	}
}

func TestAPodGivesOneToPAndScoresEight(t *testing.T) {
	for tick, most := range map[int]int{1: 50, 5: 50, 6: 49, 11: 48, 200: 11, 201: 10, 999: 10} {
		s := newScene(t, "a*b")
		gains := map[int]bool{}
		for range 1000 {
			s.tick, s.bots[0].turn, s.bots[0].Levels = tick, 0, Levels{Energy: 100}
			s.stand(s.bots[0], Point{1, 1})
			s.board.set(Point{2, 1}, Pod)
			s.bots[1].Energy = 100
			s.play(move(East))
			gain := s.bots[0].Energy - 99
			if gains[gain] = true; gain < 1 || gain > most || s.bots[0].Score != 1+8 {
				t.Fatalf("turn %d: a pod left %+v", tick, s.bots[0].Levels)
			}
		}
		s.expectPicture(".ab")
		if len(gains) != most {
			t.Errorf("turn %d: pods gave %d different amounts, want %d", tick, len(gains), most)
		}
	}
}

func TestEveryCostIsASetting(t *testing.T) {
	s := newScene(t, "#a*b", "start_energy=1000", "pod_energy=1", "pod_energy_floor=1", "upkeep=2", "shield_upkeep=3", "cloak_upkeep=4",
		"scan_cost=5", "move_cost=6", "shield_cost=7", "cloak_cost=8", "shot_cost=9", "shield_refund_percent=50", "cloak_refund_percent=100",
		"bump_shield=2", "wall_damage=11", "ram_damage=12", "hit_shield=13", "hit_damage=400",
		"turn_score=0", "pod_score=1", "ram_score=10", "hit_score=100", "kill_score=1000")
	for _, step := range []struct {
		a, b turn
		want Levels
	}{
		{do("scan", 2), nil, Levels{990, 0, 0, 0}},
		{move(West), nil, Levels{990 - 2 - 6 - 11, 0, 0, 0}},
		{move(East), nil, Levels{971 - 2 - 6 + 1, 0, 0, 1}},
		{move(East), nil, Levels{964 - 2 - 6 - 12, 0, 0, 11}},
		{do("setCloak", 4), nil, Levels{944 - 2 - 32, 0, 4, 11}},
		{do("setCloak", 0), nil, Levels{910 - 6 + 4, 0, 0, 11}},
		{do("setShield", 25), shoot(West), Levels{908 - 2 - 175, 12, 0, 11}},
		{move(North), nil, Levels{731 - 5 - 6, 10, 0, 11}},
		{do("setShield", 0), nil, Levels{720 - 5 + 5, 0, 0, 11}},
		{shoot(East), nil, Levels{720 - 2 - 9, 0, 0, 111}},
		{shoot(East), nil, Levels{709 - 2 - 9, 0, 0, 1111}},
	} {
		s.play(step.a, step.b)
		s.expectLevels(step.want)
	}
}
