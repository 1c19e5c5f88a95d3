package class

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

const (
	// assignmentsDir has a folder for each assignment, whose name is its id.
	assignmentsDir = tournament.AssignmentsDir
	stateFile      = "state.json"
	// firstAssignment has its hand-ins in the class's own teamsDir, which is the config's masters_dir.
	firstAssignment = "1"
)

// assignment is never changed once the store lists it: a change replaces it. So it can be read without a lock.
type assignment struct {
	id, dir, teamsDir string
	brief
	state
}

// state is what has become of an assignment's hand-ins: its stateFile.
type state struct {
	// Endings has that of the whole class first, and then one for each late hand-in.
	Endings []ending `json:"endings"`
	// Late says since when each student, by id, may hand in late.
	Late map[string]time.Time `json:"late,omitempty"`
}

// ending is a moment at which hand-ins stopped. It is on disk before the marking starts, so that
// after a crash the hand-ins are still stopped, and the marking starts again.
type ending struct {
	At time.Time `json:"at"`
	// Student is the one whose late hand-in it ends.
	Student string `json:"student,omitempty"`
	// Kept says that its closing was made. One that goes missing is never made anew.
	Kept bool `json:"kept"`

	// closing is nil until then, or if fault says why it cannot be read.
	closing *closing.Closing
	fault   message.Message
}

func newAssignment(classDir, id string) *assignment {
	a := &assignment{id: id, dir: filepath.Join(classDir, assignmentsDir, id), teamsDir: filepath.Join(classDir, teamsDir)}
	if id != firstAssignment {
		a.teamsDir = filepath.Join(a.dir, teamsDir)
	}
	return a
}

// closingDir is the folder of the closing that follows one of the Endings.
func (a *assignment) closingDir(index int) string {
	if index == 0 {
		return filepath.Join(a.dir, "closed")
	}
	return filepath.Join(a.dir, fmt.Sprint("late-", index))
}

// isOpen reads the clock, so a deadline holds whether or not anything was running when it passed.
func (a *assignment) isOpen() bool {
	return len(a.Endings) == 0 && (a.Deadline.IsZero() || time.Now().Before(a.Deadline))
}

func (a *assignment) isKept() bool { return len(a.Endings) > 0 && a.Endings[0].Kept }

// closings returns those that are kept, the late ones last.
func (a *assignment) closings() (kept []*closing.Closing) {
	for _, e := range a.Endings {
		if e.closing != nil {
			kept = append(kept, e.closing)
		}
	}
	return kept
}

// takes reports whether a student may hand in.
func (a *assignment) takes(student string) bool { return a.isOpen() || !a.Late[student].IsZero() }

// awaitsMark reports whether a student's hand-in has stopped, and its mark is not kept yet.
func (a *assignment) awaitsMark(student string) bool {
	return !a.isOpen() && !a.isKept() || slices.ContainsFunc(a.Endings, func(e ending) bool { return !e.Kept && e.Student == student })
}

// assignmentsIn lists a class's, in the order of their numbers. It reads only their names.
func assignmentsIn(classDir string) (all []*assignment, err error) {
	folders, err := os.ReadDir(filepath.Join(classDir, assignmentsDir))
	for _, folder := range folders {
		a := newAssignment(classDir, folder.Name())
		if a.exists() {
			all = append(all, a)
		}
	}
	slices.SortFunc(all, func(a, b *assignment) int { return cmp.Or(len(a.id)-len(b.id), cmp.Compare(a.id, b.id)) })
	return all, ignoreMissing(err)
}

func (a *assignment) exists() bool {
	return exists(filepath.Join(a.dir, briefFile)) || exists(filepath.Join(a.dir, stateFile)) || exists(a.closingDir(0))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (a *assignment) load() (err error) {
	if err := a.loadState(); err != nil || a.isKept() {
		return err // the closing has its own copy of the brief
	}
	a.brief, err = readBrief(filepath.Join(a.dir, briefFile))
	return err
}

// loadState believes the closings' folders where the state lags behind them.
func (a *assignment) loadState() error {
	if err := ignoreMissing(readJSON(filepath.Join(a.dir, stateFile), &a.state)); err != nil {
		return err
	}
	for i := 0; i < len(a.Endings) || exists(a.closingDir(i)); i++ {
		if i == len(a.Endings) {
			a.Endings = append(a.Endings, ending{})
		}
		e := &a.Endings[i]
		if e.Kept = e.Kept || exists(a.closingDir(i)); !e.Kept {
			continue
		}
		var err error
		if e.closing, err = closing.Read(a.closingDir(i)); err != nil {
			e.fault = message.Of(err)
		} else {
			e.At = e.closing.Closed
		}
	}
	return nil
}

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
		return writeJSON(filepath.Join(a.dir, stateFile), a.state)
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
		return a.write(filepath.Join(a.dir, briefFile))
	})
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
	if err := os.Remove(filepath.Join(a.dir, briefFile)); err != nil {
		return err
	}
	// Whatever else the teacher has put there stays.
	_ = os.Remove(filepath.Join(a.dir, teamsDir))
	_ = os.Remove(a.dir)
	s.assignments = slices.DeleteFunc(s.assignments, func(other *assignment) bool { return other == a })
	return nil
}
