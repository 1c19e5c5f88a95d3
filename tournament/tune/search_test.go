package tune

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// model stands for a game. It gives the chance that some values win, and how near their losses are. NaN does not build.
type model func(x []float64) (chance, nearness float64)

// build draws each match from its seed and from the first of the values, as many as are lucky: changing one of those deals new luck.
func (m model) build(lucky int) func(context.Context, []string) (player, error) {
	return func(_ context.Context, values []string) (player, error) {
		var x []float64
		for _, value := range values {
			x = append(x, valueOf(value))
		}
		chance, nearness := m(x)
		if math.IsNaN(chance) {
			return loser(message.Of("no build")), nil
		}
		luck := strings.Join(values[:lucky], " ")
		return func(_ context.Context, seed uint64, _ int) (result, error) {
			random := engine.NewRand(seed, luck)
			r := result{nearness: nearness}
			if random.Float64() < chance {
				r.halfPoints = 2
			}
			return r, nil
		}, nil
	}
}

// searchOf has a number from 0 to 10 for each of the original values.
func (m model) searchOf(seed uint64, workers, budget, lucky int, original ...float64) *search {
	var knobs []knob
	for _, value := range original {
		knobs = append(knobs, &number{literal: literal{value: value}, high: 10})
	}
	return newSearch(bench{seed: seed, workers: workers, build: m.build(lucky), progress: func(int) {}}, newPlan(budget, 500, knobs), knobs)
}

func (m model) chanceOf(c candidate) float64 {
	var x []float64
	for _, value := range c.values {
		x = append(x, valueOf(value))
	}
	chance, _ := m(x)
	return chance
}

func finish(t *testing.T, s *search) []Number {
	testkit.Check(t, s.run(t.Context()))
	return testkit.Must(s.probe(t.Context()))(t)
}

// hill wins 70% with the values 2, 3, 4 and so on, and fewer all around.
func hill(x []float64) (chance, nearness float64) {
	squares := 0.0
	for i, value := range x {
		squares += math.Pow((value-float64(2+i))/8, 2)
	}
	return 0.7 * math.Exp(-squares), 0
}

func TestSpoiltNumbersGetBackNineTenthsOfTheirWins(t *testing.T) {
	for seed := range uint64(testkit.Count(3, 50)) {
		s := model(hill).searchOf(seed, 1, DefaultMatches, 6, 9, 9, 0, 10, 1, 1)
		finish(t, s)
		spoilt, tuned := model(hill).chanceOf(s.original), model(hill).chanceOf(s.best)
		if tuned-spoilt < 0.9*(0.7-spoilt) {
			t.Errorf("seed %d: from %.3f to %.3f, of 0.7", seed, spoilt, tuned)
		}
		// With 0.1 s a build and 0.2 ms a match, this is under a minute of one core.
		if len(s.failed) > 250 || s.matches > DefaultMatches {
			t.Errorf("seed %d took %d builds and %d matches", seed, len(s.failed), s.matches)
		}
	}
}

func TestAnyWorkersGiveTheSameAnswer(t *testing.T) {
	want := finish(t, model(hill).searchOf(7, 1, 5000, 3, 9, 9, 0))
	for _, workers := range []int{2, 64} {
		if got := finish(t, model(hill).searchOf(7, workers, 5000, 3, 9, 9, 0)); !reflect.DeepEqual(got, want) {
			t.Errorf("one worker found %+v\nand %d %+v", want, workers, got)
		}
	}
}

func TestNearMissesLeadToWinsThatAreAllOrNothing(t *testing.T) {
	needle := model(func(x []float64) (float64, float64) {
		distance := math.Hypot(math.Hypot(x[0]-2, x[1]-7), x[2]-4)
		if distance < 0.7 { // a 700th of all points
			return 1, 1
		}
		return 0, 1 - distance/20
	})
	s := needle.searchOf(1, 1, DefaultMatches, 0, 9, 0, 9)
	if finish(t, s); needle.chanceOf(s.best) != 1 {
		t.Errorf("it found only %v", s.best.values)
	}
}

func TestALoneValueAtAnEndIsFound(t *testing.T) {
	spike := model(func(x []float64) (float64, float64) {
		if x[1] == 10 {
			return 0.9, 0
		}
		return 0.5 - x[1]/25, 0 // which leads away from it
	})
	s := spike.searchOf(1, 1, 5000, 0, 5, 5)
	if finish(t, s); spike.chanceOf(s.best) != 0.9 {
		t.Errorf("it found only %v", s.best.values)
	}
}

func TestItSaysWhichNumbersMattered(t *testing.T) {
	m := model(func(x []float64) (float64, float64) { return 0.9 - math.Abs(x[1]-3)/10, x[2] / 10 })
	numbers := finish(t, m.searchOf(1, 1, 30_000, 1, 5, 9, 5, 5))
	for i, want := range []Effect{Unclear, Wins, Margin, None} {
		if numbers[i].Effect != want {
			t.Errorf("got %+v, want %s", numbers[i], want)
		}
	}
	if idle := numbers[3]; idle.Now != idle.Was {
		t.Errorf("a number that does nothing was changed: %+v", idle)
	}
}

func TestACandidateThatDoesNotBuildJustLoses(t *testing.T) {
	cliff := model(func(x []float64) (float64, float64) {
		if x[0] > 6 {
			return math.NaN(), 0
		}
		return x[0] / 10, 0
	})
	s := cliff.searchOf(1, 2, 10_000, 0, 1)
	warnings := s.warnings(finish(t, s))
	if best := cliff.chanceOf(s.best); !(best > 0.55) || len(warnings) != 1 || !strings.HasSuffix(warnings[0], "no build") {
		t.Errorf("got %v and %q", s.best.values, warnings)
	}
}

func TestAnInterruptedSearchHasItsBestSoFar(t *testing.T) {
	for _, after := range []int{6000, 30_000} { // while it scatters, and while it evolves
		ctx, stop := context.WithCancel(t.Context())
		s := model(hill).searchOf(1, 2, DefaultMatches, 2, 10, 10)
		s.progress = func(matches int) {
			if matches == after {
				stop()
			}
		}
		if err := s.run(ctx); !errors.Is(err, context.Canceled) || model(hill).chanceOf(s.best) < 0.5 {
			t.Errorf("after %d matches: got %v, %v", after, s.best.values, err)
		}
		stop()
	}
}

func TestNoBudgetIsOverspent(t *testing.T) {
	for _, knobs := range []int{1, 6, mostTags} {
		for _, budget := range []int{150, 1000, 4000} {
			if s := model(hill).searchOf(1, 1, budget, knobs, make([]float64, knobs)...); s.playable() {
				if finish(t, s); s.matches > budget {
					t.Errorf("%d numbers took %d matches of %d", knobs, s.matches, budget)
				}
			}
		}
	}
}
