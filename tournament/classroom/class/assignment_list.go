package class

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

func (s *store) loadAssignments() (err error) {
	if s.assignments, err = assignmentsIn(s.dir); err != nil {
		return err
	}
	for _, a := range s.assignments {
		if err := errors.Join(a.load(), os.MkdirAll(a.teamsDir, 0o777)); err != nil {
			return err
		}
	}
	if len(s.assignments) == 0 {
		return s.addAssignments(brief{})
	}
	return nil
}

func (s *store) allAssignments() []*assignment {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.assignments)
}

func (s *store) assignment(id string) (*assignment, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.find(id)
}

// find is for those who hold the store's lock.
func (s *store) find(id string) (*assignment, error) {
	if at := slices.IndexFunc(s.assignments, func(a *assignment) bool { return a.id == id }); at >= 0 {
		return s.assignments[at], nil
	}
	return nil, errNoAssignment
}

// addAssignments puts new ones after the others.
func (s *store) addAssignments(briefs ...brief) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.assignments)+len(briefs) > maxAssignments {
		return errTooManyAssignments
	}
	last := 0
	for _, a := range s.assignments {
		number, _ := strconv.Atoi(a.id) // a folder that the teacher named counts as 0
		last = max(last, number)
	}
	for _, b := range briefs {
		last++
		a := newAssignment(s.dir, strconv.Itoa(last))
		a.brief = b.cleaned()
		if err := errors.Join(os.MkdirAll(a.teamsDir, 0o777), a.write(filepath.Join(a.dir, briefFile))); err != nil {
			return err
		}
		s.assignments = append(s.assignments, a)
	}
	return nil
}

// change replaces an assignment with a copy that edit has changed and written. No save is under way meanwhile.
func (s *store) change(id string, edit func(*assignment) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changeLocked(id, edit)
}

func (s *store) changeLocked(id string, edit func(*assignment) error) error {
	former, err := s.find(id)
	if err != nil {
		return err
	}
	changed := *former
	changed.Endings, changed.Late = slices.Clone(former.Endings), map[string]time.Time{}
	maps.Copy(changed.Late, former.Late)
	if err := edit(&changed); err != nil {
		return err
	}
	s.assignments[slices.Index(s.assignments, former)] = &changed
	return nil
}

// changeState is change for an edit of the state alone.
func (s *store) changeState(id string, edit func(*assignment) error) error {
	return s.change(id, func(a *assignment) error {
		if err := edit(a); err != nil {
			return err
		}
		return a.writeState()
	})
}

// setBrief lets the teacher mend an assignment until its marks are kept, but never opens it again.
func (s *store) setBrief(id string, b brief) error {
	return s.change(id, func(a *assignment) error {
		if a.isKept() {
			return errClosedForGood
		} else if !a.isOpen() {
			b.Deadline = a.Deadline
		}
		a.brief = b.cleaned()
		return errors.Join(os.RemoveAll(a.announcedDir()), a.write(filepath.Join(a.dir, briefFile)))
	})
}

// announce keeps the ladder of an assignment, unless that has been edited, deleted or kept meanwhile.
func (s *store) announce(a *assignment, ladder *marks.Ladder) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if now, _ := s.find(a.id); now == nil || now.isKept() || !now.equals(a.brief) {
		return nil
	}
	return closing.Announce(a.announcedDir(), closing.Heading{Deadline: a.Deadline}, ladder)
}

// deleteAssignment takes away only one that nobody has handed in for.
func (s *store) deleteAssignment(id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	a, err := s.find(id)
	if err != nil {
		return err
	}
	teams, err := closing.ReadTeams(a.teamsDir)
	switch {
	case err != nil:
		return err
	case len(teams) > 0 || !a.isOpen():
		return errHasHandIns
	case len(s.assignments) == 1:
		return errLastAssignment
	}
	if err := errors.Join(os.RemoveAll(a.announcedDir()), os.Remove(filepath.Join(a.dir, briefFile))); err != nil {
		return err
	}
	// Whatever else the teacher has put there stays.
	_ = os.Remove(filepath.Join(a.dir, teamsDir))
	_ = os.Remove(a.dir)
	s.assignments = slices.DeleteFunc(s.assignments, func(other *assignment) bool { return other == a })
	return nil
}
