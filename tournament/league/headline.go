package league

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// Headline words the verdict. It claims only what the test has shown: that the gain
// is above Elo0, or that it is below Elo1.
func (f Finding) Headline(h rating.Hypotheses) string {
	say := func(format string, elo ...any) string {
		return fmt.Sprintf(format, append([]any{f.New.Name, f.Old.Name}, elo...)...)
	}
	switch {
	case f.Verdict == rating.Better && h.Elo0 == 0:
		return say("%s is better than %s.")
	case f.Verdict == rating.Better && h.Elo0 > 0:
		return say("%s is better than %s by more than %g Elo.", h.Elo0)
	case f.Verdict == rating.Better:
		return say("%s is not worse than %s by as much as %g Elo.", -h.Elo0)
	case f.Verdict == rating.NotBetter && h.Elo1 == 0:
		return say("%s is worse than %s.")
	case f.Verdict == rating.NotBetter && h.Elo1 < 0:
		return say("%s is worse than %s by more than %g Elo.", -h.Elo1)
	case f.Verdict == rating.NotBetter:
		return say("%s is not better than %s by as much as %g Elo.", h.Elo1)
	case f.Exhausted:
		return say("Undecided: the same few rounds of %s and %s came again and again, so more matches would tell nothing.")
	}
	return say("Undecided: it takes more --matches to tell whether the gain of %s over %s is %+g or %+g Elo.", h.Elo0, h.Elo1)
}
