package grid

import (
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// scene is a match that a test plays through the API table.
type scene struct {
	testing.TB
	*Match
	events []engine.Event
	goesOn bool
}

func rulesWith(t testing.TB, settings ...string) *rules {
	t.Helper()
	return testkit.Prepared(t, defaultRules(), settings...)
}

func dealtScene(t testing.TB, rules *rules, seed uint64, places []int) *scene {
	s := &scene{TB: t, goesOn: true}
	lineup := engine.Lineup{Seed: seed, Places: places, Emit: func(e engine.Event) { s.events = append(s.events, e) }}
	for range places {
		lineup.Players = append(lineup.Players, rules.NewPlayer("bot"))
	}
	s.Match = rules.NewMatch(lineup).(*Match)
	return s
}

// newScene draws the inside of a map, north row first, rows parted by spaces.
// Bots a, b and c play in that order. No pods grow.
func newScene(t testing.TB, picture string, settings ...string) *scene {
	places := []int{0, 1, 2}[:strings.Count(picture, "a")+strings.Count(picture, "b")+strings.Count(picture, "c")]
	s := dealtScene(t, rulesWith(t, append(settings, "pod_percent=0")...), 1, places)
	rows := strings.Fields(picture)
	s.board = newBoard(len(rows[0])+2, len(rows)+2)
	for i, row := range rows {
		for j, symbol := range []byte(row) {
			if at := (Point{j + 1, len(rows) - i}); symbol >= 'a' {
				s.bots[symbol-'a'].start = at
				s.stand(s.bots[symbol-'a'], at)
			} else {
				s.board.set(at, map[byte]Cell{'#': Wall, '*': Pod}[symbol])
			}
		}
	}
	s.firstCells = slices.Clone(s.board.cells)
	return s
}

// picture draws the map as newScene reads it.
func (s *scene) picture() string {
	var rows []string
	for y := s.board.height - 2; y > 0; y-- {
		var row []byte
		for x := 1; x < s.board.width-1; x++ {
			if at := (Point{x, y}); s.board.at(at) == Bot {
				row = append(row, byte('a'+s.botAt(at).seat))
			} else {
				row = append(row, mapSymbols[s.board.at(at)])
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func call(b *bot, name string, argument int) engine.Call {
	c := engine.Call{Args: [engine.MaxParams]float64{float64(argument)}}
	if name == "scan" && argument >= 0 && argument <= maxRadius+1 {
		c.Buffer = make([]byte, (2*argument+1)*(2*argument+1))
	}
	api.Find(name).Run(b, &c)
	return c
}

// turn is what a bot does when Next names it.
type turn func(*bot)

func do(name string, argument int) turn { return func(b *bot) { call(b, name, argument) } }

func move(d Direction) turn  { return do("move", int(d)) }
func shoot(d Direction) turn { return do("shoot", int(d)) }

// play plays one tick. A seat with no turn given waits.
func (s *scene) play(turns ...turn) {
	for seat, ok := s.Next(); ok; seat, ok = s.Next() {
		if seat < len(turns) && turns[seat] != nil {
			turns[seat](s.bots[seat])
		}
	}
	s.goesOn = s.Step()
}

func (s *scene) expectLevels(want ...Levels) {
	s.Helper()
	for seat := range want {
		if got := s.State(seat).Levels; got != want[seat] {
			s.Errorf("before tick %d: bot %c has %+v, want %+v", s.tick, 'a'+seat, got, want[seat])
		}
	}
}

func (s *scene) expectPicture(want string) {
	s.Helper()
	if got := s.picture(); got != want {
		s.Errorf("before tick %d: the map is %q, want %q", s.tick, got, want)
	}
}

func (s *scene) causeOfDeath() string {
	for _, e := range s.events {
		if e.Kind == engine.EventDeath {
			return e.What
		}
	}
	return ""
}
