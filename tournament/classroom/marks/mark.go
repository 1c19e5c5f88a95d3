package marks

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Result is how a program fared on one rung.
type Result struct {
	// Wins counts first places that were not shared, or the seeds on which a drill was passed.
	Wins    int `json:"wins"`
	Matches int `json:"matches"`
	// LossSeed is that of the first loss, or else of the first draw. A fight of the
	// program and then the rivals plays it again.
	LossSeed uint64 `json:"loss_seed,omitempty"`
	// Forfeits counts the matches that the program forfeited. The first had ForfeitSeed and ForfeitCause.
	Forfeits     int             `json:"forfeits,omitempty"`
	ForfeitSeed  uint64          `json:"forfeit_seed,omitempty"`
	ForfeitCause message.Message `json:"forfeit_cause,omitzero"`
	// Drill says that the rung is a drill's file. Miss then tells what went wrong on LossSeed.
	Drill bool            `json:"drill,omitempty"`
	Miss  message.Message `json:"miss,omitzero"`

	losses int
	// stall is the first [drill.Report.Stall]: an endless loop that a short drill cut off.
	stall  message.Message
	effort int64
}

// Beaten reports whether the program won most of the matches. A drill must be passed on
// every seed, or else a guess that is right for most of them would do.
func (r Result) Beaten() bool { return 2*r.Wins > r.Matches && (!r.Drill || r.Wins == r.Matches) }

// with returns the result after one more match.
func (r Result) with(seed uint64, report drill.Report) Result {
	lost := !report.Passed && !report.Drawn
	if firstNotWon := !report.Passed && r.Wins == r.Matches; firstNotWon || lost && r.losses == 0 {
		r.LossSeed = seed
		if r.Drill {
			r.Miss = report.Miss
		}
	}
	if r.stall.IsZero() {
		r.stall = report.Stall
	}
	r.Matches++
	r.effort += report.Effort
	if report.Passed {
		r.Wins++
	} else if lost {
		r.losses++
	}
	if !report.Forfeit.IsZero() {
		if r.Forfeits++; r.Forfeits == 1 {
			r.ForfeitSeed, r.ForfeitCause = seed, report.Forfeit
		}
	}
	return r
}

// Next returns the index of the lowest rung that is not beaten, or their number if all are.
func Next(results []Result) int {
	if rung := slices.IndexFunc(results, func(r Result) bool { return !r.Beaten() }); rung >= 0 {
		return rung
	}
	return len(results)
}

// Mark is how a program fared on a whole ladder.
type Mark struct {
	// Results has one for each rung, or none while there is no score.
	Results []Result
	// MatchesLeft counts those that it has yet to play.
	MatchesLeft int
	// PassedAllowance is the ladder's Allowance if the program has passed it, and else 0.
	PassedAllowance int
}

// Score returns the percentage of all the matches that were won, rounded down, or nil if there is no score.
func (m Mark) Score() *int {
	if m.MatchesLeft > 0 || m.PassedAllowance > 0 {
		return nil
	}
	return new(score(m.Results))
}

func score(results []Result) int {
	wins, matches := 0, 0
	for _, r := range results {
		wins, matches = wins+r.Wins, matches+r.Matches
	}
	return 100 * wins / max(matches, 1)
}

// rank orders the marks of a master's programs: a score is above none, and that is above a program that cannot play.
func (m Mark) rank() int {
	switch {
	case m.PassedAllowance > 0:
		return -1
	case m.Results == nil:
		return -2
	}
	return score(m.Results)
}

// addPasses takes the drills that only another of the master's programs passes, since
// each drill may have a program of its own. It reports whether there were any.
func (m *Mark) addPasses(other Mark) (added bool) {
	for rung, result := range other.Results {
		if result.Drill && result.Beaten() && !m.Results[rung].Beaten() {
			m.Results, added = slices.Clone(m.Results), true
			m.Results[rung] = result
		}
	}
	return added
}

// Remark tells of a passed allowance, of the program's forfeits, or of an endless loop that a short drill cut off.
func (m Mark) Remark() message.Message {
	if m.PassedAllowance > 0 {
		return passedAllowance.With(m.PassedAllowance, 10*m.PassedAllowance)
	}
	var all Result
	for _, r := range m.Results {
		if all.Forfeits == 0 {
			all.ForfeitCause = r.ForfeitCause
		}
		if all.stall.IsZero() {
			all.stall = r.stall
		}
		all.Forfeits, all.Matches = all.Forfeits+r.Forfeits, all.Matches+r.Matches
	}
	if all.Forfeits == 0 {
		return all.stall
	}
	return forfeited.With(all.Forfeits, all.Matches, all.ForfeitCause)
}
