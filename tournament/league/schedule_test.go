package league

import (
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

func spread(counts []int) int { return slices.Max(counts) - slices.Min(counts) }

func TestDuelsAreADoubleRoundRobin(t *testing.T) {
	for n := 2; n <= 33; n++ {
		s := newSchedule(uint64(n), n, 2)
		for cycle := range 2 {
			seen := map[[2]int]bool{}
			for i := range n * (n - 1) {
				pair := [2]int(s.lineup(cycle*n*(n-1) + i + 1))
				if seen[pair] || pair[0] == pair[1] {
					t.Fatalf("seed %d: %d entrants repeat %v within a cycle", n, n, pair)
				}
				seen[pair] = true
			}
		}
	}
}

func TestMatchesAndPlacesStayBalanced(t *testing.T) {
	for seed := range uint64(150) {
		random := engine.NewRand(seed, "test")
		n := 2 + random.IntN(40)
		size := 2 + random.IntN(min(n-1, 1+int(seed%20)))
		s, tally := newSchedule(seed, n, size), rating.NewTally(n, 2)
		played, started := make([]int, n), make([]int, n*size)
		for number := 1; number <= 6*n; number++ {
			lineup := s.lineup(number)
			if len(slices.Compact(slices.Sorted(slices.Values(lineup)))) != size {
				t.Fatalf("seed %d: match %d is %v", seed, number, lineup)
			}
			for place, entrant := range lineup {
				played[entrant]++
				started[entrant*size+place]++
			}
			tally.Add(rating.Match{Players: lineup, Places: make([]int, size)})
			if spread(played) > size || spread(started) > 1 {
				t.Fatalf("seed %d, %d of %d: after match %d, entrants have played %v", seed, size, n, number, played)
			}
			if size == 2 && number <= n/2 && slices.Max(played) > 1 {
				t.Fatalf("seed %d, %d of %d: one plays twice before all have played", seed, size, n)
			}
			if number%n == 0 && (spread(started) > 0 || !tally.Connected()) {
				t.Fatalf("seed %d, %d of %d: after whole laps, places are uneven or the field is split", seed, size, n)
			}
		}
	}
}

func TestPairsMeetAboutEquallyOften(t *testing.T) {
	for _, c := range [][2]int{{6, 3}, {12, 5}, {40, 5}, {30, 20}} {
		n, size := c[0], c[1]
		s, tally := newSchedule(1, n, size), rating.NewTally(n, 2)
		for number := range DefaultMatches(n, size) {
			tally.Add(rating.Match{Players: s.lineup(number + 1), Places: make([]int, size)})
		}
		var met []int
		for a := range n {
			for b := range a {
				met = append(met, tally.Between(a, b).Played())
			}
		}
		if 4*spread(met) > slices.Max(met) {
			t.Errorf("%d of %d: pairs met from %d to %d times", size, n, slices.Min(met), slices.Max(met))
		}
	}
}

func TestALineupDependsOnItsNumberAlone(t *testing.T) {
	const seed, matches = 5, 500
	inTurn, atRandom := newSchedule(seed, 7, 3), newSchedule(seed, 7, 3)
	var want [][]int
	for i := range matches {
		want = append(want, inTurn.lineup(i+1))
	}
	random := engine.NewRand(seed, "test")
	for _, i := range random.Perm(matches) {
		if got := atRandom.lineup(i + 1); !slices.Equal(got, want[i]) {
			t.Fatalf("seed %d: match %d is %v, then %v", seed, i+1, want[i], got)
		}
	}
}
