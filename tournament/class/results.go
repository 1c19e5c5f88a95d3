package class

import (
	"bytes"
	"context"
	"maps"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/endpoint"
	"github.com/gladcode-arena/gladcode/tournament/ladder"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/workbench"
)

// inTeachersTurn runs a job on the whole class. The teacher has one at a time, with no time limit.
func (c *Class) inTeachersTurn(v visit, job func(context.Context) (any, error)) (answer any, err error) {
	err = c.bench.Queue.Do(v.Context(), "the teacher", workbench.Foreground, func() error {
		answer, err = job(v.Context())
		return err
	})
	return answer, err
}

// marks answers with what gladcode ladder gives for the teams, and a row for each student who has none.
func (c *Class) marks(v visit) (any, error) {
	return c.inTeachersTurn(v, func(ctx context.Context) (any, error) {
		teams, err := submission.List(filepath.Join(c.Dir, teamsDir))
		if err != nil {
			return nil, err
		}
		masters, err := tournament.Admit(ctx, c.Arena, teams.Submissions, tournament.Admission{})
		if err != nil {
			return nil, err
		}
		sheet, err := c.bench.Ladder.Mark(ctx, masters, nil)
		if err != nil {
			return nil, err
		}
		for _, student := range c.store.members() {
			if !slices.ContainsFunc(sheet.Rows, func(row ladder.Row) bool { return row.Master == student.Name }) {
				sheet.Add(student.Name, "", nil, "nothing is handed in")
			}
		}
		var csv bytes.Buffer
		err = sheet.WriteCSV(&csv)
		return endpoint.Download{Name: "marks.csv", Content: csv.Bytes()}, err
	})
}

// cup tells who played, and keeps the result for the show.
type cup struct {
	Masters int      `json:"masters"`
	LeftOut []string `json:"leftOut"`
}

var errTooFewTeams = endpoint.Refuse(http.StatusConflict, "A cup needs 2 students who have handed in a program that plays.")

// playCup does what gladcode run does with the class's config.
func (c *Class) playCup(v visit) (any, error) {
	return c.inTeachersTurn(v, func(ctx context.Context) (any, error) {
		field, err := c.assemble(ctx)
		if err != nil {
			return nil, err
		}
		answer, playing := cup{LeftOut: []string{}}, map[string]bool{}
		for _, master := range field.Masters {
			if master.Plays() {
				playing[master.Name] = true
			}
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
	const shortEnoughToType = 1_000_000_000
	seed := rand.Uint64N(shortEnoughToType)
	if config.Seed != nil {
		seed = *config.Seed
	}
	field, err := tournament.Assemble(ctx, config, c.Arena, seed, nil)
	if err != nil {
		return nil, err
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
