package marines

import (
	"math"
	"reflect"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

func TestMarinesStartWholeOnWholeCoordinates(t *testing.T) {
	rules, starts := rulesWith(t), map[engine.Vec]bool{}
	for seed := range uint64(200) {
		s := dealtScene(t, rules, seed, rules.Deal(seed, 2))
		s.expect("the field", call(s.red, "getFieldSize"), 50)
		for seat, p := range s.bySeat {
			for number, m := range p.Marines() {
				want := Marine{Unit: 2*seat + number, HP: 100, Position: m.Position, Target: m.Position, Flares: 10}
				if p := m.Position; m != want || p != at(math.Floor(p.X), math.Floor(p.Y)) || !rules.onField(p) {
					t.Fatalf("seed %d: a marine starts as %+v", seed, m)
				}
				starts[m.Position] = true
			}
		}
	}
	if len(starts) < 600 {
		t.Errorf("800 marines started on only %d points", len(starts))
	}
}

func TestRunsFiveUnitsASecondThenIdles(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.red, "runTo", 0, 16, 18)
	s.play(10)
	s.expectAt(0, at(13, 14))
	s.play(9)
	s.expect("status", call(s.red, "getStatus", 0), float64(Running))
	s.play(1)
	s.expect("status", call(s.red, "getStatus", 0), float64(Idle))
	s.play(5)
	s.expectAt(0, at(16, 18))
	s.expect("the time", call(s.red, "getTime"), 2.5)
}

func TestOrdersApplyInTheOrderGiven(t *testing.T) {
	for _, name := range []string{"shootAt", "fireFlare", "halt"} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, corners)
			s.order(s.red, "runTo", 0, 10, 0)
			s.order(s.red, name, 0, 40, 10)
			s.order(s.red, name, 1, 40, 40)
			s.order(s.red, "runTo", 1, 10, 50)
			s.play(20)
			s.expectAt(0, at(10, 10))
			s.expectAt(1, at(10, 50))
			s.expect("status", call(s.red, "getStatus", 0), float64(Idle))
			if name == "shootAt" {
				s.expectHP(100, 100, 90, 90)
			}
		})
	}
}

func TestBullets(t *testing.T) {
	far := at(25, 50)
	// Red's first marine shoots east from (10, 10), at the point (11, 10).
	for name, c := range map[string]struct {
		friend, first, second engine.Vec
		// hitTick is when 10 hp go from the victim, or 0 for a miss.
		hitTick, victim int
	}{
		"flies 2 units a tick":       {far, at(30, 10), far, 10, 2},
		"passes through a friend":    {at(20, 10), at(30, 10), far, 10, 2},
		"reaches the edge":           {far, at(50, 10), far, 20, 2},
		"hits at 0.9":                {far, at(29, 10.9), far, 10, 2},
		"misses at 0.91":             {far, at(29, 10.91), far, 0, 0},
		"misses what is behind":      {far, at(9, 10), far, 0, 0},
		"stops in the first":         {far, at(40, 10), at(30, 10), 10, 3},
		"the first within one tick":  {far, at(29.5, 10), at(29, 10.5), 10, 3},
		"one of two on the one spot": {far, at(30, 10), at(30, 10), 10, 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, []engine.Vec{at(10, 10), c.friend, c.first, c.second})
			s.order(s.red, "shootAt", 0, 11, 10)
			hp := []int{100, 100, 100, 100}
			for tick := 1; tick <= 20; tick++ {
				if s.play(1); tick == c.hitTick {
					hp[c.victim] = 90
				}
				s.expectHP(hp...)
			}
			s.expect("bullets past the edge", float64(len(s.bullets)), 0)
		})
	}
}

func TestAShotAtItsOwnFeetGoesTheWayItFaces(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.red, "runTo", 0, 11, 10)
	s.play(2)
	s.order(s.red, "shootAt", 0, 11, 10)
	s.play(20)
	s.expectHP(100, 100, 90, 100)
}

func TestGunCoolsForTwoSeconds(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.red, "shootAt", 0, 0, 0)
	s.order(s.red, "shootAt", 1, 0, 0)
	for tick := range 20 {
		s.expect("the cooldown", call(s.red, "getCooldown", 0), 2-float64(tick)/10)
		s.expect("the code", call(s.red, "shootAt", 0, 0, 0), 22)
		s.play(1)
	}
	s.expect("the cooldown", call(s.red, "getCooldown", 0), 0)
	s.order(s.red, "shootAt", 0, 0, 0)
}

func TestTenFlaresAMarine(t *testing.T) {
	s := newScene(t, corners)
	for left := 9; left >= 0; left-- {
		s.order(s.red, "fireFlare", 0)
		s.expect("flares", call(s.red, "getFlares", 0), float64(left))
	}
	s.expect("the code", call(s.red, "fireFlare", 0), 23)
	s.expect("the other's flares", call(s.red, "getFlares", 1), 10)
}

func TestAFailedOrderGetsItsCodeAndChangesNothing(t *testing.T) {
	s := newScene(t, corners)
	s.kill(s.unit(1), engine.Nobody, "", "")
	s.order(s.red, "runTo", 0, 50, 0)
	before := s.red.squad
	for _, name := range []string{"runTo", "shootAt", "fireFlare", "halt"} {
		for _, foreign := range []float64{-1, 2, 3, math.MaxInt32, math.MinInt32} {
			s.expect(name, call(s.red, name, foreign, 5, 5), 20)
		}
		s.expect(name, call(s.red, name, 1, 5, 5), 21)
		s.expect(name+" in setup", call(s.rules.NewPlayer("new").(*Player), name, 0, 5, 5), 25)
	}
	for _, off := range []float64{-0.01, 50.01, math.NaN(), math.Inf(1)} {
		for _, name := range []string{"runTo", "shootAt"} {
			s.expect(name, call(s.red, name, 0, off, 5), 24)
			s.expect(name, call(s.red, name, 0, 5, off), 24)
		}
	}
	if s.red.squad != before || len(s.red.signals) != 0 {
		t.Errorf("the squad became %+v", s.red.squad)
	}
}

func TestTenHitsKillAndAWipedOutSideLoses(t *testing.T) {
	s := newScene(t, []engine.Vec{at(10, 10), at(10, 40), at(12, 10), at(14, 10)})
	for shot := 1; shot <= 20; shot++ {
		if !s.goesOn {
			t.Fatalf("the battle ended before shot %d", shot)
		}
		s.order(s.red, "shootAt", 0, 50, 10)
		s.play(2)
		s.expectHP(100, 100, max(100-10*shot, 0), min(200-10*shot, 100))
		if shot < 20 {
			s.play(18)
		}
	}
	s.expectEnd(1, 2)
	want := []engine.Result{{HP: 200, Damage: 200}, {DeathTick: 382, Cause: "shot"}}
	if got := s.Results(); !reflect.DeepEqual(got, want) || s.Living() != 1 {
		t.Errorf("results are %+v with %d living, want %+v", got, s.Living(), want)
	}
}

func TestEnds(t *testing.T) {
	t.Run("no winner after 10 minutes", func(t *testing.T) {
		s := newScene(t, corners)
		s.order(s.red, "shootAt", 0, 40, 10)
		if s.play(5999); !s.goesOn {
			t.Error("it ended early")
		}
		s.play(1)
		s.expectEnd(1, 1)
	})
	t.Run("no winner when both fall at once", func(t *testing.T) {
		s := newScene(t, corners, "hp=10")
		for number, y := range []float64{10, 40} {
			s.order(s.red, "shootAt", float64(number), 40, y)
			s.order(s.blue, "shootAt", float64(number), 10, y)
		}
		s.play(15)
		s.expectHP(0, 0, 0, 0)
		s.expectEnd(1, 1)
	})
	t.Run("no winner after a disconnect", func(t *testing.T) {
		s := newScene(t, corners)
		engine.Leaver(s.match).Leave(1)
		s.play(1)
		s.expectEnd(1, 1)
	})
	t.Run("a forfeit loses", func(t *testing.T) {
		s := newScene(t, corners)
		s.Forfeit(0, "divided by zero")
		s.play(1)
		s.expectEnd(2, 1)
		want := engine.Event{Kind: engine.EventDeath, By: engine.Nobody, What: engine.CauseForfeit, At: at(10, 10), Text: "divided by zero"}
		if len(s.events) != 2 || s.events[0] != want {
			t.Errorf("events are %+v", s.events)
		}
	})
}

func TestSettingsChangeTheGame(t *testing.T) {
	s := newScene(t, corners, "field_size=80", "time_limit_seconds=3", "hp=50", "run_speed=10", "cooldown_seconds=0.5",
		"bullet_speed=100", "bullet_damage=35", "hit_radius=3", "flares=1", "flare_seconds=0.3")
	s.order(s.red, "fireFlare", 1)
	s.expect("a second flare", call(s.red, "fireFlare", 1), 23)
	s.order(s.red, "runTo", 1, 10, 80)
	s.order(s.red, "shootAt", 0, 40, 12.5)
	s.play(3)
	s.expectHP(50, 50, 15, 50)
	s.play(1)
	s.expect("reports of the flare", float64(len(s.red.Reports())), 1)
	s.play(1)
	s.order(s.red, "shootAt", 0, 40, 10)
	s.play(25)
	s.expectAt(1, at(10, 70))
	s.expectHP(50, 50, 0, 50)
	s.expect("damage", s.Results()[0].Damage, 50)
	s.expectEnd(1, 1)
}

func TestLog(t *testing.T) {
	s := newScene(t, []engine.Vec{at(10, 10), at(10, 40), at(12, 10), at(40, 40)}, "hp=10")
	wantHeader := engine.Header{
		Starts: []engine.Vec{at(10, 10), at(12, 10)},
		Facts:  []engine.Fact{{Key: "FIELD", Value: "50"}, {Key: "HP", Value: "10"}, {Key: "BULLET", Value: "20"}, {Key: "FLARE", Value: "1"}},
	}
	if got := s.Header(); !reflect.DeepEqual(got, wantHeader) {
		t.Errorf("the header is %+v", got)
	}
	s.order(s.red, "shootAt", 0, 20, 10)
	s.order(s.red, "runTo", 0, 10, 0)
	s.order(s.blue, "fireFlare", 1)
	s.play(1)
	log := s.AppendFrame(nil)
	s.play(1)
	const wantLog = `0.1|0|10.00|9.50|10|3|10|1.9
0.1|1|10.00|40.00|10|0|10|0.0
0.1|2|12.00|10.00|0|4|10|0.0
0.1|3|40.00|40.00|10|2|9|0.0
0.2|0|10.00|9.00|10|1|10|1.8
0.2|1|10.00|40.00|10|0|10|0.0
0.2|3|40.00|40.00|10|0|9|0.0
`
	if got := string(s.AppendFrame(log)); got != wantLog {
		t.Errorf("the log is\n%s", got)
	}
	wantEvents := []engine.Event{
		{Kind: "attack", ID: 0, What: "shot", Ref: 1, At: at(10, 10), To: at(50, 10)},
		{Kind: "report", ID: 0, What: "shot", Amount: 10, At: at(10, 10)},
		{Kind: "ability", ID: 3, What: "flare", At: at(40, 40)},
		{Kind: "report", ID: 3, What: "flare", Amount: 10, At: at(40, 40)},
		{Kind: "report", ID: 0, What: "light", Amount: 10, At: at(10, 10)},
		{Kind: "report", ID: 1, What: "light", Amount: 10, At: at(10, 40)},
		{Kind: "hit", ID: 2, By: 0, What: "shot", Amount: 10, Ref: 1, At: at(12, 10)},
		{Kind: "death", ID: 2, By: 0, What: "shot", At: at(12, 10)},
		{Kind: "report", ID: 2, What: "hit", At: at(12, 10)},
		{Kind: "report", ID: 0, What: "hit", Amount: 10, At: at(10, 9.5)},
	}
	if !reflect.DeepEqual(s.events, wantEvents) {
		t.Errorf("the events are %+v", s.events)
	}
}
