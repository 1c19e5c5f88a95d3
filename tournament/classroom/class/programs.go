package class

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// programsDir is within a student's folder, beside what their history keeps.
const programsDir = "programs"

func (s *student) history(name string) workbench.History {
	return workbench.History{Dir: s.dir, Name: name}
}

func (s *student) path(name string) string { return filepath.Join(s.dir, programsDir, name) }

// list returns the files in one of the student's folders, in order, without those being written.
func (s *student) list(dir string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Join(s.dir, dir))
	names := []string{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names, ignoreMissing(err)
}

// read returns a program. The name may come straight from a request: only a listed one becomes a path.
func (s *student) read(name string) (string, error) {
	names, err := s.list(programsDir)
	if err != nil {
		return "", err
	}
	if !slices.Contains(names, name) {
		return "", errNoFile
	}
	return readProgram(s.path(name))
}

func readProgram(path string) (string, error) {
	text, err := workbench.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errNoFile
	}
	return text, err
}

// add makes a program, and returns its name. With replace, one of that name becomes an earlier version.
func (s *student) add(typedName, text string, replace bool) (string, error) {
	name, err := checkFileName(typedName)
	if err != nil {
		return "", err
	}
	names, err := s.list(programsDir)
	if err != nil {
		return "", err
	}
	switch at := slices.IndexFunc(names, func(other string) bool { return sameName(other, name) }); {
	case at >= 0 && !replace:
		return "", errFileExists
	case at >= 0:
		return names[at], s.save(names[at], workbench.Edit{Text: text})
	case len(names) >= maxFiles:
		return "", errTooManyFiles
	}
	return name, writeFile(s.path(name), text)
}

// save replaces a program that exists, and its copy if it is handed in.
func (s *student) save(name string, edit workbench.Edit) error {
	earlier, err := s.read(name)
	if err != nil {
		return err
	}
	if edit.Text == earlier {
		return errors.Join(s.updateTeams(), s.history(name).DropUnsaved(edit))
	}
	if err := s.history(name).Keep(earlier); err != nil {
		return err
	}
	if err := writeFile(s.path(name), edit.Text); err != nil {
		return err
	}
	return errors.Join(s.updateTeams(name), s.history(name).DropUnsaved(edit))
}

func (s *student) delete(name string) error {
	text, err := s.read(name)
	if err != nil {
		return err
	}
	if _, followsSaves := s.handedInFor(name); followsSaves {
		return errHandedIn
	}
	if err := s.history(name).Keep(text); err != nil {
		return err
	}
	if err := s.history(name).DropUnsaved(workbench.Edit{Text: text}); err != nil {
		return err
	}
	return os.Remove(s.path(name))
}

// document is one of a student's programs, as the workbench edits it.
type document struct {
	store    *store
	id, name string
}

func (d document) Read() (source workbench.Source, err error) {
	err = d.store.with(d.id, func(s *student) error {
		text, err := s.read(d.name)
		source = workbench.NewSource(text)
		return err
	})
	return source, err
}

func (d document) Save(edit workbench.Edit) error {
	return d.store.with(d.id, func(s *student) error {
		current, err := s.read(d.name)
		if err != nil {
			return err
		}
		if err := edit.Check(current); err != nil {
			return err
		}
		return s.save(d.name, edit)
	})
}

func (d document) KeepUnsaved(edit workbench.Edit) error {
	return d.store.with(d.id, func(s *student) error {
		current, err := s.read(d.name)
		if err != nil {
			return err
		}
		return s.history(d.name).KeepUnsaved(edit, current)
	})
}
