package workbench

import (
	"context"
	"net/http"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/trial"
)

// check answers with what gladcode check finds, such as an index out of range.
func (d *Desk) check(r *http.Request) (any, error) {
	source, err := d.readTyped(r)
	if err != nil {
		return nil, err
	}
	var found diagnostic.List
	err = d.Bench.do(r.Context(), d.Owner, Background, func(ctx context.Context) error {
		program, err := d.Bench.admit(ctx, source)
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
