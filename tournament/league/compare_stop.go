package league

import (
	"math"

	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// Test is the sequential test of a comparison, apart from how its matches are played.
type Test struct {
	hypotheses     rating.Hypotheses
	trials         rating.Trials
	rivals, played int
	verdict        rating.Verdict
}

// NewTest begins a test whose trials go round so many rivals. With none, the two bots play each other.
func NewTest(h rating.Hypotheses, rivals int) *Test {
	return &Test{hypotheses: h, trials: rating.Trials{HeadToHead: rivals == 0}, rivals: rivals, verdict: rating.Undecided}
}

// Add counts a trial as [rating.Trials.Add] does. It returns [inorder.ErrEnough] once the test is over.
func (t *Test) Add(digest uint64, newHalfPoints, oldHalfPoints int) error {
	t.trials.Add(digest, newHalfPoints, oldHalfPoints)
	t.played++
	// Stopping only when all rivals have had as many turns keeps their order from mattering.
	if t.played%max(t.rivals, 1) != 0 {
		return nil
	}
	t.verdict = t.hypotheses.Judge(t.trials.LLR(t.hypotheses))
	if t.verdict != rating.Undecided || t.trials.Exhausted() {
		return inorder.ErrEnough
	}
	return nil
}

// Finding returns the verdict and the gain so far. The caller adds who played, and what.
func (t *Test) Finding() Finding {
	gain := t.trials.Gain(t.hypotheses)
	lower, upper := t.hypotheses.Bounds()
	return Finding{
		Verdict: t.verdict, Exhausted: t.trials.Exhausted(),
		Elo: tenths(gain.Elo), Low: tenths(gain.Low), High: tenths(gain.High),
		LLR: hundredths(t.trials.LLR(t.hypotheses)), LLRBounds: [2]float64{hundredths(lower), hundredths(upper)},
		Rivals: []string{}, Warnings: []string{},
	}
}

func hundredths(value float64) float64 { return math.Round(value*100)/100 + 0 }
