package class

import (
	"context"
	"maps"
	"net/http"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
)

// cup tells who played, and keeps the result for the show.
type cup struct {
	Masters int      `json:"masters"`
	LeftOut []string `json:"leftOut"`
}

var errTooFewTeams = web.Refuse(http.StatusConflict, tooFewTeams.With())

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
		return nil, web.Refuse(http.StatusConflict, rulesChanged.With())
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
		return nil, web.Refuse(http.StatusConflict, picksNeedTerminal.With())
	}
	return field, config.Accept(field)
}

// playsBy reports whether a config has the terms that the class was opened with.
func (c *Class) playsBy(config *tournament.Config) bool {
	now, then := tournament.NewRecord(config.Terms, 0), tournament.NewRecord(c.Arena.Terms, 0)
	return now.Game == then.Game && config.TeamSize == c.Config.TeamSize &&
		maps.Equal(now.Config.Rules, then.Config.Rules) && maps.Equal(now.Config.Limits, then.Config.Limits)
}
