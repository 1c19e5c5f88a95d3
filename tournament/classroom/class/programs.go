package class

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// The folders within a student's.
const (
	programsDir = "programs"
	// unsavedDir keeps what was typed and not saved, so that a closed tab loses nothing.
	unsavedDir = "unsaved"
	// earlierDir keeps replaced and deleted programs, as 000042-name.c.
	earlierDir = "earlier"
)

func (s *student) path(dir, name string) string { return filepath.Join(s.dir, dir, name) }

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
	return readProgram(s.path(programsDir, name))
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
	return name, writeFile(s.path(programsDir, name), text)
}

// save replaces a program that exists, and its copy if it is handed in.
func (s *student) save(name string, edit workbench.Edit) error {
	earlier, err := s.read(name)
	if err != nil {
		return err
	}
	if edit.Text == earlier {
		return errors.Join(s.updateTeam(), s.dropUnsaved(name, edit))
	}
	if err := s.keepEarlier(name, earlier); err != nil {
		return err
	}
	if err := writeFile(s.path(programsDir, name), edit.Text); err != nil {
		return err
	}
	return errors.Join(s.updateTeam(name), s.dropUnsaved(name, edit))
}

func (s *student) delete(name string) error {
	text, err := s.read(name)
	if err != nil {
		return err
	}
	if slices.Contains(s.HandedIn, name) {
		return errHandedIn
	}
	if err := s.keepEarlier(name, text); err != nil {
		return err
	}
	if err := s.dropUnsaved(name, workbench.Edit{Text: text}); err != nil {
		return err
	}
	return os.Remove(s.path(programsDir, name))
}

// dropUnsaved forgets the typing that an edit takes the place of.
func (s *student) dropUnsaved(name string, edit workbench.Edit) error {
	if err := s.keepOthersTyping(name, edit); err != nil {
		return err
	}
	return ignoreMissing(os.Remove(s.path(unsavedDir, name)))
}

// keepOthersTyping makes an earlier version of what was typed in another tab than the edit's, and not saved.
func (s *student) keepOthersTyping(name string, edit workbench.Edit) error {
	var typed workbench.Edit
	if err := readJSON(s.path(unsavedDir, name), &typed); err != nil {
		return ignoreMissing(err)
	}
	if typed.Text == edit.Text || edit.Tab != "" && typed.Tab == edit.Tab {
		return nil
	}
	return s.keepEarlier(name, typed.Text)
}

// keepEarlier keeps a text that is about to be replaced, unless it is the last that was kept.
func (s *student) keepEarlier(name, text string) error {
	kept, err := s.list(earlierDir)
	if err != nil {
		return err
	}
	if len(kept) > 0 {
		if newest, err := readProgram(s.path(earlierDir, kept[len(kept)-1])); err == nil && newest == text {
			return nil
		}
	}
	last := 0
	for _, version := range kept {
		digits, _, _ := strings.Cut(version, "-")
		number, _ := strconv.Atoi(digits) // a stray file counts as 0
		last = max(last, number)
	}
	if err := writeFile(s.path(earlierDir, fmt.Sprintf("%06d-%s", last+1, name)), text); err != nil {
		return err
	}
	for _, oldest := range kept[:max(len(kept)+1-earlierVersions, 0)] {
		_ = os.Remove(s.path(earlierDir, oldest)) // the next save tries again
	}
	return nil
}

// document is one of a student's programs, as the workbench edits it.
type document struct {
	store    *store
	id, name string
}

func (d document) Read() (source workbench.Source, err error) {
	err = d.store.with(d.id, func(s *student) error {
		text, err := s.read(d.name)
		if err != nil {
			return err
		}
		source = workbench.NewSource(text)
		return ignoreMissing(readJSON(s.path(unsavedDir, d.name), &source.Unsaved))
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
		if edit.Text == current {
			return s.dropUnsaved(d.name, edit)
		}
		if err := s.keepOthersTyping(d.name, edit); err != nil {
			return err
		}
		return writeJSON(s.path(unsavedDir, d.name), edit)
	})
}
