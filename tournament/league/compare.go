package league

import (
	"context"
	"fmt"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// The entrants of a comparison. Any others are rivals.
const (
	newBot = iota
	oldBot
	firstRival
)

// Comparison tests whether a roster's first bot is better than its second. They
// play each other or, if there are more bots, each plays those.
type Comparison struct {
	Roster *Roster
	Seed   uint64
	rating.Hypotheses
	// MaxMatches is where it gives up.
	MaxMatches int
	// Progress, if set, hears how many matches have been played.
	Progress func(matches int)
}

// Finding is the result of a comparison.
type Finding struct {
	Verdict rating.Verdict `json:"verdict"`
	// Exhausted says that it stopped because every trial only repeated an earlier one.
	Exhausted bool   `json:"exhausted,omitempty"`
	Seed      uint64 `json:"seed"`
	Matches   int    `json:"matches"`
	// Elo is how much stronger the new bot is, with its 95% interval from Low to High. All allow for the early stop.
	Elo  float64 `json:"elo"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// LLR is the log-likelihood ratio, which decides on leaving LLRBounds.
	LLR       float64    `json:"llr"`
	LLRBounds [2]float64 `json:"llr_bounds"`
	New       Side       `json:"new"`
	Old       Side       `json:"old"`
	Rivals    []string   `json:"rivals"`
	BotTicks  int        `json:"bot_ticks"`
	Warnings  []string   `json:"warnings"`
}

// Side is how one of the two bots fared.
type Side struct {
	Name string `json:"name"`
	Score
	// FirstForfeit is nil if it never forfeited.
	FirstForfeit *Incident `json:"first_forfeit,omitempty"`
}

// Incident is a forfeit, with what the fight command needs to show it again.
type Incident struct {
	Cause string   `json:"cause"`
	Seed  uint64   `json:"seed"`
	Files []string `json:"files"`
	// Loadouts has one for each file.
	Loadouts []arena.Loadout `json:"-"`
}

func (c Comparison) rivals() int { return len(c.Roster.Entrants) - firstRival }

// MatchesPerTrial returns how many matches share a seed.
func (c Comparison) MatchesPerTrial() int { return len(c.lineups(0)) }

func (c Comparison) trialSeed(trial int) uint64 { return engine.Derive(c.Seed, "trial", trial) }

// lineups lists a trial's matches: each pairing from both start places.
func (c Comparison) lineups(trial int) [][]int {
	if c.rivals() == 0 {
		return [][]int{{newBot, oldBot}, {oldBot, newBot}}
	}
	rival := firstRival + trial%c.rivals()
	return [][]int{{newBot, rival}, {rival, newBot}, {oldBot, rival}, {rival, oldBot}}
}

// Run plays until it has a verdict. If it is cut short, it returns an error and
// the finding so far.
func (c Comparison) Run(ctx context.Context) (Finding, error) {
	standings := newStandings(len(c.Roster.Entrants), 2)
	trials := rating.Trials{HeadToHead: c.rivals() == 0}
	verdict := rating.Undecided
	err := inorder.Run(ctx, c.Roster.pool(), c.MaxMatches/c.MatchesPerTrial(), c.playTrial, func(matches []match) error {
		var digest uint64
		for _, m := range matches {
			standings.add(m)
			digest = engine.Derive(digest^m.Digest, "trial")
		}
		trials.Add(digest, halfPoints(newBot, matches), halfPoints(oldBot, matches))
		// Stopping only when all rivals have had as many turns keeps their order from mattering.
		if standings.matches/len(matches)%max(c.rivals(), 1) != 0 {
			return nil
		}
		if c.Progress != nil {
			c.Progress(standings.matches)
		}
		verdict = c.Judge(trials.LLR(c.Hypotheses))
		if verdict != rating.Undecided || trials.Exhausted() {
			return inorder.ErrEnough
		}
		return nil
	})

	gain := trials.Gain(c.Hypotheses)
	lower, upper := c.Bounds()
	finding := Finding{
		Verdict: verdict, Seed: c.Seed, Matches: standings.matches, BotTicks: standings.botTicks,
		Elo: tenths(gain.Elo), Low: tenths(gain.Low), High: tenths(gain.High),
		LLR: hundredths(trials.LLR(c.Hypotheses)), LLRBounds: [2]float64{hundredths(lower), hundredths(upper)},
		Exhausted: trials.Exhausted(), New: c.side(newBot, standings), Old: c.side(oldBot, standings), Rivals: []string{},
	}
	for _, rival := range c.Roster.Entrants[firstRival:] {
		finding.Rivals = append(finding.Rivals, rival.Name)
	}
	finding.Warnings = c.warnings(finding, trials.RepeatedShare())
	return finding, err
}

func hundredths(value float64) float64 { return math.Round(value*100)/100 + 0 }

func (c Comparison) playTrial(ctx context.Context, _, trial int) (matches []match, err error) {
	lineups := c.lineups(trial)
	for i, lineup := range lineups {
		m, err := c.Roster.contest.play(ctx, c.trialSeed(trial), lineup, nil)
		if err != nil {
			return nil, err
		}
		m.Number = trial*len(lineups) + i + 1
		matches = append(matches, m)
	}
	return matches, nil
}

func halfPoints(entrant int, duels []match) (sum int) {
	for _, m := range duels {
		for i, playing := range m.Lineup {
			if playing == entrant {
				sum += 1 + m.Places[1-i] - m.Places[i]
			}
		}
	}
	return sum
}

func (c Comparison) side(entrant int, standings *standings) Side {
	tally := standings.entrants[entrant]
	side := Side{Name: c.Roster.Entrants[entrant].Name, Score: tally.Score}
	if tally.Forfeits > 0 {
		trial, index := (tally.firstForfeit-1)/c.MatchesPerTrial(), (tally.firstForfeit-1)%c.MatchesPerTrial()
		side.FirstForfeit = &Incident{Cause: tally.firstCause, Seed: c.trialSeed(trial)}
		for _, seated := range seat(c.Roster.arena.Rules, c.trialSeed(trial), c.lineups(trial)[index]) {
			side.FirstForfeit.Files = append(side.FirstForfeit.Files, c.Roster.Entrants[seated].File)
			side.FirstForfeit.Loadouts = append(side.FirstForfeit.Loadouts, c.Roster.contest.(rounds).programs[seated].Loadout)
		}
	}
	return side
}

func (c Comparison) warnings(f Finding, repeatedShare float64) []string {
	warnings := []string{}
	if c.Roster.Entrants[newBot].Hash == c.Roster.Entrants[oldBot].Hash {
		warnings = append(warnings, fmt.Sprintf("%s and %s are the same module: was the change saved and built?", f.New.Name, f.Old.Name))
	} else if c.rivals() == 0 && f.Matches > 0 && f.New.Draws == f.Matches {
		warnings = append(warnings, "Every match was a draw. The change may still tell against others: add --against and some rivals, such as glads.")
	}
	if repeatedShare >= manyRepeats {
		warnings = append(warnings, repeatsWarning(repeatedShare).String())
	}
	const lopsided = 0.99
	both := lopsided * float64(f.Matches)
	if f.Verdict == rating.Undecided && float64(max(f.New.Wins+f.Old.Wins, f.New.Losses+f.Old.Losses)) > both && c.rivals() > 0 {
		warnings = append(warnings, "Nearly every match went the same way for both: choose rivals nearer their strength.")
	}
	for _, warning := range c.Roster.leftOutWarnings() {
		warnings = append(warnings, warning.String())
	}
	return warnings
}
