package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/sandbox/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Roster is the entrants of a league, ready to play.
type Roster struct {
	Conditions
	arena   *arena.Arena
	contest contest
}

func newRoster(ring *arena.Arena) *Roster {
	return &Roster{arena: ring, Conditions: Conditions{
		Game: ring.Game.Name, RulesVersion: ring.Game.RulesVersion,
		Rules: ring.Rules.Settings().Values(), Limits: ring.Limits.Settings().Values(),
	}}
}

// pool has a wide window, since results are small and some matches are far longer than most.
func (r *Roster) pool() inorder.Pool {
	const windowPerWorker, largestWindow = 512, 1 << 15
	return inorder.Pool{Workers: r.arena.Workers, Window: min(r.arena.Workers*windowPerWorker, largestWindow)}
}

// candidate is a bot that was loaded, or a problem.
type candidate struct {
	bot                *arena.Bot
	name, file, master string
	problem            error
	// halt is set if the problem is this machine's.
	halt error
}

// LoadBots compiles the bots and tries their setup. An error lists every problem.
// Progress is called from several goroutines, as each source is done.
func LoadBots(ctx context.Context, ring *arena.Arena, sources []Source, progress func()) (*Roster, error) {
	if len(sources) > maxEntrants {
		return nil, checkFieldSize(len(sources), "bot")
	}
	loaded := make([][]candidate, len(sources))
	ring.Each(len(sources), func(i int) {
		if ctx.Err() == nil {
			sources[i].Submission(func(team submission.Team) { loaded[i] = loadTeam(ctx, ring, team) })
			progress()
		}
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	roster := newRoster(ring)
	var valid []candidate
	var problems []error
	var skipped []string
	for i, source := range sources {
		for _, c := range loaded[i] {
			switch folder, isSkipped := errors.AsType[skippedFolder](c.problem); {
			case c.halt != nil:
				return nil, c.halt
			case c.problem == nil:
				valid = append(valid, c)
			case isSkipped:
				skipped = append(skipped, string(folder))
			case source.Optional:
				roster.leaveOut(c.problem.Error())
			default:
				problems = append(problems, c.problem)
			}
		}
	}
	if skipped != nil {
		roster.leaveOut("folders among loose bots (" + strings.Join(skipped, ", ") + "), which play only if you name them too")
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	if err := checkFieldSize(len(valid), "bot"); err != nil {
		return nil, errors.New(strings.Join(append([]string{err.Error()}, roster.leftOutWarnings()...), "\n"))
	}

	tellApart(valid)
	contest := rounds{arena: ring}
	for _, c := range valid {
		roster.Entrants = append(roster.Entrants, Entrant{Name: c.name, File: c.file, Hash: c.bot.Hash})
		contest.bots = append(contest.bots, c.bot)
	}
	roster.contest = contest
	return roster, nil
}

// leaveOut keeps the start of a problem, so that compilers' errors do not bury the ratings.
func (r *Roster) leaveOut(problem string) {
	const mostLines = 2
	lines := strings.Split(text.Printable(problem), "\n")
	r.LeftOut = append(r.LeftOut, strings.Join(lines[:min(len(lines), mostLines)], "\n"))
}

func checkFieldSize(entrants int, noun string) error {
	switch {
	case entrants < 2:
		return fmt.Errorf("a league needs at least 2 %ss, and has %d: name more, or a folder of them", noun, entrants)
	case entrants > maxEntrants:
		return fmt.Errorf("a league holds at most %d %ss, not %d: split them into divisions", maxEntrants, noun, entrants)
	}
	return nil
}

func loadTeam(ctx context.Context, ring *arena.Arena, team submission.Team) (candidates []candidate) {
	if _, isSkipped := errors.AsType[skippedFolder](team.Problem); isSkipped {
		return []candidate{{problem: team.Problem}}
	}
	if team.Problem == nil && len(team.Bots) == 0 {
		team.Problem = fmt.Errorf("%s holds no .wasm module or source file", team.Source)
	}
	if team.Problem != nil {
		return []candidate{{problem: errors.New(team.Word(team.Problem)), halt: team.Halt(team.Problem)}}
	}
	for _, files := range team.Bots {
		c := candidate{master: team.Name, file: text.Printable(team.Word(errors.New(files.Path)))}
		err := files.Problem
		if err == nil {
			c.bot, err = ring.LoadEntry(ctx, files.Path)
		}
		if err == nil {
			c.bot.Name = cmp.Or(files.Name, c.bot.Name)
			c.name, err = ring.Audition(ctx, c.bot)
		}
		if err != nil {
			c.problem, c.halt = errors.New(team.Word(err)), team.Halt(err)
		}
		candidates = append(candidates, c)
	}
	return candidates
}
