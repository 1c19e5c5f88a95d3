package workbench

import (
	"context"
	"net/http"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/trial"
)

// checkWanted is a source. With the id of a Drill it is checked in that drill's round of the Seed,
// since a program that is right for a drill may go wrong in an ordinary fight.
type checkWanted struct {
	Text  string `json:"text"`
	Drill string `json:"drill"`
	Seed  string `json:"seed"`
}

// check answers with what gladcode check finds, such as an index out of range.
func (d *Desk) check(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(c *checkWanted) *string { return &c.Text })
	if err != nil {
		return nil, err
	}
	var found diagnostic.List
	err = d.Bench.do(r.Context(), d.Owner, Background, func(ctx context.Context) error {
		if asked.Drill != "" {
			fight, diagnostics, err := d.lineUp(ctx, bout{Text: asked.Text, Rivals: []string{asked.Drill}, Seed: asked.Seed})
			if err == nil && diagnostics.Err() == nil {
				found, err = trial.FindingsIn(ctx, fight.arena, fight.Fight)
			}
			return err
		}
		program, err := d.Bench.admit(ctx, d.sourceWith(asked.Text))
		if err != nil || !program.Valid() {
			return err
		}
		reports, err := trial.Run(ctx, d.Bench.Arena, d.Seed, []*arena.Program{program})
		if err == nil {
			found = slices.Concat(reports[0].Problem, reports[0].Findings)
		}
		return err
	})
	return findingsOf(found), err
}
