package marines

import (
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

// expectTold plays one tick, and checks all that it tells each side.
func (s *scene) expectTold(red, blue []Report) {
	s.Helper()
	s.play(1)
	same := func(a, b Report) bool { return slices.Equal(a.Own, b.Own) && slices.Equal(a.Others, b.Others) }
	for p, want := range map[*Player][]Report{s.red: red, s.blue: blue} {
		if !slices.EqualFunc(p.Reports(), want, same) {
			s.Errorf("tick %d told %s\n%+v, want\n%+v", s.tick-1, p.Name, p.Reports(), want)
		}
	}
}

func (s *scene) expectSilence(ticks int) {
	s.Helper()
	for range ticks {
		s.expectTold(nil, nil)
	}
}

func TestAFlareShowsAllTwiceAndItsMarineOnce(t *testing.T) {
	s := newScene(t, corners)
	s.kill(s.unit(3), engine.Nobody, "", "")
	s.order(s.red, "fireFlare", 0)
	s.order(s.blue, "runTo", 0, 40, 50)
	own := []Marine{
		{Unit: 0, HP: 100, Position: at(10, 10), Status: Flaring, Target: at(10, 10), Flares: 9},
		{Unit: 1, HP: 100, Position: at(10, 40), Target: at(10, 40), Flares: 10},
	}
	fallen := Marine{Unit: 3, Position: at(40, 40), Status: Dead}
	blue := []Marine{
		{Unit: 2, HP: 100, Position: at(40, 10), Status: Running, Target: at(40, 50), Flares: 10},
		{Unit: 3, Position: at(40, 40), Status: Dead, Target: at(40, 40), Flares: 10},
	}
	s.expectTold(
		[]Report{{Own: own, Others: []Marine{{Unit: 2, HP: 100, Position: at(40, 10), Status: Running}, fallen}}},
		[]Report{{Own: blue, Others: []Marine{{Unit: 0, HP: 100, Position: at(10, 10), Status: Flaring}}}})
	s.expectSilence(9)
	own[0].Status = Idle
	s.expectTold([]Report{{Own: own, Others: []Marine{{Unit: 2, HP: 100, Position: at(40, 15), Status: Running}, fallen}}}, nil)
	s.expectSilence(30)
}

func TestAShotShowsTheShooterToTheOpponent(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.blue, "shootAt", 1, 50, 50)
	s.order(s.blue, "runTo", 1, 0, 0)
	red := []Marine{
		{Unit: 0, HP: 100, Position: at(10, 10), Target: at(10, 10), Flares: 10},
		{Unit: 1, HP: 100, Position: at(10, 40), Target: at(10, 40), Flares: 10},
	}
	s.expectTold([]Report{{Own: red, Others: []Marine{{Unit: 3, HP: 100, Position: at(40, 40), Status: Shooting}}}}, nil)
	s.expectSilence(30)
}

func TestAHitShowsBothMarinesToBoth(t *testing.T) {
	for hp, after := range map[string]struct {
		full, left int
		status     Status
	}{"hp=100": {100, 90, Idle}, "hp=10": {10, 0, Dead}} {
		s := newScene(t, corners, hp)
		s.order(s.red, "shootAt", 0, 20, 10)
		s.order(s.red, "runTo", 0, 10, 50)
		s.play(1)
		s.expectSilence(13)
		shooter := Marine{Unit: 0, HP: after.full, Position: at(10, 17.5), Status: Running, Role: Attacker}
		victim := Marine{Unit: 2, HP: after.left, Position: at(40, 10), Status: after.status, Role: Injured}
		ownShooter, ownVictim := shooter, victim
		ownShooter.Target, ownShooter.Flares = at(10, 50), 10
		ownVictim.Target, ownVictim.Flares = at(40, 10), 10
		s.expectTold(
			[]Report{{Own: []Marine{ownShooter}, Others: []Marine{victim}}},
			[]Report{{Own: []Marine{ownVictim}, Others: []Marine{shooter}}})
		s.expectSilence(10)
	}
}

func TestAnArrivalIsToldToItsPlayerAlone(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.red, "runTo", 1, 13, 44)
	s.order(s.blue, "runTo", 0, 0, 0)
	s.expectSilence(9)
	s.order(s.blue, "halt", 0)
	s.expectTold([]Report{{Own: []Marine{{Unit: 1, HP: 100, Position: at(13, 44), Target: at(13, 44), Flares: 10}}}}, nil)
	s.expectSilence(10)
}

func TestProgramsReadReportsAndTheirAge(t *testing.T) {
	s := newScene(t, corners)
	s.order(s.red, "shootAt", 1, 40, 40)
	s.order(s.red, "runTo", 1, 10, 0)
	for _, name := range []string{"getX", "getY", "getHp", "getStatus", "getAge", "getFlares", "getCooldown"} {
		s.expect(name+" in the tick of the shot", call(s.blue, name, 3), -1)
	}
	s.play(5)
	for name, want := range map[string][4]float64{
		"getX": {40, 40, -1, 10}, "getY": {10, 40, -1, 40}, "getHp": {100, 100, -1, 100},
		"getStatus": {0, 0, -1, 3}, "getAge": {0, 0, -1, 0.5}, "getFlares": {10, 10, -1, -1}, "getCooldown": {0, 0, -1, -1},
	} {
		for number := range want {
			s.expect(name, call(s.blue, name, float64(number)), want[number])
		}
		s.expect(name, call(s.blue, name, -1), -1)
		s.expect(name, call(s.blue, name, 4), -1)
	}
	s.play(12)
	s.expect("the count", call(s.blue, "getReportCount"), 3)
	// The shot, then the two marines of the hit, then none.
	for name, want := range map[string][4]float64{
		"getReportMarine": {3, 1, 3, -1}, "getReportX": {10, 40, 10, -1}, "getReportY": {40, 40, 32.5, -1},
		"getReportHp": {100, 90, 100, -1}, "getReportStatus": {3, 0, 1, -1}, "getReportRole": {0, 2, 1, -1},
		"getReportAge": {1.7, 0.2, 0.2, -1},
	} {
		for report := range want {
			s.expect(name, call(s.blue, name, float64(report)), want[report])
		}
		s.expect(name, call(s.blue, name, -1), -1)
	}
}

func TestTheLast128ReportsCanBeRead(t *testing.T) {
	s := newScene(t, corners)
	for range 130 {
		s.order(s.red, "runTo", 0, 10, 10)
		s.play(1)
	}
	s.expect("the age of report 1", call(s.red, "getReportAge", 1), -1)
	s.expect("the age of report 2", call(s.red, "getReportAge", 2), 12.7)
	s.expect("the age of report 129", call(s.red, "getReportAge", 129), 0)
}
