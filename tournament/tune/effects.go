package tune

import (
	"context"
	"math"
	"slices"
)

// Effect says whether a number mattered: what happened when it alone was moved from its best value.
type Effect string

// The effects.
const (
	// Wins: the share of wins changed by more than chance explains.
	Wins Effect = "wins"
	// Margin: the share of wins did not clearly change, but the margin of the wins and losses did.
	Margin Effect = "margin"
	// Unclear: matches went differently, but neither clearly better nor clearly worse.
	Unclear Effect = "unclear"
	// None: every match ended just the same.
	None Effect = "none"
)

// Number is what became of a tagged number, or of the attributes.
type Number struct {
	Name string `json:"name"`
	// Line is 0 for attributes that the source does not set, and Was is then empty for the default ones.
	Line  int    `json:"line,omitempty"`
	Range string `json:"range,omitempty"`
	Was   string `json:"was"`
	Now   string `json:"now"`
	// Effect is empty, and there are no Probes, if the search was cut short.
	Effect Effect  `json:"effect,omitempty"`
	Probes []Probe `json:"probes,omitempty"`
}

// Probe is another value of one number, with all others at their best.
type Probe struct {
	Value string `json:"value"`
	// Change is what it does to the share of wins, in percentage points. A draw is half a win.
	Change float64 `json:"change"`
}

// numbers describes the knobs, with the best values so far.
func (s *search) numbers() (numbers []Number) {
	for i, k := range s.knobs {
		numbers = append(numbers, k.describe())
		numbers[i].Now = s.best.values[i]
	}
	return numbers
}

// probe plays the neighbours of the best, to tell the effect of each knob. Those that have no effect go back to the original.
func (s *search) probe(ctx context.Context) ([]Number, error) {
	numbers := s.numbers()
	field, owners := s.neighbours()
	if err := s.play(ctx, s.probeMatches, field); err != nil {
		return numbers, err
	}

	best, tidied := field[0], []candidate{{values: slices.Clone(s.best.values)}}
	for i := range numbers {
		var moved []candidate
		for j, c := range field {
			if owners[j] == i {
				change := math.Round(1000*(c.mean(result.points)-best.mean(result.points)))/10 + 0 // adding 0 turns -0 into 0
				moved, numbers[i].Probes = append(moved, c), append(numbers[i].Probes, Probe{c.values[i], change})
			}
		}
		if numbers[i].Effect = effectOf(best, moved); numbers[i].Effect == None {
			tidied[0].values[i] = s.original.values[i]
		}
	}
	// Two numbers may each have no effect alone, and yet have one together. So the original values
	// are restored only if every match then still ends the same.
	if err := s.playSameSeeds(ctx, s.probeMatches, tidied); err != nil || !endAlike(best, tidied[0]) {
		return numbers, err
	}
	s.best = tidied[0]
	for i := range numbers {
		numbers[i].Now = s.best.values[i]
	}
	return numbers, nil
}

func effectOf(best candidate, moved []candidate) Effect {
	switch {
	case !slices.ContainsFunc(moved, func(c candidate) bool { return !endAlike(best, c) }):
		return None
	case slices.ContainsFunc(moved, func(c candidate) bool { return clearlyDiffer(best, c, result.points) }):
		return Wins
	case slices.ContainsFunc(moved, func(c candidate) bool { return clearlyDiffer(best, c, result.worth) }):
		return Margin
	}
	return Unclear
}

func endAlike(a, b candidate) bool {
	return slices.EqualFunc(a.results, b.results, func(a, b result) bool { return a.halfPoints == b.halfPoints && a.nearness == b.nearness })
}

// clearlyDiffer compares two candidates' results seed by seed. If they are equally good, it is true at most
// one time in 45 however few the matches (by Hoeffding's bound), and one time in 370 with many.
func clearlyDiffer(a, b candidate, of func(result) float64) bool {
	const standardErrors = 3
	var sum, squares float64
	for i := range a.results {
		difference := of(a.results[i]) - of(b.results[i])
		sum, squares = sum+difference, squares+float64(difference*difference)
	}
	return math.Abs(sum) > standardErrors*math.Sqrt(squares)
}
