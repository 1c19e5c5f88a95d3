package class

import (
	"context"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/classroom/course"
)

// courseLeft returns an assignment for each of the course's drills that has none yet. It has none for another game.
func (c *Class) courseLeft() (briefs []brief) {
	assignments := c.store.allAssignments()
	for _, file := range course.Drills() {
		against := []string{path.Join(drillsDir, filepath.Base(file.Path))}
		isSet := func(a *assignment) bool {
			return slices.Equal(a.Against, against) || a.isKept() && a.Endings[0].closing != nil && slices.Equal(a.Endings[0].closing.RungNames(), []string{file.Name()})
		}
		if file.Game == c.Arena.Game && !slices.ContainsFunc(assignments, isSet) {
			briefs = append(briefs, brief{Against: against})
		}
	}
	return briefs
}

// setCourse copies the course into the class's folder, where the teacher may change it and an upgrade does not. It replaces no file.
func (c *Class) setCourse(v visit) (any, error) {
	return inTeachersTurn(c, v, func(context.Context) (any, error) { // so that a double click sets it once
		briefs := c.courseLeft()
		if len(briefs) == 0 {
			return nil, web.Refuse(http.StatusConflict, courseIsSet.With())
		}
		err := fs.WalkDir(glads.Files, drillsDir, func(name string, entry fs.DirEntry, err error) error {
			file := filepath.Join(c.Dir, filepath.FromSlash(name))
			if err != nil || entry.IsDir() || exists(file) {
				return err
			}
			content, _ := fs.ReadFile(glads.Files, name) // it is embedded
			return writeFile(file, string(content))
		})
		if err != nil {
			return nil, err
		}
		return nil, c.store.addAssignments(briefs...)
	})
}
