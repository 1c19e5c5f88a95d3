package rating

import (
	"math"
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
		if gain := trials.Gain(usual); !(gain.Low > -3000 && gain.Low < gain.High && gain.High < 3000) {
			t.Errorf("%s: gain %+v", c.name, gain)
		}
	}
}

func TestGainOnKnownNumbers(t *testing.T) {
	direct := Trials{HeadToHead: true}
	repeat(&direct, 7500, 4, 0)
	repeat(&direct, 2500, 0, 4)
	gain, _ := direct.plainGain()
	near(t, "three to one", gain.Elo, 400*math.Log10(3), 0.05)
	near(t, "its margin", gain.High-gain.Elo, 1.96*400/math.Ln10*math.Sqrt(1/7500.0+1/2500.0), 0.01)

	var indirect Trials
	repeat(&indirect, 10000, 3, 1)
	near(t, "three to one against one to three", indirect.Gain(usual).Elo, 400*math.Log10(9), 0.1)
}

func TestRepeatedTrialsAreNoEvidence(t *testing.T) {
	once, often := Trials{HeadToHead: true}, Trials{HeadToHead: true}
	once.Add(7, 4, 0)
	for range 1000 {
		often.Add(7, 4, 0)
	}
	h := Hypotheses{Elo0: 0, Elo1: 10, Alpha: 0.05, Beta: 0.05}
	near(t, "low", often.Gain(h).Low, once.Gain(h).Low, 1e-6)
	near(t, "log-likelihood ratio", often.LLR(h), once.LLR(h), 1e-6)
	if once.Exhausted() || !often.Exhausted() {
		t.Errorf("exhausted after one trial: %v; after a thousand alike: %v", once.Exhausted(), often.Exhausted())
	}
}
