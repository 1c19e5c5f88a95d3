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
	// Size is how many play in each match. Below 2 it counts as 2. Above, the roster must have rivals.
	Size int
	rating.Hypotheses
	// MaxMatches is where it gives up.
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

// Rivals returns the programs that the two bots play.
func (c Comparison) Rivals() []*arena.Program { return c.Roster.contest.(rounds).programs[firstRival:] }

// WithNew returns the comparison of another new bot, which must be valid. It and the old one go by their files' names.
func (c Comparison) WithNew(program *arena.Program) Comparison {
	roster, programs := *c.Roster, slices.Clone(c.Roster.contest.(rounds).programs)
	programs[newBot] = program
	roster.Entrants, roster.contest = slices.Clone(roster.Entrants), rounds{roster.arena, programs}
	for i, bot := range programs[:firstRival] {
		roster.Entrants[i] = Entrant{Name: text.Printable(bot.File), File: text.Printable(bot.File), Hash: bot.Identity()}
	}
	c.Roster = &roster
	return c
}

func (c Comparison) rivals() int { return len(c.Roster.Entrants) - firstRival }

func (c Comparison) size() int { return max(c.Size, 2) }

// MatchesPerTrial returns how many matches share a seed.
func (c Comparison) MatchesPerTrial() int { return len(c.lineups(0)) }

func (c Comparison) trialSeed(trial int) uint64 { return engine.Derive(c.Seed, "trial", trial) }

// Heat chooses the rivals that a bot meets in one match of a size. The rival whose turn it is comes
// first, and the seed draws the others. None comes twice unless there are too few.
func Heat(seed uint64, turn, rivals, size int) []int {
	random := engine.NewRand(seed, "heat")
	order := random.Perm(rivals)
	order[slices.Index(order, turn%rivals)], order[0] = order[0], turn%rivals
	return slices.Repeat(order, 1+size/rivals)[:size-1]
}

// lineups lists a trial's matches, by the entrant in each start place. Each bot plays from two places.
func (c Comparison) lineups(trial int) (lineups [][]int) {
	if c.rivals() == 0 {
		return [][]int{{newBot, oldBot}, {oldBot, newBot}}
	}
	rivals := Heat(c.trialSeed(trial), trial, c.rivals(), c.size())
	for i := range rivals {
		rivals[i] += firstRival
	}
	// In a duel the two places are all that there are. Larger matches go round theirs.
	first := trial / c.rivals() * 2
	for _, bot := range []int{newBot, oldBot} {
		for _, place := range []int{first, first + 1} {
			lineups = append(lineups, slices.Insert(slices.Clone(rivals), place%c.size(), bot))
		}
	}
	return lineups
}

// Run plays until it has a verdict. If it is cut short, it returns an error and
// the finding so far.
func (c Comparison) Run(ctx context.Context) (Finding, error) {
	standings := newStandings(len(c.Roster.Entrants), c.size())
	trials := rating.Trials{HeadToHead: c.rivals() == 0}
	verdict := rating.Undecided
	err := inorder.Run(ctx, c.Roster.pool(), c.MaxMatches/c.MatchesPerTrial(), c.playTrial, func(matches []match) error {
		var digest uint64
		for _, m := range matches {
			standings.count(m)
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
		Verdict: verdict, Seed: c.Seed, Size: c.size(), Matches: standings.matches, BotTicks: standings.botTicks,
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
		m, err := c.playMatch(ctx, c.trialSeed(trial), lineup)
		if err != nil {
			return nil, err
		}
		m.Number = trial*len(lineups) + i + 1
		matches = append(matches, m)
	}
	return matches, nil
}

// playMatch takes a lineup in which a rival may stand more than once, which a contest does not.
func (c Comparison) playMatch(ctx context.Context, seed uint64, lineup []int) (match, error) {
	if c.size() == 2 {
		return c.Roster.contest.play(ctx, seed, lineup, nil)
	}
	places := make([]int, len(lineup))
	for i := range places {
		places[i] = i
	}
	m, err := c.Roster.contest.among(lineup).play(ctx, seed, places, nil)
	m.Lineup, m.Digest = lineup, engine.Derive(m.Digest, "lineup", lineup...)
	for i := range m.Forfeits {
		m.Forfeits[i].Entrant = lineup[m.Forfeits[i].Entrant]
	}
	return m, err
}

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
	if c.Roster.Entrants[newBot].Hash == c.Roster.Entrants[oldBot].Hash && !c.MayBeSame {
		warnings = append(warnings, fmt.Sprintf("%s and %s are the same module: was the change saved and built?", f.New.Name, f.Old.Name))
	} else if c.rivals() == 0 && f.Matches > 0 && f.New.Draws == f.Matches {
		warnings = append(warnings, "Every match was a draw. The change may still tell against others: add --against and some rivals, such as glads.")
	}
	if repeatedShare >= manyRepeats {
		warnings = append(warnings, repeatsWarning(repeatedShare).String())
	}
	const lopsided = 0.99
	both := lopsided * float64(f.Matches)
	if f.Verdict != rating.Better && float64(max(f.New.Wins+f.Old.Wins, f.New.Losses+f.Old.Losses)) > both && c.rivals() > 0 {
		warnings = append(warnings, "Nearly every match went the same way for both: choose rivals nearer their strength.")
	}
	for _, warning := range c.Roster.leftOutWarnings() {
		warnings = append(warnings, warning.String())
	}
	return warnings
}
