package class

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// What is kept of a removed student, in a folder of removedDir that is named by their id.
const (
	ownAside = "student"
	// teamAside is followed by random letters, since a removal that was cut short leaves one too.
	teamAside = "handed-in-"
)

// within returns where a removed student's folder keeps their hand-in for the assignment.
func (a *assignment) within(aside string) string {
	if a.id == firstAssignment {
		return aside
	}
	return filepath.Join(aside, "assignment-"+a.id)
}

// remove takes a student out of the class, and moves all their files aside.
func (s *store) remove(id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	student := s.students[id]
	if student == nil {
		return errNoStudent
	}
	aside := filepath.Join(s.dir, removedDir, id)
	if err := os.MkdirAll(aside, 0o700); err != nil {
		return err
	}
	for _, a := range s.assignments {
		if team := student.handIn(a).dir(); exists(team) {
			if err := errors.Join(os.MkdirAll(a.within(aside), 0o700), os.Rename(team, filepath.Join(a.within(aside), teamAside+newSecret(codeLetters)))); err != nil {
				return err
			}
		}
	}
	if err := os.Rename(student.dir, filepath.Join(aside, ownAside)); err != nil {
		return err
	}
	delete(s.students, id)
	return nil
}

// removed lists, by name, those who can be brought back.
func (s *store) removed() []member {
	members := []member{}
	folders, _ := os.ReadDir(filepath.Join(s.dir, removedDir)) // no folder, nobody
	for _, folder := range folders {
		if former := (&student{id: folder.Name(), dir: filepath.Join(s.dir, removedDir, folder.Name(), ownAside)}); former.load() == nil {
			members = append(members, former.member())
		}
	}
	slices.SortFunc(members, func(a, b member) int { return cmp.Compare(a.sortKey, b.sortKey) })
	return members
}

// bringBack undoes remove: the student has the same key, programs and hand-ins, closed or not.
func (s *store) bringBack(id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	removed := s.removed()
	at := slices.IndexFunc(removed, func(m member) bool { return m.ID == id })
	switch {
	case at < 0:
		return errNoStudent
	case len(s.students) >= maxStudents:
		return errFull
	}
	if _, err := s.freeName(removed[at].Name, nil); errors.Is(err, errNameTaken) {
		return errNameTakenSince
	} else if err != nil {
		return err
	}
	student, aside := s.newStudent(id), filepath.Join(s.dir, removedDir, id)
	if err := os.Rename(filepath.Join(aside, ownAside), student.dir); err != nil {
		return err
	}
	if err := student.load(); err != nil {
		return err
	}
	s.students[id] = student
	for _, a := range s.assignments {
		if team := newestTeamIn(a.within(aside)); team != nil {
			if err := os.Rename(filepath.Join(a.within(aside), team.Name()), student.handIn(a).dir()); err != nil {
				return err
			}
		}
		_ = os.Remove(a.within(aside)) // each stays if it holds anything else
	}
	_ = os.Remove(aside)
	errs := []error{student.updateTeams()}
	for _, a := range s.assignments {
		if student.handIn(a).missedClosing() {
			errs = append(errs, s.changeLocked(a.id, func(a *assignment) error {
				a.endMissed(s.students)
				return a.writeState()
			}))
		}
	}
	return errors.Join(errs...)
}

func newestTeamIn(aside string) (newest fs.FileInfo) {
	entries, _ := os.ReadDir(aside) // no folder, no team
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(info.Name(), teamAside) && (newest == nil || info.ModTime().After(newest.ModTime())) {
			newest = info
		}
	}
	return newest
}
