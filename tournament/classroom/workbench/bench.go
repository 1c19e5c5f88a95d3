// Package workbench serves the page on which a student edits a program, sees it
// fight, and steps through what each line did.
//
// It keeps nothing of a round. Each request carries the source and the seed, and
// the round is played again, exactly, for whatever the page wants to know.
package workbench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Bench is what all desks share: the arena, the built-in rivals, and the queue for the cores.
type Bench struct {
	Arena  *arena.Arena
	Ladder *marks.Ladder
	Runner *marks.Runner
	Queue  *Queue

	rivals []Rival
	// ownRungs says that the ladder is an assignment's own, not the game's: see Against.
	ownRungs bool
}

// NewBench readies the ladder, the samples and the legends of the arena's game.
func NewBench(ctx context.Context, a *arena.Arena) (*Bench, error) {
	if err := a.CheckSeats(2); err != nil {
		return nil, err
	}
	rungs, err := marks.Open(ctx, a)
	if err != nil {
		return nil, err
	}
	b := &Bench{Arena: a, Ladder: rungs, Runner: marks.NewRunner(), Queue: NewQueue(a.Workers)}
	for i, module := range glads.Ladder(a.Game) {
		b.rivals = append(b.rivals, builtInRival(Rungs, module, fmt.Sprint(i+1, " ", rungs.Rungs[i].Name)))
	}
	for _, module := range glads.Modules(a.Game) {
		b.rivals = append(b.rivals, builtInRival(Samples, module, userfile.Stem(module)))
	}
	for _, module := range glads.Legends(a.Game) {
		b.rivals = append(b.rivals, builtInRival(Legends, module, userfile.Stem(module)))
	}
	return b, nil
}

// longestJob ends a job that no person would still be waiting for. It never changes a result.
const longestJob = time.Minute

var errTooSlow = web.Refuse(http.StatusUnprocessableEntity, tookTooLong.With())

// do runs a job in its owner's turn.
func (b *Bench) do(ctx context.Context, owner string, priority Priority, job func(context.Context) error) error {
	return b.Queue.Do(ctx, owner, priority, func() error {
		limited, cancel := context.WithTimeout(ctx, longestJob)
		defer cancel()
		err := job(limited)
		if errors.Is(err, context.DeadlineExceeded) {
			return errTooSlow
		}
		return err
	})
}

// InBackground gives a runner its owner's turns, behind the jobs that people wait for.
func (b *Bench) InBackground(owner string) marks.Turn {
	return func(ctx context.Context, job func() error) error { return b.Queue.Do(ctx, owner, Background, job) }
}
