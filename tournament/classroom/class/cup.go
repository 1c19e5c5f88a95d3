package class

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// cupFile has the lastCup.
const cupFile = "cup.json"

// lastCup says what the last cup from the teacher's page played.
type lastCup struct {
	Assignment string `json:"assignment"`
	// Record is the name of its record in the log folder.
	Record string `json:"record"`
	// Played is the digest of its hand-ins and rules.
	Played string `json:"played"`
}

// cupState is what is known of the cup that the show opens. Nothing is, if gladcode run or an earlier gladcode played it.
type cupState struct {
	Assignment string `json:"assignment,omitempty"`
	OutOfDate  bool   `json:"outOfDate,omitempty"`
}

// cup tells who played, and keeps the result for the show.
type cup struct {
	Masters int      `json:"masters"`
	LeftOut []string `json:"leftOut"`
}

var errTooFewTeams = web.Refuse(http.StatusConflict, tooFewTeams.With())

// playCup does what gladcode run does with the class's config, on the hand-ins of an assignment.
func (c *Class) playCup(v visit) (any, error) {
	a, err := c.askedAssignment(v)
	if err != nil {
		return nil, err
	}
	return inTeachersTurn(c, v, func(ctx context.Context) (any, error) {
		played := c.cupDigest(a) // taken first, so that a save made meanwhile puts the cup out of date
		field, err := c.assemble(ctx, a)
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
		if err != nil {
			return nil, err
		}
		if err := writeJSON(filepath.Join(c.Dir, cupFile), lastCup{a.id, filepath.Base(recording.Path), played}); err != nil {
			return nil, err
		}
		_, err = recording.Run(ctx, tournament.Audience{})
		return answer, err
	})
}

func (c *Class) cupDigest(a *assignment) string {
	teams, err := closing.ReadTeams(a.teamsDir)
	return replay.Hash(fmt.Append(nil, digestOf(teams), err, c.Arena.StoredRules(), c.Arena.Limits.Settings().Values()))
}

// cupState returns nil if there is no cup.
func (c *Class) cupState() *cupState {
	entries, _ := os.ReadDir(c.Config.LogDir) // no folder, no cup
	records := slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return !strings.HasSuffix(entry.Name(), replay.RecordSuffix) })
	if len(records) == 0 {
		return nil
	}
	var last lastCup
	_ = readJSON(filepath.Join(c.Dir, cupFile), &last) // without it, nothing is known
	a, err := c.store.assignment(last.Assignment)
	if err != nil || last.Record != records[len(records)-1].Name() {
		return &cupState{}
	}
	return &cupState{a.id, c.cupDigest(a) != last.Played}
}

// assemble reads the config again, for the teams as they are now.
func (c *Class) assemble(ctx context.Context, a *assignment) (*tournament.Field, error) {
	config, err := tournament.LoadConfig(c.Config.Path, "")
	if err == nil {
		err = config.UseMastersDir(a.teamsDir)
	}
	if err != nil {
		return nil, err
	}
	if config.TeamSize != c.Config.TeamSize || !sameTerms(config.Terms, c.Arena.Terms) {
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
