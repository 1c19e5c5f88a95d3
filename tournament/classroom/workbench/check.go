package workbench

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/trial"
)

// soloWanted is a source to check or to mark, and perhaps the id of a drill to do that in.
type soloWanted struct {
	Text  string `json:"text"`
	Drill string `json:"drill"`
	// Seed is that of the drill's round, for a check.
	Seed string `json:"seed"`
}

// check answers with what gladcode check finds, such as an index out of range. It plays the
// drill if there is one, since a program that is right for that may go wrong in an ordinary fight.
func (d *Desk) check(ctx context.Context, asked soloWanted) (any, error) {
	if asked.Drill != "" {
		fight, diagnostics, err := d.lineUp(ctx, bout{Text: asked.Text, Rivals: []string{asked.Drill}, Seed: asked.Seed})
		if err != nil || diagnostics.Err() != nil {
			return []finding{}, err
		}
		found, err := trial.FindingsIn(ctx, fight.arena, fight.Fight)
		return findingsOf(found), err
	}
	program, err := d.admit(ctx, asked.Text)
	if err != nil || !program.Valid() {
		return []finding{}, err
	}
	reports, err := trial.Run(ctx, d.Bench.Arena, d.Seed, []*arena.Program{program})
	if err != nil {
		return nil, err
	}
	return findingsOf(slices.Concat(reports[0].Problem, reports[0].Findings)), nil
}
