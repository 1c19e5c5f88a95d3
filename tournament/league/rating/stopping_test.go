package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestAWalkOnKnownNumbers(t *testing.T) {
	near(t, "far from its bounds", walk{lower: -30, upper: 30, end: 1}.driftFor(0.025), 1-z95, 1e-4)
	// By the reflection principle, twice as many reach a level as end above it.
	near(t, "one bound", walk{lower: -30, upper: z95, end: z95}.chanceAbove(0), 0.05, 1e-6)
	// So narrow a walk is sure to have stopped, as in the gambler's ruin.
	const lower, upper, drift = -0.1, 0.2, 3
	ruin := (1 - math.Exp(-2*drift*lower)) / (math.Exp(-2*drift*upper) - math.Exp(-2*drift*lower))
	near(t, "two bounds", walk{lower: lower, upper: upper, end: upper}.chanceAbove(drift), ruin, 1e-6)
}

// pair plays two matches from a start that favours one side, then the other.
func pair(random *rand.Rand, elo float64) (halfPoints int) {
	p := shareAt(elo)
	room := min(p, 1-p)
	tilt, halfDrawn := random.Float64()*room/2, room/5
	for _, chance := range []float64{p + tilt, p - tilt} {
		switch roll := random.Float64(); {
		case roll < chance-halfDrawn:
			halfPoints += 2
		case roll < chance+halfDrawn:
			halfPoints++
		}
	}
	return halfPoints
}

func playToVerdict(random *rand.Rand, h Hypotheses, headToHead bool, elo float64) (Verdict, Estimate) {
	const rivalElo = 100
	trials := Trials{HeadToHead: headToHead}
	for {
		if headToHead {
			halfPoints := pair(random, elo)
			trials.Add(newDigest(), halfPoints, 4-halfPoints)
		} else {
			trials.Add(newDigest(), pair(random, elo-rivalElo), pair(random, -rivalElo))
		}
		if verdict := h.Judge(trials.LLR(h)); verdict != Undecided {
			return verdict, trials.Gain(h)
		}
	}
}

// Without allowing for the stop, about 89% of these intervals would cover, and two gains in three would lean one way.
func TestVerdictsAndGainsHoldTheirRates(t *testing.T) {
	const seed = 3
	runs := testkit.Count(250, 1000)
	h := Hypotheses{Elo0: 0, Elo1: 60, Alpha: 0.05, Beta: 0.1}
	for _, c := range []struct {
		headToHead  bool
		elo, better float64
	}{
		{true, h.Elo0, h.Alpha}, {true, h.Elo1, 1 - h.Beta},
		{false, h.Elo0, h.Alpha}, {false, h.Elo1, 1 - h.Beta},
	} {
		random := rand.New(rand.NewPCG(seed, 0))
		var better, covered, high float64
		for range runs {
			verdict, gain := playToVerdict(random, h, c.headToHead, c.elo)
			if verdict == Better {
				better++
			}
			if gain.Low <= c.elo && c.elo <= gain.High {
				covered++
			}
			if gain.Elo > c.elo {
				high++
			}
		}
		t.Logf("seed %d, %+v: of %d, %v better, %v covered, %v too high", seed, c, runs, better, covered, high)
		expect := func(what string, count, rate float64) {
			near(t, what, count/float64(runs), rate, 3*math.Sqrt(rate*(1-rate)/float64(runs)))
		}
		expect("better", better, c.better)
		expect("covered", covered, 0.95)
		expect("too high", high, 0.5)
	}
}
