package class

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// numberIn returns a part of a request's path, or -1.
func numberIn(v visit, part string) int {
	number, err := strconv.Atoi(v.PathValue(part))
	if err != nil {
		return -1
	}
	return number
}

// keptMarkOf returns the student's mark in the closing that a request names, or else one with no rungs and no files.
func (a *assignment) keptMarkOf(v visit) mark {
	kept := a.keptMarks(v.studentID)
	at := slices.IndexFunc(kept, func(m mark) bool { return m.Closing == numberIn(v, "closing") })
	if at < 0 {
		return mark{}
	}
	return kept[at]
}

// keptLoss plays a match that a kept mark did not win, with the kept modules and rules.
func (c *Class) keptLoss(v visit) (any, error) {
	a, err := c.store.assignment(v.PathValue("assignment"))
	if err != nil {
		return nil, err
	}
	m := a.keptMarkOf(v)
	return c.playLoss(v, a, m, func(ctx context.Context, in *arena.Arena) (*arena.Program, error) {
		return a.Endings[m.Closing].closing.Marked(ctx, in, v.studentID)
	})
}

// liveLoss is keptLoss for a hand-in that is not kept yet.
func (c *Class) liveLoss(v visit) (any, error) {
	a, err := c.store.assignment(v.PathValue("assignment"))
	if err != nil {
		return nil, err
	}
	p, err := c.progressOf(v.studentID, false)
	if err != nil {
		return nil, err
	}
	var m mark
	if live := p.standingIn(a).Live; live != nil {
		m = *live
	}
	return c.playLoss(v, a, m, func(ctx context.Context, in *arena.Arena) (*arena.Program, error) {
		programs, err := in.AdmitAll(ctx, []arena.Source{c.handedInSource(a, v.studentID, m.File)}, arena.Admission{})
		if err != nil {
			return nil, errNoLoss // it has been saved again since
		}
		return programs[0], nil
	})
}

func (c *Class) playLoss(v visit, a *assignment, m mark, load func(context.Context, *arena.Arena) (*arena.Program, error)) (any, error) {
	rung := numberIn(v, "rung")
	if rung < 0 || rung >= len(m.Rungs) || m.Rungs[rung].Wins == m.Rungs[rung].Matches {
		return nil, errNoLoss
	}
	bench, err := c.benchOf(a)
	if err != nil {
		return nil, web.Refuse(http.StatusConflict, cannotBeMarked.With())
	}
	return web.Encoded(bench.Watch(v.Context(), v.owner(), load, rung, m.Rungs[rung].lossSeed))
}

// keptFile answers with one of a student's files as a closing has it.
func (c *Class) keptFile(v visit) (any, error) {
	a, err := c.store.assignment(v.PathValue("assignment"))
	if err != nil {
		return nil, err
	}
	name := v.PathValue("name")
	m := a.keptMarkOf(v)
	if !slices.ContainsFunc(m.Files, func(file closing.File) bool { return file.Name == name }) {
		return nil, errNoFile
	}
	kept := a.Endings[m.Closing].closing
	handIn, _ := kept.HandInOf(v.studentID)
	content, err := os.ReadFile(filepath.Join(kept.Dir, filepath.FromSlash(handIn.Path), name))
	return web.Download{Name: name, Content: content}, err
}
