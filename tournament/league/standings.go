package league

import (
	"slices"

	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// standings sums up matches. Their order makes no difference to it.
type standings struct {
	matches, botTicks int
	pairs             *rating.Tally
	entrants          []entrantTally
}

type entrantTally struct {
	Score
	// firstForfeit is the number of the earliest match that it forfeited, for firstCause.
	firstForfeit int
	firstCause   string
}

// Score counts an entrant's matches. It wins by coming first alone, and draws by
// sharing first place. A forfeit is counted as one of the three as well.
type Score struct {
	Wins     int `json:"wins"`
	Draws    int `json:"draws"`
	Losses   int `json:"losses"`
	Forfeits int `json:"forfeits"`
}

// Played returns the number of matches.
func (s Score) Played() int { return s.Wins + s.Draws + s.Losses }

func newStandings(entrants, size int) *standings {
	return &standings{pairs: rating.NewTally(entrants, size), entrants: make([]entrantTally, entrants)}
}

// HalfPoints returns what the finish at an index earns: 2 for coming first alone, 1 for sharing first place, or else 0.
func HalfPoints(places []int, index int) int {
	switch {
	case places[index] > 1:
		return 0
	case slices.Contains(places[:index], 1) || slices.Contains(places[index+1:], 1):
		return 1
	}
	return 2
}

func (s *standings) add(m match) {
	s.pairs.Add(rating.Match{Number: m.Number, Digest: m.Digest, Players: m.Lineup, Places: m.Places})
	s.count(m)
}

// count is add without what ratings need.
func (s *standings) count(m match) {
	s.matches++
	s.botTicks += m.BotTicks
	for i, entrant := range m.Lineup {
		switch t := &s.entrants[entrant]; HalfPoints(m.Places, i) {
		case 0:
			t.Losses++
		case 1:
			t.Draws++
		default:
			t.Wins++
		}
	}
	for _, f := range m.Forfeits {
		t := &s.entrants[f.Entrant]
		t.Forfeits++
		if t.Forfeits == 1 || m.Number < t.firstForfeit {
			t.firstForfeit, t.firstCause = m.Number, f.Cause
		}
	}
}
