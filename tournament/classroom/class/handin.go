package class

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// handed is what a student's record says of one assignment.
type handed struct {
	// Files names the programs that have a copy in the team folder.
	Files []string `json:"files"`
	// Withdrawn names programs that were handed in, until their copies are gone.
	Withdrawn []string `json:"withdrawn,omitempty"`
	// Late is the time of the permission under which they were handed in late.
	Late time.Time `json:"late,omitzero"`
}

// handIn is one student's part in one assignment. Its methods are for use within store.with.
type handIn struct {
	*student
	to *assignment
}

func (s *student) handIn(a *assignment) handIn { return handIn{s, a} }

func (h handIn) dir() string     { return filepath.Join(h.to.teamsDir, h.Name) }
func (h handIn) handed() handed  { return h.HandIns[h.to.id] }
func (h handIn) files() []string { return append([]string{}, h.handed().Files...) }

func (h handIn) setHanded(to handed) error {
	changed := h.record
	changed.HandIns = map[string]handed{}
	maps.Copy(changed.HandIns, h.HandIns)
	changed.HandIns[h.to.id] = to
	return h.setRecord(changed)
}

// followsSaves reports whether each save of a handed-in program is handed in too.
func (h handIn) followsSaves() bool {
	return h.to.isOpen() || h.to.takes(h.id) && h.handed().Late.Equal(h.to.Late[h.id])
}

func (h handIn) takesSavesOf(name string) bool {
	return h.followsSaves() && slices.Contains(h.files(), name)
}

// set adds a program to the student's team, or takes it back. With room for one, it takes the other's place.
// A late hand-in starts from an empty team.
func (h handIn) set(name string, in bool) error {
	if !h.to.takes(h.id) {
		return errHandInsClosed
	}
	startsLate := !h.followsSaves()
	if startsLate && !in {
		return nil
	}
	names := slices.DeleteFunc(h.files(), func(other string) bool { return other == name || in && h.store.teamSize == 1 || startsLate })
	if in {
		if _, err := h.read(name); err != nil {
			return err
		}
		if len(names) >= h.store.teamSize {
			return errTeamFull(h.store.teamSize)
		}
		names = slices.Sorted(slices.Values(append(names, name)))
	}
	withdrawn := slices.DeleteFunc(slices.Concat(h.handed().Withdrawn, h.files()), func(name string) bool { return slices.Contains(names, name) })
	if err := h.setHanded(handed{Files: names, Withdrawn: withdrawn, Late: h.to.Late[h.id]}); err != nil {
		return err
	}
	h.trouble = message.Message{}
	return h.copyAll()
}

// update copies the handed-in programs into the team folder, unless hand-ins have stopped.
func (h handIn) update(justSaved ...string) error {
	if !h.followsSaves() {
		return nil
	}
	return h.copyAll(justSaved...)
}

// copyAll removes only what it put there. A copy that the teacher has edited stays until its program is saved again.
func (h handIn) copyAll(justSaved ...string) error {
	errs := []error{h.finishWithdrawing(), h.mendMissing()}
	for _, name := range h.files() {
		errs = append(errs, h.copyToTeam(name, slices.Contains(justSaved, name)))
	}
	return errors.Join(errs...)
}

func (h handIn) copyToTeam(name string, justSaved bool) error {
	text, err := h.read(name)
	if err != nil {
		return err
	}
	if copied, err := h.readCopy(name); err == nil {
		if copied == text || !justSaved && isNewer(filepath.Join(h.dir(), name), h.path(name)) {
			return nil
		}
		if err := h.history(name).Keep(copied); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(h.dir(), name), text)
}

// mendMissing brings back a handed-in program that is missing from its copy. With both gone, it no longer counts as handed in.
func (h handIn) mendMissing() error {
	for _, name := range h.files() {
		if _, err := h.read(name); !errors.Is(err, errNoFile) {
			continue
		}
		copied, err := h.readCopy(name)
		mend := broughtBack
		if err == nil {
			err = writeFile(h.path(name), copied)
		} else if errors.Is(err, errNoFile) {
			without := h.handed()
			without.Files = slices.DeleteFunc(h.files(), func(other string) bool { return other == name })
			mend, err = handInLost, h.setHanded(without)
		}
		if err != nil {
			return err
		}
		h.trouble = message.Join(" ", h.trouble, mend.With(name))
	}
	return nil
}

func isNewer(path, other string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && a.ModTime().After(b.ModTime())
}

func (h handIn) finishWithdrawing() error {
	if len(h.handed().Withdrawn) == 0 {
		return nil
	}
	for _, name := range h.handed().Withdrawn {
		saved, _ := h.read(name) // if it is gone, its copy is all the more worth keeping
		if copied, err := readProgram(filepath.Join(h.dir(), name)); err == nil && copied != saved {
			if err := h.history(name).Keep(copied); err != nil {
				return err
			}
		}
		if err := ignoreMissing(os.Remove(filepath.Join(h.dir(), name))); err != nil {
			return err
		}
	}
	_ = os.Remove(h.dir()) // an empty folder would be a master with no team; a full one stays
	finished := h.handed()
	finished.Withdrawn = nil
	return h.setHanded(finished)
}

// readCopy returns a program as it is handed in.
func (h handIn) readCopy(name string) (string, error) {
	if !slices.Contains(h.files(), name) {
		return "", errNoFile
	}
	return readProgram(filepath.Join(h.dir(), name))
}
