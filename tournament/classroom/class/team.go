package class

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// team is the files of a hand-in, read once for all that one request asks of them. Like a handIn, it is for use within store.with.
type team struct {
	// files has an empty one for each that cannot be read.
	files memfs.FS
	// programs returns them without the Python modules that they only import.
	programs func() ([]arena.Source, error)
}

func (h handIn) readTeam() team {
	t := team{files: memfs.FS{}}
	var sources []arena.Source
	var problem error
	for _, name := range h.files() {
		text, err := h.readCopy(name)
		if err != nil && problem == nil {
			problem = copyUnreadable.With(name, h.dir())
		}
		t.files[name], sources = []byte(text), append(sources, sourceAmong(t.files, name))
	}
	t.programs = sync.OnceValues(func() ([]arena.Source, error) {
		if problem != nil {
			return nil, problem
		}
		return programsAmong(sources, h.dir()), nil
	})
	return t
}

func sourceAmong(files memfs.FS, name string) arena.Source {
	return arena.Source{Files: files, Main: name, Folder: ".", File: name}
}

// programsAmong keeps the sources that the cup would find in their folder, or all if it would find none.
func programsAmong(sources []arena.Source, dir string) []arena.Source {
	if len(sources) < 2 {
		return sources
	}
	found, _ := submission.ListPrograms(dir) // a folder that cannot be listed has none
	programs := slices.DeleteFunc(slices.Clone(sources), func(source arena.Source) bool {
		return !slices.ContainsFunc(found.Sources(), func(listed *arena.Source) bool { return filepath.Base(listed.File) == source.Main })
	})
	if len(programs) == 0 {
		return sources
	}
	return programs
}

// sourceOf returns a text as a program of this name. As in the cup, the only files that
// it can import or include are those handed in.
func (t team) sourceOf(name, text string) arena.Source {
	files := maps.Clone(t.files)
	files[name] = []byte(text)
	return sourceAmong(files, name)
}

// onlyImports reports whether a file is handed in as a module of the team's programs.
func (t team) onlyImports(name string) bool {
	if _, handedIn := t.files[name]; !handedIn {
		return false
	}
	programs, err := t.programs()
	return err == nil && !slices.ContainsFunc(programs, func(source arena.Source) bool { return source.Main == name })
}
