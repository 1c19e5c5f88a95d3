package league

import (
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// manyRepeats is the share of repeated matches from which a reader is warned of them.
const manyRepeats = 0.1

func (s *standings) warnings(r *Report, ratings []rating.Rating) []message.Message {
	warnings := []message.Message{}
	warn := func(key *message.Key, values ...any) { warnings = append(warnings, key.With(values...)) }
	if r.plan.Shard != Whole {
		warn(onlyAShard, r.plan.Shard)
	}
	if r.repeatedShare >= manyRepeats {
		warnings = append(warnings, repeatsWarning(r.repeatedShare))
	}
	if !s.pairs.Connected() {
		warn(unlinkedField)
	}

	var unbeaten, winless, apart []string
	for _, row := range r.Ratings {
		switch {
		case row.Played() == 0:
		case row.Wins == row.Played():
			unbeaten = append(unbeaten, row.Name)
		case row.Losses == row.Played():
			winless = append(winless, row.Name)
		}
		if ratings[row.entrant].Apart {
			apart = append(apart, row.Name)
		}
	}
	if unbeaten != nil {
		warn(alwaysFirst, someOf(unbeaten))
	}
	if winless != nil {
		warn(neverFirst, someOf(winless))
	}
	if apart != nil {
		warn(farFromTheRest, averageRating, someOf(apart))
	}

	for _, row := range r.Ratings {
		if t := s.entrants[row.entrant]; t.Forfeits > 0 {
			warn(forfeitedIn, row.Name, countMatches(t.Forfeits), t.firstForfeit, sandbox.ReadCause(t.firstCause))
		}
	}
	return append(warnings, r.plan.leftOutWarnings()...)
}

func repeatsWarning(share float64) message.Message { return sameRounds.With(int(100 * share)) }

func (c Conditions) leftOutWarnings() (warnings []message.Message) {
	for _, problem := range c.LeftOut {
		warnings = append(warnings, wasLeftOut.With(problem))
	}
	return warnings
}

func someOf(names []string) message.Message {
	const mostNamed = 8
	if more := len(names) - mostNamed; more > 1 {
		return namesAndMore.With(strings.Join(names[:mostNamed], ", "), more)
	}
	return message.Join(", ", names...)
}
