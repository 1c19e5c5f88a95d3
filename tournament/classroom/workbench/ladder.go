package workbench

import (
	"cmp"
	"context"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// ladderMark is the page's account of the ladder.
type ladderMark struct {
	Rungs []rung `json:"rungs"`
	Score int    `json:"score"`
	// Problem says why there are no rungs and no score.
	Problem message.Message `json:"problem,omitzero"`
}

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

// playLadder marks a source on the bench's ladder, or on a drill alone.
func (d *Desk) playLadder(ctx context.Context, asked soloWanted) (any, error) {
	ladder, ifInvalid, turn := d.Bench.Ladder, needsAProgram, d.Bench.InBackground(d.Owner)
	if asked.Drill != "" {
		found, err := d.findRivals([]string{asked.Drill})
		if err != nil || found[0].Drill == nil {
			return nil, cmp.Or[error](err, errNoRival)
		}
		var opened *drill.Drill
		if err := turn(ctx, func() (err error) {
			opened, err = found[0].Drill(ctx)
			return err
		}); err != nil {
			return ladderMark{Problem: message.Of(err)}, ctx.Err()
		}
		ladder, ifInvalid = marks.Of(d.Bench.Arena, []marks.Rung{{Drill: opened}}), drillNeedsAProgram
		ladder.Allowance = d.Bench.Ladder.Allowance
	}
	var program *arena.Program
	if err := turn(ctx, func() (err error) {
		program, err = d.admit(ctx, asked.Text)
		return err
	}); err != nil {
		return nil, err
	} else if !program.Valid() {
		return ladderMark{Problem: ifInvalid.With()}, nil
	}
	mark, err := d.Bench.Runner.Mark(ctx, ladder, program, turn)
	if err != nil || mark.Score() == nil {
		return ladderMark{Problem: mark.Remark()}, err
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
