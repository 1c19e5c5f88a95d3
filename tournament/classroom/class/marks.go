package class

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// marking says how far the marks have come. They are whole when nobody is waited for.
type marking struct {
	Waiting []waitedFor `json:"waiting"`
	// CSV is what gladcode ladder gives for the teams, with a row for each student who has none.
	// A master who is waited for has no figures in it.
	CSV string `json:"csv"`
	// Error says why the marks stopped.
	Error message.Message `json:"error,omitzero"`
}

type waitedFor struct {
	Name        string `json:"name"`
	MatchesLeft int    `json:"matchesLeft"`
}

const markingToldEvery = time.Second

// field is an assignment's hand-ins, admitted. Sheet has the marks that are kept, or else those that are known so far.
type field struct {
	*assignment
	bench   *workbench.Bench
	ladder  *marks.Ladder
	masters []tournament.Master
	sheet   *marks.Sheet
}

func (c *Class) fieldOf(v visit) (field, error) {
	a, err := c.askedAssignment(v)
	if err != nil {
		return field{}, err
	}
	if fault := a.fault(); !fault.IsZero() {
		return field{}, web.Refuse(http.StatusConflict, fault)
	}
	f := field{assignment: a}
	if f.bench, err = c.benchOf(a); err != nil {
		return f, err
	}
	return inTeachersTurn(c, v, func(ctx context.Context) (_ field, err error) {
		if a.isKept() {
			f.sheet, err = closing.Sheet(ctx, f.bench.Ladder, a.closings(), c.store.namesByID())
			return f, err
		}
		teams, err := submission.List(a.teamsDir)
		if err != nil {
			return f, err
		}
		if f.masters, err = tournament.Admit(ctx, f.bench.Arena, teams.Submissions, tournament.Admission{}); err == nil {
			f.ladder = f.bench.Ladder.KnowingModules(ctx, f.masters)
			f.sheet = f.bench.Runner.SheetSoFar(f.ladder, f.masters)
		}
		return f, err
	})
}

// marks tells of the marking until it is done. No clock may cut a slow program short, or its mark
// would depend on the machine; so the teacher sees who is left, and can take the others' marks.
func (c *Class) marks(v visit) (any, error) {
	f, err := c.fieldOf(v)
	language := message.Language(v.URL.Query().Get("lang"))
	return web.Stream(func(send func(any)) {
		if f.isKept() {
			send(c.markingOf(f.sheet, language))
			return
		}
		done := make(chan marking)
		go func() {
			sheet, err := f.bench.Runner.Sheet(v.Context(), f.ladder, f.masters, f.bench.InBackground, nil)
			if err != nil {
				done <- marking{Error: message.Of(err)}
				return
			}
			done <- c.markingOf(sheet, language)
		}()
		for {
			select {
			case <-time.After(markingToldEvery):
				send(c.markingOf(f.bench.Runner.SheetSoFar(f.ladder, f.masters), language))
			case last := <-done:
				send(last)
				return
			}
		}
	}), err
}

func (c *Class) markingOf(sheet *marks.Sheet, language message.Language) marking {
	waiting := []waitedFor{}
	for _, row := range sheet.Rows {
		if row.MatchesLeft > 0 {
			waiting = append(waiting, waitedFor{row.Master, row.MatchesLeft})
		}
	}
	for _, student := range c.store.members() {
		if !slices.ContainsFunc(sheet.Rows, func(row marks.Row) bool { return row.Master == student.Name }) {
			sheet.Add(student.Name, "", marks.Mark{}, nothingHandedIn.With())
		}
	}
	var csv strings.Builder
	_ = sheet.WriteCSVIn(language, &csv) // a Builder takes everything
	return marking{Waiting: waiting, CSV: csv.String()}
}

// copies answers with the page of an assignment's alike programs, side by side.
func (c *Class) copies(v visit) (any, error) {
	f, err := c.fieldOf(v)
	if err != nil {
		return nil, err
	}
	page, err := f.sheet.Copies.HTML()
	return web.Content{Type: "text/html; charset=utf-8", Bytes: page}, err
}
