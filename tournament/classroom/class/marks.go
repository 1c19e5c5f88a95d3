package class

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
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
	Error message.Message `json:"error,omitzero"`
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
	language := message.Language(v.URL.Query().Get("lang"))
	return web.Stream(func(send func(any)) {
		done := make(chan marking)
		go func() {
			sheet, err := c.bench.Runner.Sheet(v.Context(), c.bench.Ladder, masters, c.bench.InBackground, nil)
			if err != nil {
				done <- marking{Error: message.Of(err)}
				return
			}
			done <- c.markingOf(sheet, language)
		}()
		for {
			select {
			case <-time.After(markingToldEvery):
				send(c.markingOf(c.bench.Runner.SheetSoFar(c.bench.Ladder, masters), language))
			case last := <-done:
				send(last)
				return
			}
		}
	}), err
}

var nothingHandedIn = message.New("nothing is handed in", "nada foi entregue")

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
