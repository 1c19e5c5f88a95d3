package league

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// schedule says who plays in each match, and from which start place. That follows
// from the seed and the match's number alone, not from how many matches there are.
//
// It is a cyclic design. The entrants stand in a circle, and a pattern picks one for
// each place by its distance round the circle. A lap turns one pattern through every
// position, so everyone takes each place exactly once. A cycle has a lap for each
// pattern, and these are chosen so that all pairs meet about equally often: in
// duels, exactly once from either place. Each cycle shuffles the circle.
//
// A schedule remembers its last circle, so each goroutine needs a copy of its own.
type schedule struct {
	seed     uint64
	entrants int
	patterns []pattern

	cycle  int
	circle []int
}

type pattern struct {
	// distances has an entry for each place.
	distances []int
	// turns lists the circle's positions in the order of play.
	turns []int
}

func newSchedule(seed uint64, entrants, size int) schedule {
	s := schedule{seed: seed, entrants: entrants}
	random := engine.NewRand(seed, "patterns")
	used := make([]int, entrants)
	for range (entrants + size - 3) / (size - 1) {
		// The first pattern prefers neighbours, which links the whole circle in one lap.
		candidates := random.Perm(entrants)
		if s.patterns == nil {
			slices.Sort(candidates)
		}
		distances := chooseDistances(size, candidates, used)
		s.patterns = append(s.patterns, pattern{distances, evenTurns(entrants, distances)})
	}
	return s
}

// chooseDistances picks each place's distance so that the gaps between places are
// the least used so far, and counts those gaps in used.
func chooseDistances(size int, candidates, used []int) (distances []int) {
	n := len(used)
	costs := make([]int, n)
	for range size {
		chosen := slices.MinFunc(candidates, func(a, b int) int { return costs[a] - costs[b] })
		candidates = slices.DeleteFunc(candidates, func(c int) bool { return c == chosen })
		for _, earlier := range distances {
			used[(chosen-earlier+n)%n]++
		}
		distances = append(distances, chosen)
		for _, c := range candidates {
			// The opposite gap gives the same pairs with their places swapped, so using it again costs a little less.
			costs[c] += 3*used[(c-chosen+n)%n] + 2*used[(chosen-c+n)%n]
		}
	}
	return distances
}

// evenTurns orders a lap's matches so that all have played about equally many, wherever in the lap a league ends.
func evenTurns(n int, distances []int) (turns []int) {
	played, taken := make([]int, n), make([]bool, n)
	for most := 0; len(turns) < n; most++ {
		for turn := range n {
			if taken[turn] || slices.ContainsFunc(distances, func(d int) bool { return played[(turn+d)%n] > most }) {
				continue
			}
			for _, d := range distances {
				played[(turn+d)%n]++
			}
			turns, taken[turn] = append(turns, turn), true
		}
	}
	return turns
}

// lineup returns the entrant in each start place of a match. Numbers count from 1.
func (s *schedule) lineup(number int) []int {
	lap, step := (number-1)/s.entrants, (number-1)%s.entrants
	if cycle := lap / len(s.patterns); s.circle == nil || cycle != s.cycle {
		random := engine.NewRand(s.seed, "ring", cycle) // stored results depend on this word
		s.cycle, s.circle = cycle, random.Perm(s.entrants)
	}
	pattern := s.patterns[lap%len(s.patterns)]
	lineup := make([]int, len(pattern.distances))
	for place, distance := range pattern.distances {
		lineup[place] = s.circle[(pattern.turns[step]+distance)%s.entrants]
	}
	return lineup
}
