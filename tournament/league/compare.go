package league

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// The entrants of a comparison. Any others are rivals.
const (
	newBot = iota
	oldBot
	firstRival
)

// Comparison tests whether a roster's first bot is better than its second. They
// play each other or, if there are more bots or drills, each plays those.
type Comparison struct {
	Roster *Roster
	// Drills take their turns after the rivals. To pass one counts as a win.
	Drills []*drill.Drill
	Seed   uint64
	// Size is how many play in each match, and at least 2. If it is more, the roster must have rivals.
	Size int
	rating.Hypotheses
	// MaxMatches is how many matches it plays before it gives up, undecided.
	MaxMatches int
	// MayBeSame leaves out the warning that the two bots are one module.
	MayBeSame bool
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
	Size      int    `json:"size"`
	// Elo is how much stronger the new bot is, with its 95% interval from Low to High. All allow for the early stop.
	Elo  float64 `json:"elo"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// LLR is the log-likelihood ratio. The test is decided once it is outside LLRBounds.
	LLR       float64    `json:"llr"`
	LLRBounds [2]float64 `json:"llr_bounds"`
	New       Side       `json:"new"`
	Old       Side       `json:"old"`
	Rivals    []string   `json:"rivals"`
	Drills    []string   `json:"drills,omitempty"`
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
	// Loadouts has one for each file but a drill's.
	Loadouts []arena.Loadout `json:"-"`
}

// Rivals returns the programs that the two bots play.
func (c Comparison) Rivals() []*arena.Program { return c.programs()[firstRival:] }

func (c Comparison) programs() []*arena.Program { return c.Roster.contest.(rounds).programs }

// WithNew returns the comparison of another new bot, which must be valid. It and the old one go by their files' names.
func (c Comparison) WithNew(program *arena.Program) Comparison {
	roster, programs := *c.Roster, slices.Clone(c.programs())
	programs[newBot] = program
	roster.Entrants, roster.contest = slices.Clone(roster.Entrants), rounds{roster.arena, programs}
	for i, bot := range programs[:firstRival] {
		roster.Entrants[i] = Entrant{Name: text.Printable(bot.File), File: text.Printable(bot.File), Hash: bot.Identity()}
	}
	c.Roster = &roster
	return c
}

func (c Comparison) rivals() int { return len(c.Roster.Entrants) - firstRival }

// opponents counts the rivals and the drills.
func (c Comparison) opponents() int { return c.rivals() + len(c.Drills) }

func (c Comparison) size() int { return max(c.Size, 2) }

// MatchesPerTrial returns how many matches a trial has: two for each bot against an opponent, or two between the bots.
func (c Comparison) MatchesPerTrial() int {
	if c.opponents() == 0 {
		return 2
	}
	return 4
}

// Run plays until it has a verdict. If it is cut short, it returns an error and
// the finding so far.
func (c Comparison) Run(ctx context.Context) (Finding, error) {
	standings := newStandings(len(c.Roster.Entrants), c.size())
	trials := rating.Trials{HeadToHead: c.opponents() == 0}
	verdict := rating.Undecided
	err := inorder.Run(ctx, c.Roster.pool(), c.MaxMatches/c.MatchesPerTrial(), c.trialPlayer(), func(matches []match) error {
		var digest uint64
		for _, m := range matches {
			standings.count(m)
			digest = engine.Derive(digest^m.Digest, "trial")
		}
		trials.Add(digest, halfPoints(newBot, matches), halfPoints(oldBot, matches))
		// The test may stop only when every opponent has been met equally often, so that their order does not matter.
		if standings.matches/len(matches)%max(c.opponents(), 1) != 0 {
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
		Verdict: verdict, Seed: c.Seed, Size: c.size(), Matches: standings.matches, BotTicks: standings.botTicks,
		Elo: tenths(gain.Elo), Low: tenths(gain.Low), High: tenths(gain.High),
		LLR: hundredths(trials.LLR(c.Hypotheses)), LLRBounds: [2]float64{hundredths(lower), hundredths(upper)},
		Exhausted: trials.Exhausted(), New: c.side(newBot, standings), Old: c.side(oldBot, standings), Rivals: []string{},
	}
	for _, rival := range c.Roster.Entrants[firstRival:] {
		finding.Rivals = append(finding.Rivals, rival.Name)
	}
	for _, d := range c.Drills {
		finding.Drills = append(finding.Drills, d.Name())
	}
	finding.Warnings = c.warnings(finding, trials.RepeatedShare())
	return finding, err
}

func hundredths(value float64) float64 { return math.Round(value*100)/100 + 0 }

func halfPoints(entrant int, matches []match) (sum int) {
	for _, m := range matches {
		if i := slices.Index(m.Lineup, entrant); i >= 0 {
			sum += HalfPoints(m.Places, i)
		}
	}
	return sum
}

func (c Comparison) side(entrant int, standings *standings) Side {
	tally := standings.entrants[entrant]
	side := Side{Name: c.Roster.Entrants[entrant].Name, Score: tally.Score}
	if tally.Forfeits > 0 {
		side.FirstForfeit = c.incident(tally.firstForfeit, tally.firstCause)
	}
	return side
}

func (c Comparison) warnings(f Finding, repeatedShare float64) []string {
	warnings := []string{}
	if c.Roster.Entrants[newBot].Hash == c.Roster.Entrants[oldBot].Hash && !c.MayBeSame {
		warnings = append(warnings, fmt.Sprintf("%s and %s are the same module: was the change saved and built?", f.New.Name, f.Old.Name))
	} else if c.opponents() == 0 && f.Matches > 0 && f.New.Draws == f.Matches {
		warnings = append(warnings, "Every match was a draw. The change may still tell against others: add --against and some rivals, such as glads.")
	}
	if repeatedShare >= manyRepeats {
		warnings = append(warnings, repeatsWarning(repeatedShare).String())
	}
	const lopsided = 0.99
	both := lopsided * float64(f.Matches)
	if f.Verdict == rating.Undecided && float64(max(f.New.Wins+f.Old.Wins, f.New.Losses+f.Old.Losses)) > both && c.opponents() > 0 {
		warnings = append(warnings, "Nearly every match went the same way for both: choose rivals nearer their strength.")
	}
	for _, warning := range c.Roster.leftOutWarnings() {
		warnings = append(warnings, warning.String())
	}
	return warnings
}
