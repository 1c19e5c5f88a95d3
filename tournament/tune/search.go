package tune

import (
	"cmp"
	"context"
	"math"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/gladcode-arena/gladcode/engine"
)

// plan shares out a budget of matches. The clock has no say in it, so a seed always gives the same answer.
type plan struct {
	// The search begins with so many scattered candidates. Each generation then plays a population of new ones, and two from the last.
	scattered, population, generations int
	// These are the matches that one candidate plays: when scattered or in a generation, in the final's first round, and as a probe.
	stageMatches, finalMatches, probeMatches int
}

// finalists is how many enter the final, a power of two.
const finalists = 8

// newPlan takes what a build costs, counted in matches. Candidates and the matches of each both grow with the
// root of the budget. Of twelve parts, the final and the probes have two each, the polish one, and the search the rest.
func newPlan(budget, buildCost int, knobs []knob) plan {
	dimensions, probes := 0, 2
	for _, k := range knobs {
		dimensions, probes = dimensions+len(k.origin()), probes+len(k.extremes())+1
	}
	candidates := int(math.Sqrt(200 * float64(budget) / float64(buildCost)))
	p := plan{population: min(6+dimensions, 24)}
	p.scattered = max(candidates/5, p.population)
	p.generations = max((candidates-p.scattered)/(p.population+1), 2)
	p.stageMatches = budget * 7 / 12 / (1 + p.scattered + p.generations*(p.population+2))
	p.finalMatches = budget / 6 / (3 * finalists)
	p.probeMatches = budget / 6 / probes
	return p
}

func (p plan) playable() bool { return min(p.stageMatches, p.finalMatches, p.probeMatches/2) > 0 }

// search looks for the best values of some knobs.
type search struct {
	bench
	plan
	knobs []knob
	// best is the best so far, and at first the original.
	original, best candidate
	// hopefuls are those that may enter the final, the latest last.
	hopefuls []candidate
}

func newSearch(b bench, p plan, knobs []knob) *search {
	const keptBuilds = 48
	b.players, _ = lru.New[string, player](keptBuilds) // only a size below 1 fails
	b.failed = map[string]bool{}
	s := &search{bench: b, plan: p, knobs: knobs}
	for _, k := range knobs {
		s.original.values, s.original.point = append(s.original.values, k.describe().Was), append(s.original.point, k.origin()...)
	}
	s.best = s.original
	return s
}

func (s *search) run(ctx context.Context) error {
	if err := s.scatter(ctx); err != nil {
		return err
	}
	if err := s.evolve(ctx); err != nil {
		return err
	}
	if err := s.polish(ctx); err != nil {
		return err
	}
	return s.final(ctx)
}

// candidateAt takes any point. A coordinate a little past an end gives that end, and one further out is mirrored back.
func (s *search) candidateAt(point []float64) candidate {
	const overhang = 0.05
	inside := make([]float64, len(point))
	for i, x := range point {
		mirrored := math.Abs(math.Remainder(x+overhang, 2*(1+2*overhang))) - overhang
		inside[i] = min(max(mirrored, 0), 1)
	}
	c := candidate{point: point}
	for _, k := range s.knobs {
		dimensions := len(k.origin())
		c.values, inside = append(c.values, k.at(inside[:dimensions])), inside[dimensions:]
	}
	return c
}

// ranked returns the best first. Of equals, the earlier stays ahead.
func ranked(field []candidate) []candidate {
	return slices.SortedStableFunc(slices.Values(field), func(a, b candidate) int { return cmp.Compare(b.mean(result.worth), a.mean(result.worth)) })
}

// scatter tries points from all over the ranges, as a Latin hypercube, since all values near the original may play just alike.
func (s *search) scatter(ctx context.Context) error {
	random := engine.NewRand(s.seed, "scatter")
	points := make([][]float64, s.scattered)
	for range s.original.point {
		for i, stratum := range random.Perm(s.scattered) {
			points[i] = append(points[i], (float64(stratum)+random.Float64())/float64(s.scattered))
		}
	}
	field := []candidate{s.original}
	for _, point := range points {
		field = append(field, s.candidateAt(point))
	}
	// They play a few at a time, on the same seeds, so that few builds are in memory and Ctrl-C finds a best so far.
	s.stages++
	for played := 0; played < len(field); {
		next := min(played+max(s.population, s.workers), len(field))
		if err := s.playSameSeeds(ctx, s.stageMatches, field[played:next]); err != nil {
			return err
		}
		played, s.best = next, ranked(field[:next])[0]
	}
	return nil
}

// evolve follows CMA-ES from the best so far. Two more candidates play with each generation: that best, and the
// centre of the last generation's better half, in which the luck of single candidates evens out.
func (s *search) evolve(ctx context.Context) error {
	o := newOptimiser(engine.Derive(s.seed, "evolve"), s.best.point, s.population)
	defer o.close()
	centre := s.best
	for range s.generations {
		field := []candidate{s.best, centre}
		for _, point := range o.ask() {
			field = append(field, s.candidateAt(point))
		}
		if err := s.play(ctx, s.stageMatches, field); err != nil {
			return err
		}
		generation := field[2:]
		s.best, centre = ranked(field)[0], s.centreOf(ranked(generation)[:s.population/2])
		s.hopefuls = append(s.hopefuls, centre, s.best)
		if !o.tell(func(i int) float64 { return generation[i].mean(result.worth) }) {
			break
		}
	}
	return nil
}

func (s *search) centreOf(group []candidate) candidate {
	point := make([]float64, len(s.original.point))
	for _, c := range group {
		for i, x := range c.point {
			point[i] += x / float64(len(group))
		}
	}
	return s.candidateAt(point)
}

// neighbours returns the best, and then the best with each knob alone at its original value or at an extreme.
// Moved has the index of that knob for each.
func (s *search) neighbours() (field []candidate, moved []int) {
	field, moved = []candidate{s.best}, []int{-1}
	for i, k := range s.knobs {
		tried := []string{s.best.values[i]}
		for _, value := range append([]string{s.original.values[i]}, k.extremes()...) {
			if !slices.Contains(tried, value) {
				neighbour := candidate{values: slices.Clone(s.best.values)}
				neighbour.values[i] = value
				tried, field, moved = append(tried, value), append(field, neighbour), append(moved, i)
			}
		}
	}
	return field, moved
}

// polish sends the best of the neighbours to the final. CMA-ES is slow to find one value that stands out, as an extreme often does.
func (s *search) polish(ctx context.Context) error {
	field, _ := s.neighbours()
	if err := s.play(ctx, s.probeMatches/2, field); err != nil {
		return err
	}
	s.hopefuls = append(s.hopefuls, ranked(field)[0])
	return nil
}

// final halves a field of the original and the latest hopefuls, doubling their matches, until one is left.
func (s *search) final(ctx context.Context) error {
	slices.Reverse(s.hopefuls)
	field := distinct(append([]candidate{s.original}, s.hopefuls...))
	for left, matches := finalists, s.finalMatches; left > 1; left, matches = left/2, matches*2 {
		field = field[:min(len(field), left)]
		if err := s.play(ctx, matches, field); err != nil {
			return err
		}
		field = ranked(field)
		s.best = field[0]
	}
	return nil
}
