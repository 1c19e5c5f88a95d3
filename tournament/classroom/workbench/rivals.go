package workbench

import (
	"net/http"
	"slices"

	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Group is a heading in the page's list of rivals.
type Group string

// The groups.
const (
	// Files are the student's own.
	Files   Group = "files"
	Rungs   Group = "ladder"
	Samples Group = "samples"
	// Classmates fight in private: nothing that they print, and none of their errors, is shown.
	Classmates Group = "classmates"
)

// Rival is a program that can be chosen to fight.
type Rival struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Group Group  `json:"group"`
	// Source is asked for each round, so that it may change in between.
	Source func() arena.Source `json:"-"`
}

func builtInRival(group Group, module, name string) Rival {
	return Rival{ID: module, Name: name, Group: group, Source: func() arena.Source {
		return arena.Source{Files: glads.Files, Main: module}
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
		rivals[i] = all[at]
	}
	return rivals, nil
}
