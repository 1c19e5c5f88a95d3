package league

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Turn is what a bot meets in a pair of matches.
type Turn struct {
	// Drill is an index among the drills, if there are no Rivals.
	Drill int
	// Rivals has indexes among the rivals. None comes twice unless there are too few.
	Rivals []int
	// Places has where the bot stands among them in each of the two matches.
	Places [2]int
}

// Turn returns the opponents of the trial with this number. The rivals and the drills take turns, and
// there must be at least one. In a match of more than two, the seed draws the other rivals.
func (c Comparison) Turn(number int, seed uint64) Turn {
	due, lap := number%c.opponents(), number/c.opponents()
	if due >= c.rivals() {
		return Turn{Drill: due - c.rivals()}
	}
	turn := Turn{Rivals: []int{due}, Places: [2]int{2 * lap % c.size(), (2*lap + 1) % c.size()}}
	if c.size() > 2 {
		random := engine.NewRand(seed, "heat")
		order := random.Perm(c.rivals())
		order[slices.Index(order, due)], order[0] = order[0], due
		turn.Rivals = slices.Repeat(order, 1+c.size()/len(order))[:c.size()-1]
	}
	return turn
}

// fixture is one match of a trial.
type fixture struct {
	seed uint64
	// lineup has the entrant in each start place. It has only the bot if that plays the drill of this index.
	lineup []int
	drill  int
}

func (c Comparison) fixtures(trial int) (fixtures []fixture) {
	seed := engine.Derive(c.Seed, "trial", trial)
	if c.opponents() == 0 {
		return []fixture{{seed: seed, lineup: []int{newBot, oldBot}}, {seed: seed, lineup: []int{oldBot, newBot}}}
	}
	turn := c.Turn(trial, seed)
	for _, bot := range []int{newBot, oldBot} {
		for i, place := range turn.Places {
			f := fixture{seed: seed, drill: turn.Drill}
			if turn.Rivals == nil { // a drill has no places to swap, so its pair has two seeds
				f.seed = engine.Derive(seed, "drill", i)
			}
			for _, rival := range turn.Rivals {
				f.lineup = append(f.lineup, firstRival+rival)
			}
			f.lineup = slices.Insert(f.lineup, place, bot)
			fixtures = append(fixtures, f)
		}
	}
	return fixtures
}

// trialPlayer returns the job that plays a trial's matches.
func (c Comparison) trialPlayer() inorder.Job[[]match] {
	var attempts [firstRival][]*drill.Attempt
	for bot := range attempts {
		for _, d := range c.Drills {
			attempts[bot] = append(attempts[bot], d.Attempt(c.programs()[bot]))
		}
	}
	return func(ctx context.Context, _, trial int) (matches []match, err error) {
		for i, f := range c.fixtures(trial) {
			var m match
			if len(f.lineup) == 1 {
				m, err = playDrill(ctx, attempts[f.lineup[0]][f.drill], f)
			} else {
				m, err = c.playRound(ctx, f)
			}
			if err != nil {
				return nil, err
			}
			m.Number = trial*c.MatchesPerTrial() + i + 1
			matches = append(matches, m)
		}
		return matches, nil
	}
}

// playRound plays a fixture. A rival may stand in its lineup more than once, which a contest does
// not allow, so a larger match is played as a contest with an entrant for each place.
func (c Comparison) playRound(ctx context.Context, f fixture) (match, error) {
	if c.size() == 2 {
		return c.Roster.contest.play(ctx, f.seed, f.lineup, nil)
	}
	places := make([]int, len(f.lineup))
	for i := range places {
		places[i] = i
	}
	m, err := c.Roster.contest.among(f.lineup).play(ctx, f.seed, places, nil)
	m.Lineup, m.Digest = f.lineup, engine.Derive(m.Digest, "lineup", f.lineup...)
	for i := range m.Forfeits {
		m.Forfeits[i].Entrant = f.lineup[m.Forfeits[i].Entrant]
	}
	return m, err
}

// playDrill puts the bot first if it passes, and else second. No round counts as a repeat, since a drill may well fix its start.
func playDrill(ctx context.Context, attempt *drill.Attempt, f fixture) (match, error) {
	report, err := attempt.Play(ctx, f.seed)
	m := match{Lineup: f.lineup, Places: []int{2}, Digest: f.seed}
	if report.Passed {
		m.Places[0] = 1
	}
	if !report.Forfeit.IsZero() {
		m.Forfeits = []forfeit{{f.lineup[0], report.Forfeit.String()}}
	}
	return m, err
}

// incident tells how to play the match of a number again.
func (c Comparison) incident(number int, cause string) *Incident {
	f := c.fixtures((number - 1) / c.MatchesPerTrial())[(number-1)%c.MatchesPerTrial()]
	incident, seated := &Incident{Cause: cause, Seed: f.seed}, f.lineup
	if len(f.lineup) > 1 {
		seated = seat(c.Roster.arena.Rules, f.seed, f.lineup)
	}
	for _, entrant := range seated {
		incident.Files = append(incident.Files, c.Roster.Entrants[entrant].File)
		incident.Loadouts = append(incident.Loadouts, c.programs()[entrant].Loadout)
	}
	if len(f.lineup) == 1 {
		incident.Files = append(incident.Files, c.Drills[f.drill].Path)
	}
	return incident
}
