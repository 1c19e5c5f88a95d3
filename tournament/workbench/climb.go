package workbench

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/endpoint"
	"github.com/gladcode-arena/gladcode/tournament/ladder"
)

// Climb plays a source against every rung, in the background. If the program is
// invalid, the error is a [diagnostic.List].
func (b *Bench) Climb(ctx context.Context, owner string, source arena.Source) ([]ladder.Result, error) {
	return b.climbInTurns(ctx, owner, source, withinLimit)
}

// Mark is Climb with no time limit, so that what it gives never depends on the machine.
func (b *Bench) Mark(ctx context.Context, owner string, source arena.Source) ([]ladder.Result, error) {
	return b.climbInTurns(ctx, owner, source, func(ctx context.Context, job job) error { return job(ctx) })
}

func (b *Bench) climbInTurns(ctx context.Context, owner string, source arena.Source, run func(context.Context, job) error) (results []ladder.Result, err error) {
	turn := func(ctx context.Context) (err error) {
		results, err = b.climbAWhile(ctx, source)
		return err
	}
	for err == nil && len(results) < len(b.Ladder.Rungs) {
		err = b.Queue.Do(ctx, owner, Background, func() error { return run(ctx, turn) })
	}
	return results, err
}

// climbAWhile goes up the ladder until it has had its share of time. It loads the program
// anew, so that a whole class's are not held in memory while they wait for their turns.
func (b *Bench) climbAWhile(ctx context.Context, source arena.Source) (results []ladder.Result, err error) {
	program, err := b.admit(ctx, source)
	if err != nil {
		return nil, err
	} else if !program.Valid() {
		return nil, program.Err()
	}
	for began := time.Now(); len(results) < len(b.Ladder.Rungs) && time.Since(began) < overrunAfter; {
		result, err := b.playRung(ctx, program, len(results))
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

type rungKey struct {
	identity string
	rung     int
}

// playRung plays a program once, however many pages ask.
func (b *Bench) playRung(ctx context.Context, program *arena.Program, rung int) (ladder.Result, error) {
	key := rungKey{program.Identity(), rung}
	if result, kept := b.played.Get(key); kept {
		return result, nil
	}
	result, err := b.Ladder.Play(ctx, program, rung)
	if err == nil {
		b.played.Add(key, result)
	}
	return result, err
}

// climb is the page's account of the ladder.
type climb struct {
	Rungs []rung `json:"rungs"`
	Score int    `json:"score"`
}

type rung struct {
	// ID is that of the Rival.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Wins    int    `json:"wins"`
	Matches int    `json:"matches"`
	// Loss is the seed of a match that was not won.
	Loss string `json:"loss,omitempty"`
}

// typed is a request that has only a source.
type typed struct {
	Text string `json:"text"`
}

func (d *Desk) readTyped(r *http.Request) (arena.Source, error) {
	asked, err := readWithText(d, r, func(t *typed) *string { return &t.Text })
	return d.sourceWith(asked.Text), err
}

func (d *Desk) climb(r *http.Request) (any, error) {
	source, err := d.readTyped(r)
	if err != nil {
		return nil, err
	}
	results, err := d.Bench.Climb(r.Context(), d.Owner, source)
	if errors.As(err, new(diagnostic.List)) {
		return nil, endpoint.Refuse(http.StatusUnprocessableEntity, "The ladder needs a program that builds and starts.")
	}
	answer := climb{Rungs: make([]rung, len(results)), Score: ladder.Score(results)}
	for i, result := range results {
		answer.Rungs[i] = rung{ID: d.Bench.Ladder.Rungs[i].Main, Name: d.Bench.Ladder.Names[i], Wins: result.Wins, Matches: result.Matches}
		if result.LossSeed != 0 {
			answer.Rungs[i].Loss = strconv.FormatUint(result.LossSeed, 10)
		}
	}
	return answer, err
}
