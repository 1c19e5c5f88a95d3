package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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
	// Endings has that of the whole class first, and then one for each hand-in that is late or has missed it.
	Endings []ending `json:"endings"`
	// Late says since when each student, by id, may hand in late.
	Late map[string]time.Time `json:"late,omitempty"`
}

// ending is a moment at which hand-ins stopped. It is on disk before the marking starts, so that
// after a crash the hand-ins are still stopped, and the marking starts again.
type ending struct {
	At time.Time `json:"at"`
	// Student is the one whose hand-in alone it ends.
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

// announcedDir holds, until the marks are kept, the rules, rivals and drills that the students last met.
// A closing takes them from there, whatever has changed since hand-ins stopped.
func (a *assignment) announcedDir() string { return filepath.Join(a.dir, "announced") }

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
	return exists(filepath.Join(a.dir, briefFile)) || exists(filepath.Join(a.dir, stateFile)) || exists(a.closingDir(0)) || exists(a.announcedDir())
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (a *assignment) load() (err error) {
	if err := a.loadState(); err != nil || a.isKept() {
		return err // the closing has its own copy of the brief
	}
	a.brief, err = a.readBrief()
	return err
}

func (a *assignment) readBrief() (brief, error) {
	path := filepath.Join(a.dir, briefFile)
	b, err := readBrief(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = briefMissing.With(path)
	}
	return b, err
}

func (a *assignment) writeState() error { return writeJSON(filepath.Join(a.dir, stateFile), a.state) }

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
