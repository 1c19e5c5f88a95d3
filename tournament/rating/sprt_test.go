package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

var usual = Hypotheses{Elo0: 0, Elo1: 10, Alpha: 0.05, Beta: 0.05}

func repeat(trials *Trials, count, candidate, baseline int) {
	for range count {
		trials.Add(newDigest(), candidate, baseline)
	}
}

func TestBoundsAreWalds(t *testing.T) {
	lower, upper := Hypotheses{Alpha: 0.05, Beta: 0.1}.Bounds()
	near(t, "lower", lower, -2.2513, 1e-4)
	near(t, "upper", upper, 2.8904, 1e-4)
}

func TestLLROnKnownNumbers(t *testing.T) {
	p := shareAt(10)
	for _, c := range []struct {
		name             string
		won, level, lost int
		want             float64
	}{
		{"a coin", 600, 0, 400, 600*math.Log(2*p) + 400*math.Log(2*(1-p))},
		{"all won", 50, 0, 0, 50 * math.Log(2*p)},
		{"all lost", 0, 0, 50, 50 * math.Log(2*(1-p))},
		// The likeliest way to average p is to win a share 2p-1 outright.
		{"all level", 0, 50, 0, 50 * math.Log(1-(2*p-1))},
		{"none", 0, 0, 0, 0},
	} {
		trials := Trials{HeadToHead: true}
		repeat(&trials, c.won, 4, 0)
		repeat(&trials, c.level, 2, 2)
		repeat(&trials, c.lost, 0, 4)
		near(t, c.name, trials.LLR(usual), c.want, 1e-6)
		if gain := trials.Gain(); !(gain.Low > -3000 && gain.Low < gain.High && gain.High < 3000) {
			t.Errorf("%s: gain %+v", c.name, gain)
		}
	}
}

func TestGainOnKnownNumbers(t *testing.T) {
	direct := Trials{HeadToHead: true}
	repeat(&direct, 7500, 4, 0)
	repeat(&direct, 2500, 0, 4)
	gain := direct.Gain()
	near(t, "three to one", gain.Elo, 400*math.Log10(3), 0.05)
	near(t, "its margin", gain.High-gain.Elo, 1.96*400/math.Ln10*math.Sqrt(1/7500.0+1/2500.0), 0.01)

	var indirect Trials
	repeat(&indirect, 10000, 3, 1)
	near(t, "three to one against one to three", indirect.Gain().Elo, 400*math.Log10(9), 0.1)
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

func TestErrorRatesHold(t *testing.T) {
	const seed, rivalElo = 3, 100
	runs := 1000
	if testing.Short() {
		runs = 30
	}
	h := Hypotheses{Elo0: 0, Elo1: 60, Alpha: 0.05, Beta: 0.1}
	for _, c := range []struct {
		headToHead bool
		elo, rate  float64
		wrong      Verdict
	}{
		{true, h.Elo0, h.Alpha, Better}, {true, h.Elo1, h.Beta, NotBetter},
		{false, h.Elo0, h.Alpha, Better}, {false, h.Elo1, h.Beta, NotBetter},
	} {
		random := rand.New(rand.NewPCG(seed, 0))
		wrong := 0
		for range runs {
			trials, verdict := Trials{HeadToHead: c.headToHead}, Undecided
			for verdict == Undecided {
				if c.headToHead {
					halfPoints := pair(random, c.elo)
					trials.Add(newDigest(), halfPoints, 4-halfPoints)
				} else {
					trials.Add(newDigest(), pair(random, c.elo-rivalElo), pair(random, -rivalElo))
				}
				verdict = h.Judge(trials.LLR(h))
			}
			if verdict == c.wrong {
				wrong++
			}
		}
		t.Logf("seed %d, %+v: %d wrong of %d", seed, c, wrong, runs)
		near(t, "error rate", float64(wrong)/float64(runs), c.rate, 3*math.Sqrt(c.rate*(1-c.rate)/float64(runs)))
	}
}

func TestRepeatedTrialsAreNoEvidence(t *testing.T) {
	once, often := Trials{HeadToHead: true}, Trials{HeadToHead: true}
	once.Add(7, 4, 0)
	for range 1000 {
		often.Add(7, 4, 0)
	}
	h := Hypotheses{Elo0: 0, Elo1: 10, Alpha: 0.05, Beta: 0.05}
	near(t, "low", often.Gain().Low, once.Gain().Low, 1e-6)
	near(t, "log-likelihood ratio", often.LLR(h), once.LLR(h), 1e-6)
	if once.Exhausted() || !often.Exhausted() {
		t.Errorf("exhausted after one trial: %v; after a thousand alike: %v", once.Exhausted(), often.Exhausted())
	}
}
