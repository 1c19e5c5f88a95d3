package marines

import (
	"math"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// scene is a battle that a test commands through the API table. Red is seat 0.
type scene struct {
	testing.TB
	*match
	red, blue *Player
	events    []engine.Event
	goesOn    bool
}

func at(x, y float64) engine.Vec { return engine.Vec{X: x, Y: y} }

// corners keeps all four marines out of each other's way.
var corners = []engine.Vec{at(10, 10), at(10, 40), at(40, 10), at(40, 40)}

func rulesWith(t testing.TB, settings ...string) *Rules {
	t.Helper()
	return testkit.Prepared(t, defaultRules(), settings...)
}

func dealtScene(t testing.TB, rules *Rules, seed uint64, places []int) *scene {
	s := &scene{TB: t, red: rules.NewPlayer("red").(*Player), blue: rules.NewPlayer("blue").(*Player), goesOn: true}
	s.match = rules.NewMatch(engine.Lineup{
		Seed: seed, Players: []engine.Player{s.red, s.blue}, Places: places,
		Emit: func(e engine.Event) { s.events = append(s.events, e) },
	}).(*match)
	return s
}

// newScene stands red's two marines and then blue's at these points.
func newScene(t testing.TB, starts []engine.Vec, settings ...string) *scene {
	s := dealtScene(t, rulesWith(t, settings...), 1, []int{0, 1})
	for unit, start := range starts {
		s.unit(unit).Position, s.unit(unit).Target = start, start
	}
	return s
}

func (s *scene) unit(unit int) *soldier { return &s.bySeat[unit/SquadSize].squad[unit%SquadSize] }

func call(p *Player, name string, args ...float64) float64 {
	var c engine.Call
	copy(c.Args[:], args)
	api.Find(name).Run(p, &c)
	return c.Result
}

// order gives an order that must succeed.
func (s *scene) order(p *Player, name string, args ...float64) {
	s.Helper()
	s.expect(name+"'s code", call(p, name, args...), 0)
}

func (s *scene) play(ticks int) {
	for range ticks {
		s.goesOn = s.Step()
	}
}

func (s *scene) expect(what string, got, want float64) {
	s.Helper()
	if math.Abs(got-want) > 1e-9 {
		s.Errorf("before tick %d: %s is %v, want %v", s.tick, what, got, want)
	}
}

func (s *scene) expectAt(unit int, want engine.Vec) {
	s.Helper()
	if got := s.unit(unit).Position; got.Sub(want).Len() > 1e-9 {
		s.Errorf("before tick %d: marine %d is at %v, want %v", s.tick, unit, got, want)
	}
}

func (s *scene) expectHP(want ...int) {
	s.Helper()
	for unit, hp := range want {
		if got := s.unit(unit).HP; got != hp {
			s.Errorf("before tick %d: marine %d has %d hp, want %d", s.tick, unit, got, hp)
		}
	}
}

func (s *scene) expectEnd(redPlace, bluePlace int) {
	s.Helper()
	if places := s.Verdict().Places; s.goesOn || places[0] != redPlace || places[1] != bluePlace {
		s.Errorf("goes on: %v, places %v; want an end with places %d and %d", s.goesOn, places, redPlace, bluePlace)
	}
}
