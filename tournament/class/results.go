package class

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/endpoint"
	"github.com/gladcode-arena/gladcode/tournament/ladder"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/workbench"
)

// inTeachersTurn runs a job on the whole class. The teacher has one at a time, with no time limit.
func inTeachersTurn[Answer any](c *Class, v visit, job func(context.Context) (Answer, error)) (answer Answer, err error) {
	err = c.bench.Queue.Do(v.Context(), "the teacher", workbench.Foreground, func() error {
		answer, err = job(v.Context())
		return err
	})
	return answer, err
}

// marks answers with what gladcode ladder gives for the teams, and a row for each student who has none.
func (c *Class) marks(v visit) (any, error) {
	masters, err := inTeachersTurn(c, v, func(ctx context.Context) ([]tournament.Master, error) {
		teams, err := submission.List(filepath.Join(c.Dir, teamsDir))
		if err != nil {
			return nil, err
		}
		return tournament.Admit(ctx, c.Arena, teams.Submissions, tournament.Admission{})
	})
	if err != nil {
		return nil, err
	}
	results, err := c.climbAll(v.Context(), masters)
	if err != nil {
		return nil, err
	}
	sheet := c.bench.Ladder.SheetOf(masters, results)
	for _, student := range c.store.members() {
		if !slices.ContainsFunc(sheet.Rows, func(row ladder.Row) bool { return row.Master == student.Name }) {
			sheet.Add(student.Name, "", nil, "nothing is handed in")
		}
	}
	var csv bytes.Buffer
	err = sheet.WriteCSV(&csv)
	return endpoint.Download{Name: "marks.csv", Content: csv.Bytes()}, err
}

// climbAll returns the results of the valid programs by Identity. Most were played already, for their authors' pages.
func (c *Class) climbAll(ctx context.Context, masters []tournament.Master) (map[string][]ladder.Result, error) {
	results := map[string][]ladder.Result{}
	var adding sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	for _, master := range masters {
		for _, program := range master.Programs {
			if !program.Valid() {
				continue
			}
			group.Go(func() error {
				own, err := c.bench.Mark(ctx, master.Path, program.Source)
				adding.Lock()
				defer adding.Unlock()
				results[program.Identity()] = own
				return err
			})
		}
	}
	return results, group.Wait()
}

// cup tells who played, and keeps the result for the show.
type cup struct {
	Masters int      `json:"masters"`
	LeftOut []string `json:"leftOut"`
}

var errTooFewTeams = endpoint.Refuse(http.StatusConflict, "A cup needs 2 students who have handed in a program that plays.")

// playCup does what gladcode run does with the class's config.
func (c *Class) playCup(v visit) (any, error) {
	return inTeachersTurn(c, v, func(ctx context.Context) (any, error) {
		field, err := c.assemble(ctx)
		if err != nil {
			return nil, err
		}
		answer, playing := cup{LeftOut: []string{}}, map[string]bool{}
		for _, master := range field.Playing() {
			playing[field.Masters[master].Name] = true
		}
		for _, student := range c.store.members() {
			if !playing[student.Name] {
				answer.LeftOut = append(answer.LeftOut, student.Name)
			}
		}
		answer.Masters = len(playing)
		recording, err := tournament.StartRecording(field, c.Config.LogDir)
		if err == nil {
			_, err = recording.Run(ctx, tournament.Audience{})
		}
		return answer, err
	})
}

// assemble reads the config again, for the teams as they are now.
func (c *Class) assemble(ctx context.Context) (*tournament.Field, error) {
	config, err := tournament.LoadConfig(c.Config.Path, "")
	if err != nil {
		return nil, err
	}
	if !c.playsBy(config) {
		return nil, endpoint.Refuse(http.StatusConflict, "The config has other rules now: start gladcode class again, so that the class plays by them too.")
	}
	if len(config.Submissions) < 2 {
		return nil, errTooFewTeams
	}
	field, err := tournament.Assemble(ctx, config, c.Arena, tournament.SeedOrNew(config.Seed), nil)
	if err != nil {
		return nil, err
	}
	if len(field.Playing()) < 2 {
		return nil, errTooFewTeams
	}
	if field.Asks() {
		return nil, endpoint.Refuse(http.StatusConflict, "The config asks for each pick, which needs a terminal: play the cup with gladcode run.")
	}
	return field, config.Accept(field)
}

// playsBy reports whether a config has the terms that the class was opened with.
func (c *Class) playsBy(config *tournament.Config) bool {
	now, then := tournament.NewRecord(config.Terms, 0), tournament.NewRecord(c.Arena.Terms, 0)
	return now.Game == then.Game && config.TeamSize == c.Config.TeamSize &&
		maps.Equal(now.Config.Rules, then.Config.Rules) && maps.Equal(now.Config.Limits, then.Config.Limits)
}
