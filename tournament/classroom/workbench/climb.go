package workbench

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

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
		return nil, web.Refuse(http.StatusUnprocessableEntity, "The ladder needs a program that builds and starts.")
	}
	answer := climb{Rungs: make([]rung, len(results)), Score: marks.Score(results)}
	for i, result := range results {
		answer.Rungs[i] = rung{ID: d.Bench.Ladder.Rungs[i].Main, Name: d.Bench.Ladder.Names[i], Wins: result.Wins, Matches: result.Matches}
		if result.LossSeed != 0 {
			answer.Rungs[i].Loss = strconv.FormatUint(result.LossSeed, 10)
		}
	}
	return answer, err
}
