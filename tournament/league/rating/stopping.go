package rating

import "math"

// A sequential test stops on a lucky run for the side that it decides for, so the plain
// estimate leans that way, and its interval misses too often. The cure is to ask, for each
// true gain, how often the test would end at least as well for the candidate as it did:
// sooner at the upper bound, or later at the lower one. The gain for which that chance is
// a half is as often too high as too low, and those for 2.5% and 97.5% bound a 95% interval.

// walk is the test's evidence, taken as Brownian motion that starts at 0 and is watched for
// one unit of time. Its drift is the gain, in standard errors from halfway between the hypotheses.
type walk struct {
	// It stops at lower or upper, and was last seen at end.
	lower, upper, end float64
}

// chanceAbove returns how often a walk with this drift leaves by the upper bound in time, or
// stays in and ends above end. The terms are the mirror images of its start in the two bounds.
func (w walk) chanceAbove(drift float64) (chance float64) {
	// term is the weight of an image times a normal tail. Logarithms keep either from overflowing.
	term := func(image, beyond float64) float64 {
		return math.Exp(drift*image + math.Log(math.Erfc(beyond/math.Sqrt2)/2))
	}
	below := func(image float64) float64 { return term(image, w.end-image-drift) }
	above := func(image float64) float64 { return term(image, image+drift-w.end) }
	const negligible = 12 // standard errors
	period := 2 * (w.upper - w.lower)
	for shift := 0.0; shift < math.Abs(w.end)+negligible; shift += period {
		chance += below(-shift) - below(2*w.lower-shift) + above(2*w.upper+shift) - above(period+shift)
	}
	return chance
}

// driftFor returns the drift at which chanceAbove is this chance.
func (w walk) driftFor(chance float64) float64 {
	const halvings = 50
	reach := 4 + 2/min(w.upper, -w.lower) // near bounds leave the drift less certain
	low, high := w.end-reach, w.end+reach
	for range halvings {
		if middle := (low + high) / 2; w.chanceAbove(middle) < chance {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// Gain estimates how much stronger the candidate is, from trials that went on
// until the test of these hypotheses decided, or were cut short before that.
func (t *Trials) Gain(h Hypotheses) Estimate {
	plain, noise := t.plainGain()
	if noise < 0.01 { // trials that all end alike leave no luck to stop on
		return plain
	}
	perLLR := noise / (h.Elo1 - h.Elo0)
	lower, upper := h.Bounds()
	seen := (plain.Elo - (h.Elo0+h.Elo1)/2) / noise
	// The last step overshoots its bound, which is as if the bound lay there. nearest keeps the sums short.
	const nearest = 0.01
	w := walk{lower: min(lower*perLLR, -nearest), upper: max(upper*perLLR, nearest), end: seen}
	switch h.Judge(t.LLR(h)) {
	case Better:
		w.end = max(seen, w.upper)
		w.upper = w.end
	case NotBetter:
		w.end = min(seen, w.lower)
		w.lower = w.end
	case Undecided:
		w.lower, w.upper = min(w.lower, seen), max(w.upper, seen)
	}
	correction := func(chance, unstopped float64) float64 { return (w.driftFor(chance) - w.end - unstopped) * noise }
	return Estimate{plain.Elo + correction(0.5, 0), plain.Low + correction(0.025, -z95), plain.High + correction(0.975, z95)}
}
