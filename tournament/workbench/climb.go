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
	c := &climber{bench: b, source: source}
	for len(c.results) < len(b.Ladder.Rungs) {
		if err := b.do(ctx, owner, Background, c.takeTurn); err != nil {
			return nil, err
		}
	}
	return c.results, nil
}

// climber is a program on its way up the ladder.
type climber struct {
	bench   *Bench
	source  arena.Source
	program *arena.Program
	results []ladder.Result
}

// takeTurn plays rungs until the job has had its share of time. Most programs need
// one turn, and so are never held in memory while a whole class waits.
func (c *climber) takeTurn(ctx context.Context) error {
	if c.program == nil {
		program, err := c.bench.admit(ctx, c.source)
		if err != nil {
			return err
		} else if !program.Valid() {
			return program.Err()
		}
		c.program = program
	}
	for began := time.Now(); len(c.results) < len(c.bench.Ladder.Rungs) && time.Since(began) < overrunAfter; {
		end := c.bench.playRung(ctx, c.program, len(c.results))
		if end.err != nil {
			return end.err
		}
		c.results = append(c.results, end.result)
	}
	return nil
}

type rungKey struct {
	identity string
	rung     int
}

type rungEnd struct {
	result ladder.Result
	err    error
}

// playRung plays each program once, however many pages ask. One that ran out of time is not tried again.
func (b *Bench) playRung(ctx context.Context, program *arena.Program, rung int) rungEnd {
	key := rungKey{program.Identity(), rung}
	end, kept := b.played.Get(key)
	if kept {
		return end
	}
	end.result, end.err = b.Ladder.Play(ctx, program, rung)
	if !errors.Is(end.err, context.Canceled) {
		b.played.Add(key, end)
	}
	return end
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
