package workbench

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// ladderMark is the page's account of the ladder.
type ladderMark struct {
	Rungs []rung `json:"rungs"`
	Score int    `json:"score"`
	// Problem says why there are no rungs and no score.
	Problem message.Message `json:"problem,omitzero"`
}

var (
	needsAProgram      = message.New("The ladder needs a program that builds and starts.", "A escada precisa de um programa que compile e inicie.")
	drillNeedsAProgram = message.New("The drill needs a program that builds and starts.", "O treino precisa de um programa que compile e inicie.")
)

type rung struct {
	// ID is that of the Rival.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Wins    int    `json:"wins"`
	Matches int    `json:"matches"`
	Beaten  bool   `json:"beaten"`
	// Loss is the seed of a match that was not won.
	Loss string `json:"loss,omitempty"`
	// Miss says what went wrong on that seed, in a drill.
	Miss message.Message `json:"miss,omitzero"`
	// Next is the address to go on to from a drill of the course that is passed.
	Next string `json:"next,omitempty"`
}

// markWanted is a source, and the id of a drill to mark it on in place of the ladder.
type markWanted struct {
	Text  string `json:"text"`
	Drill string `json:"drill"`
}

func (d *Desk) playLadder(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(m *markWanted) *string { return &m.Text })
	if err != nil {
		return nil, err
	}
	ladder, err := d.ladderOf(r.Context(), asked.Drill)
	if wrong, ok := errors.AsType[wrongDrill](err); ok {
		return ladderMark{Problem: wrong.Message}, nil
	} else if err != nil {
		return nil, err
	}
	mark, err := d.Bench.markOn(r.Context(), ladder, d.Owner, d.sourceWith(asked.Text))
	switch {
	case errors.As(err, new(diagnostic.List)) && asked.Drill != "":
		return ladderMark{Problem: drillNeedsAProgram.With()}, nil
	case errors.As(err, new(diagnostic.List)):
		return ladderMark{Problem: needsAProgram.With()}, nil
	case err != nil:
		return nil, err
	case mark.Score() == nil:
		return ladderMark{Problem: mark.Remark()}, nil
	}
	answer := ladderMark{Score: *mark.Score()}
	for i, result := range mark.Results {
		played := ladder.Rungs[i]
		shown := rung{ID: asked.Drill, Name: played.Name, Wins: result.Wins, Matches: result.Matches, Beaten: result.Beaten(), Miss: result.Miss}
		if d.Bench.ownRungs && asked.Drill == "" {
			shown.ID = ownRungID(i)
		} else if played.Rival != nil {
			shown.ID = played.Rival.Main
		}
		if result.Wins < result.Matches {
			shown.Loss = strconv.FormatUint(result.LossSeed, 10)
		}
		if shown.Beaten && asked.Drill != "" && d.Passed != nil {
			shown.Next = d.Passed()
		}
		answer.Rungs = append(answer.Rungs, shown)
	}
	return answer, nil
}
