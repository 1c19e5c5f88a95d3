package workbench

import (
	"context"
	"fmt"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

// Climb plays a source against every rung, in the background, for a person who waits:
// it gives up once its turns have taken a minute. If the program is invalid, the error
// is a diagnostic.List.
func (b *Bench) Climb(ctx context.Context, owner string, source arena.Source) (results []marks.Result, err error) {
	var spent time.Duration
	turn := func(ctx context.Context) (err error) {
		began := time.Now()
		results, err = b.loadAndPlay(ctx, source)
		spent += time.Since(began)
		return err
	}
	for err == nil && b.Ladder.Left(results) > 0 {
		err = b.Queue.Do(ctx, owner, Background, func() error { return within(ctx, longestJob-spent, turn) })
	}
	return results, err
}

// ClimbAWhile takes one turn of a climb that has no time limit, and returns the results so far.
func (b *Bench) ClimbAWhile(ctx context.Context, owner string, source arena.Source) (results []marks.Result, err error) {
	err = b.Queue.Do(ctx, owner, Background, func() error {
		results, err = b.loadAndPlay(ctx, source)
		return err
	})
	return results, err
}

// loadAndPlay loads the program anew for each turn, so that a whole class's are not held in memory while they wait.
func (b *Bench) loadAndPlay(ctx context.Context, source arena.Source) ([]marks.Result, error) {
	program, err := b.admit(ctx, source)
	if err != nil {
		return nil, err
	} else if !program.Valid() {
		return nil, program.Err()
	}
	err = b.playAWhile(ctx, program, 0, len(b.Ladder.Rungs))
	return b.SoFar(program), err
}

// Finish plays all the matches that a valid program has left, with no time limit. One that
// needs more than a turn plays its rungs side by side, to use every core.
func (b *Bench) Finish(ctx context.Context, program *arena.Program) error {
	turn := func(ctx context.Context, from, to int) error {
		owner := fmt.Sprint(program.Identity(), from, to)
		return b.Queue.Do(ctx, owner, Background, func() error { return b.playAWhile(ctx, program, from, to) })
	}
	if b.Ladder.Left(b.SoFar(program)) == 0 {
		return nil
	}
	if err := turn(ctx, 0, len(b.Ladder.Rungs)); err != nil {
		return err
	}
	rungs, ctx := errgroup.WithContext(ctx)
	for rung := range b.Ladder.Rungs {
		rungs.Go(func() (err error) {
			for err == nil && b.played.of(program, rung).Matches < b.Ladder.Matches {
				err = turn(ctx, rung, rung+1)
			}
			return err
		})
	}
	return rungs.Wait()
}

// SoFar returns a valid program's result on each rung, of the matches that it has played at this bench.
func (b *Bench) SoFar(program *arena.Program) []marks.Result {
	results := make([]marks.Result, len(b.Ladder.Rungs))
	for rung := range results {
		results[rung] = b.played.of(program, rung)
	}
	return results
}

// playAWhile goes on with the rungs in [from, to) until it has had its share of time.
// Each match is kept as it ends, so the clock decides when it is played, and nothing else.
func (b *Bench) playAWhile(ctx context.Context, program *arena.Program, from, to int) error {
	for rung, began := from, time.Now(); rung < to && time.Since(began) < overrunAfter; {
		result := b.played.of(program, rung)
		if result.Matches == b.Ladder.Matches {
			rung++
			continue
		}
		result, err := b.Ladder.PlayNext(ctx, program, rung, result)
		if err != nil {
			return err
		}
		b.played.keep(program, rung, result)
	}
	return nil
}

// rungResults keeps how programs have fared, so that each plays once however many pages ask.
type rungResults struct {
	keeping sync.Mutex
	byKey   *lru.Cache[rungKey, marks.Result]
}

type rungKey struct {
	identity string
	rung     int
}

func newRungResults() *rungResults {
	const most = 1 << 16                             // enough for every program of the largest class
	byKey, _ := lru.New[rungKey, marks.Result](most) // only a size below 1 fails
	return &rungResults{byKey: byKey}
}

func (r *rungResults) of(program *arena.Program, rung int) marks.Result {
	result, _ := r.byKey.Get(rungKey{program.Identity(), rung})
	return result
}

// keep passes over a result that another job has got ahead of.
func (r *rungResults) keep(program *arena.Program, rung int, result marks.Result) {
	r.keeping.Lock()
	defer r.keeping.Unlock()
	if result.Matches > r.of(program, rung).Matches {
		r.byKey.Add(rungKey{program.Identity(), rung}, result)
	}
}
