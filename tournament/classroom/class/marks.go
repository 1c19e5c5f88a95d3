package class

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// marking says how far the marks have come. They are whole when nobody is waited for.
type marking struct {
	Waiting []waitedFor `json:"waiting"`
	// CSV is what gladcode ladder gives for the teams, with a row for each student who has none.
	// A master who is waited for has no figures in it.
	CSV string `json:"csv"`
	// Error says why the marks stopped.
	Error string `json:"error,omitempty"`
}

type waitedFor struct {
	Name        string `json:"name"`
	MatchesLeft int    `json:"matchesLeft"`
}

const markingToldEvery = time.Second

// marks tells of the marking until it is done. No clock may cut a slow program short, or its mark
// would depend on the machine; so the teacher sees who is left, and can take the others' marks.
func (c *Class) marks(v visit) (any, error) {
	masters, err := inTeachersTurn(c, v, func(ctx context.Context) ([]tournament.Master, error) {
		teams, err := submission.List(filepath.Join(c.Dir, teamsDir))
		if err != nil {
			return nil, err
		}
		return tournament.Admit(ctx, c.Arena, teams.Submissions, tournament.Admission{})
	})
	return web.Stream(func(send func(any)) {
		done := make(chan error)
		go func() { done <- c.finishLadder(v.Context(), masters) }()
		for {
			select {
			case <-time.After(markingToldEvery):
				send(c.markingOf(masters))
			case err := <-done:
				if err != nil {
					send(marking{Error: err.Error()})
				} else {
					send(c.markingOf(masters))
				}
				return
			}
		}
	}), err
}

// finishLadder has little to do as a rule: the programs have played already, for the teacher's page and their authors'.
func (c *Class) finishLadder(ctx context.Context, masters []tournament.Master) error {
	group, ctx := errgroup.WithContext(ctx)
	begun := map[string]bool{}
	for _, master := range masters {
		for _, program := range master.Programs {
			if program.Valid() && !begun[program.Identity()] {
				begun[program.Identity()] = true
				group.Go(func() error { return c.bench.Finish(ctx, program) })
			}
		}
	}
	return group.Wait()
}

func (c *Class) markingOf(masters []tournament.Master) marking {
	results, left := map[string][]marks.Result{}, make([]int, len(masters))
	for i, master := range masters {
		for _, program := range master.Programs {
			if program.Valid() {
				results[program.Identity()] = c.bench.SoFar(program)
				left[i] += c.bench.Ladder.Left(results[program.Identity()])
			}
		}
	}
	sheet, waiting := c.bench.Ladder.SheetOf(masters, results), []waitedFor{}
	for i := range sheet.Rows {
		if row := &sheet.Rows[i]; left[i] > 0 {
			row.Unfinished, row.Problem = true, "no mark yet: "+wording.Count(left[i], "duel")+" to play"
			waiting = append(waiting, waitedFor{row.Master, left[i]})
		}
	}
	for _, student := range c.store.members() {
		if !slices.ContainsFunc(sheet.Rows, func(row marks.Row) bool { return row.Master == student.Name }) {
			sheet.Add(student.Name, "", nil, "nothing is handed in")
		}
	}
	var csv strings.Builder
	_ = sheet.WriteCSV(&csv) // a Builder takes everything
	return marking{Waiting: waiting, CSV: csv.String()}
}
