// Package marks marks programs by their duels against fixed rivals, the rungs, on
// fixed seeds. So a mark depends on the program alone, and is the same on any machine.
package marks

import (
	"cmp"
	"context"
	"errors"
	"path"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

const (
	// DefaultMatches is how many duels a program has with each rung.
	DefaultMatches = 20
	// MaxMatches bounds that.
	MaxMatches = 100_000
)

// Ladder is a list of rungs in an arena. It is safe for concurrent use.
type Ladder struct {
	// Rungs runs from the easiest up, and Names tells them apart.
	Rungs []*arena.Program
	Names []string
	// Matches is how many duels a program has with each rung. Their seeds are 1, 2, 3 and so on.
	Matches int

	arena *arena.Arena
}

// New returns a ladder of valid programs, with the default number of matches.
func New(a *arena.Arena, rungs []*arena.Program) *Ladder {
	var names, stems []string
	for _, rung := range rungs {
		names, stems = append(names, rung.Name), append(stems, userfile.Stem(rung.Main))
	}
	return &Ladder{Rungs: rungs, Names: text.Distinct(names, stems), Matches: DefaultMatches, arena: a}
}

// Open returns the built-in ladder of the arena's game. A game that has none gets its
// samples. Each rung's File is where gladcode init writes it.
func Open(ctx context.Context, a *arena.Arena) (*Ladder, error) {
	modules := glads.Ladder(a.Game)
	if len(modules) == 0 {
		modules = glads.Modules(a.Game)
	}
	var sources []arena.Source
	for _, module := range modules {
		sources = append(sources, arena.Source{Files: glads.Files, Main: module, Folder: "glads", File: path.Join("glads", module)})
	}
	rungs, err := a.Admit(ctx, sources, arena.Admission{})
	if err = cmp.Or(err, arena.Problems(rungs)); err != nil {
		return nil, err
	}
	return New(a, rungs), nil
}

// Result is how a program fared against one rung.
type Result struct {
	// Wins counts first places that were not shared.
	Wins    int `json:"wins"`
	Matches int `json:"matches"`
	// LossSeed is that of the first loss, or else of the first draw, or else 0. A fight
	// of the program and then the rung plays it again.
	LossSeed uint64 `json:"loss_seed,omitempty"`
	// Forfeits counts the matches that the program forfeited. The first had ForfeitSeed and ForfeitCause.
	Forfeits     int    `json:"forfeits,omitempty"`
	ForfeitSeed  uint64 `json:"forfeit_seed,omitempty"`
	ForfeitCause string `json:"forfeit_cause,omitempty"`

	// onlyDrew says that LossSeed is a draw's.
	onlyDrew bool
}

// Beaten reports whether the program won most of the matches.
func (r Result) Beaten() bool { return 2*r.Wins > r.Matches }

// Score returns the percentage of all the matches that were won, rounded down.
func Score(results []Result) int {
	wins, matches := 0, 0
	for _, r := range results {
		wins, matches = wins+r.Wins, matches+r.Matches
	}
	return 100 * wins / max(matches, 1)
}

// Next returns the index of the lowest rung that is not beaten, or their number if all are.
func Next(results []Result) int {
	for rung, r := range results {
		if !r.Beaten() {
			return rung
		}
	}
	return len(results)
}

// Play plays a valid program against one rung, on the calling goroutine. The error is the context's.
func (l *Ladder) Play(ctx context.Context, program *arena.Program, rung int) (result Result, err error) {
	for err == nil && result.Matches < l.Matches {
		result, err = l.PlayNext(ctx, program, rung, result)
	}
	return result, err
}

// PlayNext returns a result with one more match, for a caller that plays a rung bit by bit.
// The zero Result begins it.
func (l *Ladder) PlayNext(ctx context.Context, program *arena.Program, rung int, result Result) (Result, error) {
	result.Matches++
	seed := uint64(result.Matches)
	end, err := l.duel(ctx, seed, program, l.Rungs[rung])
	switch {
	case err != nil:
		return Result{}, err
	case end.won:
		result.Wins++
	case result.LossSeed == 0, end.lost && result.onlyDrew:
		result.LossSeed, result.onlyDrew = seed, !end.lost
	}
	if end.forfeit != "" {
		result.Forfeits++
		result.ForfeitSeed, result.ForfeitCause = cmp.Or(result.ForfeitSeed, seed), cmp.Or(result.ForfeitCause, end.forfeit)
	}
	return result, nil
}

// Left counts the matches that a program with these results has yet to play.
func (l *Ladder) Left(results []Result) int {
	left := l.Matches * len(l.Rungs)
	for _, r := range results {
		left -= r.Matches
	}
	return left
}

// duelEnd is how a duel ended for the program. In a draw it has neither won nor lost.
type duelEnd struct {
	won, lost bool
	// forfeit is the cause, if it forfeited.
	forfeit string
}

func (l *Ladder) duel(ctx context.Context, seed uint64, program, rung *arena.Program) (duelEnd, error) {
	outcome, err := l.arena.Fight(ctx, arena.Fight{Seed: seed, Programs: []*arena.Program{program, rung}})
	if failures, ok := errors.AsType[arena.SetupError](err); ok {
		return duelEnd{won: failures[0] == nil, lost: failures[1] == nil, forfeit: arena.Cause(failures[0])}, ctx.Err()
	} else if err != nil {
		return duelEnd{}, err
	}
	own, rival := outcome.Seats[0], outcome.Seats[1]
	end := duelEnd{won: own.Place < rival.Place, lost: own.Place > rival.Place}
	if own.Fault != nil {
		end.forfeit = own.Fault.Cause
	}
	return end, nil
}
