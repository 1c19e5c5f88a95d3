package rating

import "math"

// The test is that of Wald, "Sequential tests of statistical hypotheses" (Annals of
// Mathematical Statistics, 1945), generalised as in Li, Liu and Ying, "Generalized
// sequential probability ratio test for separate families of hypotheses" (Sequential
// Analysis, 2014). Each hypothesis fixes only the mean of a trial, and is given the
// distribution with that mean that best explains the trials: Owen, "Empirical
// likelihood ratio confidence intervals for a single functional" (Biometrika, 1988).
// No variance is estimated, so trials that all end alike need no special case.

// Verdict is the answer of a sequential test.
type Verdict string

// The verdicts.
const (
	Better    Verdict = "better"
	NotBetter Verdict = "not better"
	Undecided Verdict = "undecided"
)

// Hypotheses says what a sequential test must tell apart, and how surely.
type Hypotheses struct {
	// Elo0 is a gain that is not better, and Elo1 a larger one that is.
	Elo0, Elo1 float64
	// Alpha is the chance of Better at Elo0, and Beta that of NotBetter at Elo1.
	Alpha, Beta float64
}

// Bounds returns the log-likelihood ratios at which the test stops.
func (h Hypotheses) Bounds() (lower, upper float64) {
	return math.Log(h.Beta / (1 - h.Alpha)), math.Log((1 - h.Beta) / h.Alpha)
}

// Judge returns the verdict that a log-likelihood ratio allows.
func (h Hypotheses) Judge(llr float64) Verdict {
	switch lower, upper := h.Bounds(); {
	case llr >= upper:
		return Better
	case llr <= lower:
		return NotBetter
	}
	return Undecided
}

// pairHalfPoints is what two wins earn.
const pairHalfPoints = 4

// Trials counts independent trials, in each of which a candidate and a baseline
// have a pair of matches. The matches of one trial may depend on each other.
type Trials struct {
	// HeadToHead says that the two play each other, not a common rival.
	HeadToHead bool

	counts    [pairHalfPoints + 1][pairHalfPoints + 1]int
	played    int
	sightings sightings
	repeats   repeatCount
}

// Add counts a trial by the half points, 0 to 4, that each earned in its pair. The
// digest is a hash that is equal for trials that went exactly alike.
func (t *Trials) Add(digest uint64, candidate, baseline int) {
	t.counts[candidate][baseline]++
	t.played++
	t.sightings.window = shortestWindow
	t.repeats.add(t.sightings.add(t.played, digest))
}

// RepeatedShare returns the share of the trials that went exactly like an earlier one.
func (t *Trials) RepeatedShare() float64 { return t.sightings.repeatedShare() }

// Exhausted reports that many trials were played and every one has been repeated,
// so that more would tell nothing.
func (t *Trials) Exhausted() bool {
	const fewest = 200
	return t.played >= fewest && t.repeats.seenOnce(t.played) == 0
}

// weight is how much evidence a trial is on average: 1 unless some are repeats.
func (t *Trials) weight() float64 { return t.repeats.distinct(t.played) / float64(max(t.played, 1)) }

// each visits every outcome that trials have had, as shares of the points. It adds half a trial
// won outright by each side, so that no average is 0 or 1, whose log-odds are infinite.
func (t *Trials) each(visit func(weight, candidate, baseline float64)) {
	visit(0.5, 1, 0)
	visit(0.5, 0, 1)
	weight := t.weight()
	for candidate, row := range t.counts {
		for baseline, count := range row {
			visit(weight*float64(count), float64(candidate)/pairHalfPoints, float64(baseline)/pairHalfPoints)
		}
	}
}

func (t *Trials) averages() (trials, candidate, baseline float64) {
	t.each(func(weight, c, b float64) {
		trials += weight
		candidate += weight * c
		baseline += weight * b
	})
	return trials, candidate / trials, baseline / trials
}

// gapPerLogit is how far apart the two sides' log-odds lie per logit of gain. Head
// to head, what one gains the other loses.
func (t *Trials) gapPerLogit() float64 {
	if t.HeadToHead {
		return 2
	}
	return 1
}

// plainGain estimates how much stronger the candidate is, as if the number of trials had
// been fixed. Noise is its standard error in Elo, without the two half trials.
func (t *Trials) plainGain() (gain Estimate, noise float64) {
	trials, candidate, baseline := t.averages()
	influence := func(c, b float64) float64 {
		return (c-candidate)/(candidate*(1-candidate)) - (b-baseline)/(baseline*(1-baseline))
	}
	squares := 0.0
	t.each(func(weight, c, b float64) { squares += weight * influence(c, b) * influence(c, b) })
	// All influences sum to 0, so the two half trials give the sum of the real ones.
	won, lost := influence(1, 0), influence(0, 1)
	realSum, realSquares := -(won+lost)/2, squares-(won*won+lost*lost)/2
	spread := max(realSquares-realSum*realSum/max(trials-1, 1), 0)
	scale := trials * t.gapPerLogit()
	return estimate((logit(candidate)-logit(baseline))/t.gapPerLogit(), squares/(scale*scale)), math.Sqrt(spread) / scale * eloPerLogit
}

// LLR returns the log-likelihood ratio of Elo1 against Elo0.
func (t *Trials) LLR(h Hypotheses) float64 {
	_, candidate, baseline := t.averages()
	level := logit((candidate + baseline) / 2)
	leadAt := func(elo float64) float64 {
		half := elo / eloPerLogit * t.gapPerLogit() / 2
		return logistic(level+half) - logistic(level-half)
	}
	var seen leads
	for candidate, row := range t.counts {
		for baseline, count := range row {
			seen[pairHalfPoints+candidate-baseline] += count
		}
	}
	return t.weight() * (seen.misfit(leadAt(h.Elo0)) - seen.misfit(leadAt(h.Elo1)))
}

// leads counts trials by the candidate's share of the points minus the
// baseline's, from -1 to 1.
type leads [2*pairHalfPoints + 1]int

// misfit returns the log-likelihood that is lost by requiring this mean lead. It
// is the maximum of a concave function of the Lagrange multiplier.
func (l *leads) misfit(mean float64) float64 {
	sum := func(term func(deviation float64) float64) (total float64) {
		for i, count := range l {
			if count > 0 {
				total += float64(count) * term(float64(i)/pairHalfPoints-1-mean)
			}
		}
		return total
	}
	const halvings = 32
	low, high := -1/(1-mean), 1/(1+mean)
	for range halvings {
		multiplier := (low + high) / 2
		if sum(func(d float64) float64 { return d / (1 + multiplier*d) }) > 0 {
			low = multiplier
		} else {
			high = multiplier
		}
	}
	return sum(func(d float64) float64 { return math.Log1p((low + high) / 2 * d) })
}
