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
)

const recordFile = "student.json"

// record is what the folder says of a student, besides their programs.
type record struct {
	Name    string `json:"name"`
	KeyHash string `json:"key_hash"`
	// HandIns has them by the assignment's id.
	HandIns map[string]handed `json:"hand_ins,omitempty"`
	// FormerName is set until the team folders have the new name too.
	FormerName string `json:"former_name,omitempty"`
	formerRecord
}

// student is one member of a class. Its methods are for use within store.with.
type student struct {
	store   *store
	id, dir string

	filesMu sync.Mutex
	// trouble tells the teacher what the last update of the team folder came upon.
	trouble message.Message
	// bouts has what each program last fought at its workbench, for the teacher to see the same.
	bouts map[string]bout
	// recordMu lets others read the record without waiting for the disk.
	recordMu sync.Mutex
	record
}

func (s *store) newStudent(id string) *student {
	return &student{store: s, id: id, dir: filepath.Join(s.dir, studentsDir, id), bouts: map[string]bout{}}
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
	s.upgrade()
	var files []string
	for _, h := range s.HandIns {
		files = slices.Concat(files, h.Files, h.Withdrawn)
	}
	badName := unfit(checkName)
	if badName(s.Name) || s.FormerName != "" && badName(s.FormerName) || slices.ContainsFunc(files, unfit(checkFileName)) {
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
	return member{ID: s.id, Name: s.Name, handIns: s.HandIns, sortKey: text.SortKey(s.Name)}
}

func (s *student) finishRenaming() error {
	if s.FormerName == "" {
		return nil
	}
	for _, a := range s.store.assignments {
		if s.FormerName == s.Name {
			break
		}
		if err := ignoreMissing(os.Rename(filepath.Join(a.teamsDir, s.FormerName), s.handIn(a).dir())); err != nil {
			return err
		}
	}
	finished := s.record
	finished.FormerName = ""
	return s.setRecord(finished)
}

// updateTeams brings the student's team folders up to date, for the assignments that still take their saves.
func (s *student) updateTeams(justSaved ...string) error {
	s.trouble = message.Message{}
	var errs []error
	for _, a := range s.store.assignments {
		errs = append(errs, s.handIn(a).update(justSaved...))
	}
	return errors.Join(errs...)
}

// handedInFor returns the last assignment that a program is handed in for, if possible one that takes its saves, or nil.
func (s *student) handedInFor(name string) (found *assignment, followsSaves bool) {
	for _, a := range s.store.assignments {
		if h := s.handIn(a); slices.Contains(h.files(), name) && (h.followsSaves() || !followsSaves) {
			found, followsSaves = a, h.followsSaves()
		}
	}
	return found, followsSaves
}
