package workbench

import (
	"context"
	"net/http"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Group is a heading in the page's list of rivals.
type Group string

// The groups.
const (
	// Files are the student's own.
	Files Group = "files"
	// Drills are played alone, since each brings its own rivals.
	Drills  Group = "drills"
	Rungs   Group = "ladder"
	Samples Group = "samples"
	// Legends are offered by the page once the ladder is beaten.
	Legends Group = "legends"
	// Classmates fight in private: nothing that they print, and none of their errors, is shown.
	Classmates Group = "classmates"
)

// Rival is a program that can be chosen to fight, or a drill.
type Rival struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Group Group  `json:"group"`
	// Master is whose it is, in the group Classmates.
	Master string `json:"-"`
	// Source is asked for each round, so that it may change in between.
	Source func() arena.Source `json:"-"`
	// Drill takes the place of Source in the group Drills, and Title that of the Name on the page.
	Drill func(context.Context) (*drill.Drill, error) `json:"-"`
	Title message.Message                             `json:"title,omitzero"`
}

func builtInRival(group Group, module, name string) Rival {
	return Rival{ID: module, Name: name, Group: group, Source: func() arena.Source {
		return arena.Source{Files: glads.Files, Main: module}
	}}
}

// DrillOnDisk returns a drill to choose. Its file is read again for each round, so that its author sees each change.
func (b *Bench) DrillOnDisk(id string, file *drill.File) Rival {
	return Rival{ID: id, Name: file.Name(), Title: file.Title, Group: Drills, Drill: func(ctx context.Context) (*drill.Drill, error) {
		fresh, err := drill.Read(file.Path)
		if err != nil {
			return nil, err
		}
		return fresh.Open(ctx, b.Arena)
	}}
}

// mostRivals keeps a round small enough to follow beside a source.
const mostRivals = 9

// MostRivals returns how many rivals one round may have.
func (b *Bench) MostRivals() int { return min(mostRivals, b.Arena.Game.MaxSeats-1) }

func (d *Desk) allRivals() []Rival { return slices.Concat(d.Rivals(), d.Bench.rivals) }

var errNoRival = web.Refuse(http.StatusNotFound, rivalGone.With())

func (d *Desk) findRivals(ids []string) ([]Rival, error) {
	if len(ids) < 1 || len(ids) > d.Bench.MostRivals() {
		return nil, web.Refuse(http.StatusBadRequest, rivalCount.With(d.Bench.MostRivals()))
	}
	all, rivals := d.allRivals(), make([]Rival, len(ids))
	for i, id := range ids {
		at := slices.IndexFunc(all, func(rival Rival) bool { return rival.ID == id })
		if at < 0 {
			return nil, errNoRival
		}
		if rivals[i] = all[at]; rivals[i].Drill != nil && len(ids) > 1 {
			return nil, web.Refuse(http.StatusBadRequest, drillPlaysAlone.With())
		}
	}
	return rivals, nil
}
