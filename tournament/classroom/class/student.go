package class

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

const recordFile = "student.json"

// record is what the folder says of a student, besides their programs.
type record struct {
	Name    string `json:"name"`
	KeyHash string `json:"key_hash"`
	// HandedIn names the programs that have a copy in the team folder.
	HandedIn []string `json:"handed_in"`
	// FormerName is set until the team folder has the new name too.
	FormerName string `json:"former_name,omitempty"`
	// Withdrawn names programs that were handed in, until their copies are gone.
	Withdrawn []string `json:"withdrawn,omitempty"`
}

// student is one member of a class. Its methods are for use within store.with.
type student struct {
	store   *store
	id, dir string

	filesMu sync.Mutex
	// trouble tells the teacher what the last update of the team folder came upon.
	trouble message.Message
	// recordMu lets others read the record without waiting for the disk.
	recordMu sync.Mutex
	record
}

func (s *store) newStudent(id string) *student {
	return &student{store: s, id: id, dir: filepath.Join(s.dir, studentsDir, id)}
}

// load reads the record. Its names become paths, so they are checked like typed ones.
func (s *student) load() error {
	path := filepath.Join(s.dir, recordFile)
	if err := readJSON(path, &s.record); err != nil {
		return err
	}
	unfit := func(check func(string) (string, error)) func(string) bool {
		return func(name string) bool {
			kept, err := check(name)
			return err != nil || kept != name
		}
	}
	badName := unfit(checkName)
	if badName(s.Name) || s.FormerName != "" && badName(s.FormerName) || slices.ContainsFunc(slices.Concat(s.HandedIn, s.Withdrawn), unfit(checkFileName)) {
		return fmt.Errorf("%s has a name that no folder or file can have: undo the edit, and rename students on the teacher's page", path)
	}
	return nil
}

func (s *student) setRecord(to record) error {
	if err := writeJSON(filepath.Join(s.dir, recordFile), to); err != nil {
		return err
	}
	s.recordMu.Lock()
	defer s.recordMu.Unlock()
	s.record = to
	return nil
}

func (s *student) member() member {
	s.recordMu.Lock()
	defer s.recordMu.Unlock()
	return member{ID: s.id, Name: s.Name, HandedIn: append([]string{}, s.HandedIn...), sortKey: text.SortKey(s.Name)}
}

func (s *student) teamDir() string { return filepath.Join(s.store.dir, teamsDir, s.Name) }

func (s *student) finishRenaming() error {
	if s.FormerName == "" {
		return nil
	}
	if s.FormerName != s.Name {
		if err := ignoreMissing(os.Rename(filepath.Join(s.store.dir, teamsDir, s.FormerName), s.teamDir())); err != nil {
			return err
		}
	}
	finished := s.record
	finished.FormerName = ""
	return s.setRecord(finished)
}

// handIn adds a program to the student's team, or takes it back. With room for one, it takes the other's place.
func (s *student) handIn(name string, in bool) error {
	if s.store.settings.Frozen {
		return errFrozen
	}
	names := slices.DeleteFunc(slices.Clone(s.HandedIn), func(other string) bool { return other == name || in && s.store.teamSize == 1 })
	if in {
		if _, err := s.read(name); err != nil {
			return err
		}
		if len(names) >= s.store.teamSize {
			return errTeamFull(s.store.teamSize)
		}
		names = slices.Sorted(slices.Values(append(names, name)))
	}
	changed := s.record
	changed.HandedIn = names
	changed.Withdrawn = slices.DeleteFunc(slices.Concat(s.Withdrawn, s.HandedIn), func(name string) bool { return slices.Contains(names, name) })
	if err := s.setRecord(changed); err != nil {
		return err
	}
	return s.updateTeam()
}

// updateTeam copies the handed-in programs into the team folder, unless hand-ins are frozen. It
// removes only what it put there. A copy that the teacher has edited stays until its program is saved again.
func (s *student) updateTeam(justSaved ...string) error {
	if s.store.settings.Frozen {
		return nil
	}
	s.trouble = message.Message{}
	errs := []error{s.finishWithdrawing(), s.mendMissing()}
	for _, name := range s.HandedIn {
		errs = append(errs, s.copyToTeam(name, slices.Contains(justSaved, name)))
	}
	return errors.Join(errs...)
}

func (s *student) copyToTeam(name string, justSaved bool) error {
	text, err := s.read(name)
	if err != nil {
		return err
	}
	if copied, err := s.readHandedIn(name); err == nil {
		if copied == text || !justSaved && isNewer(filepath.Join(s.teamDir(), name), s.path(programsDir, name)) {
			return nil
		}
		if err := s.history(name).Keep(copied); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(s.teamDir(), name), text)
}

// mendMissing brings back a handed-in program that is missing from its copy. With both gone, it no longer counts as handed in.
func (s *student) mendMissing() error {
	for _, name := range s.HandedIn {
		if _, err := s.read(name); !errors.Is(err, errNoFile) {
			continue
		}
		copied, err := s.readHandedIn(name)
		mend := broughtBack
		if err == nil {
			err = writeFile(s.path(programsDir, name), copied)
		} else if errors.Is(err, errNoFile) {
			without := s.record
			without.HandedIn = slices.DeleteFunc(slices.Clone(s.HandedIn), func(other string) bool { return other == name })
			mend, err = handInLost, s.setRecord(without)
		}
		if err != nil {
			return err
		}
		s.trouble = message.Join(" ", s.trouble, mend.With(name))
	}
	return nil
}

func isNewer(path, other string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && a.ModTime().After(b.ModTime())
}

func (s *student) finishWithdrawing() error {
	if len(s.Withdrawn) == 0 {
		return nil
	}
	for _, name := range s.Withdrawn {
		saved, _ := s.read(name) // if it is gone, its copy is all the more worth keeping
		if copied, err := readProgram(filepath.Join(s.teamDir(), name)); err == nil && copied != saved {
			if err := s.history(name).Keep(copied); err != nil {
				return err
			}
		}
		if err := ignoreMissing(os.Remove(filepath.Join(s.teamDir(), name))); err != nil {
			return err
		}
	}
	_ = os.Remove(s.teamDir()) // an empty folder would be a master with no team; a full one stays
	finished := s.record
	finished.Withdrawn = nil
	return s.setRecord(finished)
}

// readHandedIn returns the copy of a program that plays in the cup.
func (s *student) readHandedIn(name string) (string, error) {
	if !slices.Contains(s.HandedIn, name) {
		return "", errNoFile
	}
	return readProgram(filepath.Join(s.teamDir(), name))
}

// sourceOf returns a text as a program of this name. As in the cup, the only files that
// it can import or include are those handed in.
func (s *student) sourceOf(name, text string) arena.Source {
	files := memfs.FS{name: []byte(text)}
	for _, other := range s.HandedIn {
		if other != name {
			handedIn, _ := s.readHandedIn(other) // its own score tells if it cannot be read
			files[other] = []byte(handedIn)
		}
	}
	return arena.Source{Files: files, Main: name, Folder: ".", File: name}
}
