package class

import (
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// endHandIns stops those of the whole class, now or as of the deadline that has passed.
func (s *store) endHandIns(id string) error {
	return s.changeState(id, func(a *assignment) error {
		switch {
		case len(a.Endings) > 0:
		case a.isOpen() || !a.deadlineWasInForce():
			a.Endings = []ending{{At: time.Now()}}
		default:
			a.Endings = []ending{{At: a.Deadline}}
		}
		return nil
	})
}

// deadlineWasInForce is false of one that was written into the file after it had passed. It stopped no save.
func (a *assignment) deadlineWasInForce() bool {
	announced, err := closing.Read(a.announcedDir())
	return err == nil && announced.Deadline.Equal(a.Deadline)
}

// allowLate changes no hand-in by itself: the student has to hand in anew.
func (s *store) allowLate(id, student string) error {
	return s.changeState(id, func(a *assignment) error {
		switch {
		case s.students[student] == nil:
			return errNoStudent
		case !a.isKept() || a.awaitsMark(student):
			return errNotKeptYet
		case a.Late[student].IsZero():
			a.Late[student] = time.Now()
		}
		return nil
	})
}

// endLate stops a late hand-in, which is then marked. If the student has made none, nothing changes.
func (s *store) endLate(id, studentID string) error {
	return s.changeState(id, func(a *assignment) error {
		student := s.students[studentID]
		if student == nil {
			return errNoStudent
		}
		if h := student.handIn(a); !a.isOpen() && h.followsSaves() && len(h.files()) > 0 {
			a.Endings = append(a.Endings, ending{At: time.Now(), Student: studentID})
		}
		delete(a.Late, studentID)
		return nil
	})
}

// orderOf reads the hand-ins that an ending has stopped, and whose they are, while nobody is renamed or removed.
func (s *store) orderOf(a *assignment, e ending) (order closing.Order, err error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	order.Students = map[string]string{}
	for id, student := range s.students {
		order.Students[student.member().Name] = id
	}
	order.Teams, err = closing.ReadTeams(a.teamsDir)
	if e.Student != "" {
		maps.DeleteFunc(order.Teams, func(path string, _ []byte) bool {
			name, _, _ := strings.Cut(path, "/")
			return order.Students[name] != e.Student
		})
	}
	return order, err
}

func (s *store) setKept(id string, index int, kept *closing.Closing) error {
	return s.changeState(id, func(a *assignment) error {
		a.Endings[index].Kept, a.Endings[index].closing = true, kept
		_ = os.RemoveAll(a.announcedDir()) // nothing reads it from now on
		a.endMissed(s.students)
		return nil
	})
}

// endMissed gives an ending of their own to those whose hand-ins were in time, and missed the
// closing because they were removed just then. It is for those who hold the store's lock.
func (a *assignment) endMissed(students map[string]*student) {
	for id, student := range students {
		if student.handIn(a).missedClosing() {
			a.Endings = append(a.Endings, ending{At: a.Endings[0].At, Student: id})
		}
	}
}

func (h handIn) missedClosing() bool {
	a := h.to
	return a.isKept() && a.fault().IsZero() && len(h.files()) > 0 && h.handed().Late.IsZero() && exists(h.dir()) && len(a.keptMarks(h.id)) == 0 &&
		!slices.ContainsFunc(a.Endings, func(e ending) bool { return e.Student == h.id })
}

// isLate is true of an ending that follows the teacher's permission.
func (a *assignment) isLate(e ending) bool { return e.At.After(a.Endings[0].At) }
