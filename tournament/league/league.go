package league

import (
	"cmp"
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
)

// League is a plan with the entrants to play it.
type League struct {
	Plan
	roster *Roster
}

// New returns a league. Size is from 2 to the number of entrants.
func New(roster *Roster, seed uint64, matches, size int, shard Shard) *League {
	return &League{Plan{seed, matches, shard, size, roster.Conditions}, roster}
}

// Session says what to keep of a league as it plays.
type Session struct {
	// Out, if set, is the results file to go on with, or to begin.
	Out string
	// Logs, if set, gets every match.
	Logs *replay.Folder
	// Progress, if set, hears how many of the shard's matches are done.
	Progress func(done int)
}

// Play plays the shard. If it is cut short, it returns an error and still reports
// on the matches so far, if there were any.
func (l *League) Play(ctx context.Context, session Session) (*Report, error) {
	standings := newStandings(len(l.Entrants), l.Size)
	var out *resultsWriter
	if session.Out != "" {
		var err error
		if out, err = continueResults(session.Out, l.Plan, standings); err != nil {
			return nil, err
		}
	}

	kept := standings.matches
	numberOf := func(index int) int { return l.Shard.number(kept + index) }
	err := l.playInOrder(ctx, l.ShardMatches()-kept, numberOf, nil, session.Logs, func(m match) error {
		standings.add(m)
		if session.Progress != nil {
			session.Progress(standings.matches)
		}
		if out == nil {
			return nil
		}
		return out.add(m)
	})
	if out != nil {
		err = cmp.Or(out.close(), err)
	}
	if err != nil && standings.matches == 0 {
		return nil, err
	}
	return standings.report(l.Plan), err
}

// ShardMatches returns how many matches fall to the plan's shard.
func (p Plan) ShardMatches() int { return p.Shard.size(p.Matches) }

// playInOrder plays count matches by their numbers, skipping any that lack one of
// the required entrants.
func (l *League) playInOrder(ctx context.Context, count int, numberOf func(index int) int, required []int, logs *replay.Folder, receive func(match) error) error {
	pool := l.roster.pool()
	schedules := slices.Repeat([]schedule{l.schedule()}, pool.Workers)
	play := func(ctx context.Context, worker, index int) (match, error) {
		number := numberOf(index)
		lineup := schedules[worker].lineup(number)
		if slices.ContainsFunc(required, func(entrant int) bool { return !slices.Contains(lineup, entrant) }) {
			return match{}, nil
		}
		m, err := l.roster.contest.play(ctx, l.matchSeed(number), lineup, logs)
		m.Number = number
		return m, err
	}
	return inorder.Run(ctx, pool, count, play, func(m match) error {
		if m.Number == 0 {
			return nil
		}
		return receive(m)
	})
}
