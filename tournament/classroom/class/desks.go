package class

import (
	"net/url"
	"slices"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// bout is what a program last fought at its workbench.
type bout struct {
	assignment string
	workbench.Choice
}

// askedAssignment returns the one that "?assignment=" names, or else the first.
func (c *Class) askedAssignment(v visit) (*assignment, error) {
	if id := v.URL.Query().Get("assignment"); id != "" {
		return c.store.assignment(id)
	}
	return c.store.allAssignments()[0], nil
}

// lastUsedFor returns the assignment at whose workbench a program last fought, or else the likeliest one.
func (s *student) lastUsedFor(name string) *assignment {
	if a, err := s.store.find(s.bouts[name].assignment); err == nil {
		return a
	}
	if a, _ := s.handedInFor(name); a != nil {
		return a
	}
	all := s.store.assignments
	return all[max(slices.IndexFunc(all, func(a *assignment) bool { return a.takes(s.id) }), 0)]
}

func (c *Class) documentOf(v visit) document {
	return document{c.store, v.studentID, v.PathValue("name")}
}

// deskOf returns the workbench on one of a student's programs, with the task and the ladder of an assignment.
func (c *Class) deskOf(v visit) (*workbench.Desk, error) {
	document := c.documentOf(v)
	desk := &workbench.Desk{Owner: v.studentID, Document: document, MaxBytes: maxSourceBytes, PollEvery: 2 * time.Second, Seed: 1}
	lesson := new(workbench.Lesson)
	var a *assignment
	var others []*assignment
	err := c.store.with(v.studentID, func(s *student) error {
		saved, err := s.read(document.name)
		if a, _ = s.store.find(v.URL.Query().Get("assignment")); a == nil {
			a = s.lastUsedFor(document.name)
		}
		h := s.handIn(a)
		desk.Source, desk.Student, desk.History = h.readTeam().sourceOf(document.name, saved), s.Name, s.history(document.name)
		lesson.Notice, lesson.Closed = h.notice(document.name), !a.takes(s.id)
		others = slices.DeleteFunc(slices.Clone(s.store.assignments), func(other *assignment) bool { return other == a || !s.handIn(other).takesSavesOf(document.name) })
		if last := s.bouts[document.name]; last.assignment == a.id {
			lesson.Last = &last.Choice
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// Work for this task must not undo another's mark unawares.
	for _, other := range others {
		lesson.Notice = message.Join(" ", lesson.Notice, savesReplace.With(c.headingOf(other).Title.Said))
	}
	if desk.Bench, err = c.benchOf(a); err != nil {
		desk.Bench, lesson.Notice = c.bench, message.Join(" ", lesson.Notice, cannotBeMarked.With()) // a student can still write and save
	}
	heading := c.headingOf(a)
	desk.Home, desk.Lesson, lesson.Title = "/#"+url.PathEscape(a.id), lesson, heading.Title.Said
	if only := onlyDrill(desk.Bench); only == nil || only.Task.String() != heading.Task.Said.String() {
		lesson.Task = heading.Task.Said
	}
	desk.Copy = func(text string) (string, error) { return c.copyAsText(v, a, text) }
	desk.Rivals = func() []workbench.Rival { return c.rivalsOf(a, document) }
	lesson.OnRound = func(chosen workbench.Choice) {
		_ = c.store.with(v.studentID, func(s *student) error { // a removed student has no workbench to follow
			s.bouts[document.name] = bout{a.id, chosen}
			return nil
		})
	}
	return desk, nil
}

// watchedDesk is deskOf for the teacher, who changes nothing there, and takes none of the student's turns.
func (c *Class) watchedDesk(v visit) (*workbench.Desk, error) {
	desk, err := c.deskOf(v)
	if err == nil {
		desk.Owner, desk.Home, desk.Lesson.OnRound, desk.Lesson.ReadOnly = teachersTurn, "/teacher/", nil, true
		desk.Copy = nil
	}
	return desk, err
}

func (h handIn) notice(name string) message.Message {
	switch {
	case !h.to.takes(h.id):
		return savesDoNotCount.With()
	case h.takesSavesOf(name):
		return isHandedIn.With()
	}
	return isNotHandedIn.With()
}

// rivalsOf lists the programs that the classmates have handed in for an assignment.
func (c *Class) rivalsOf(a *assignment, own document) (rivals []workbench.Rival) {
	for _, mate := range slices.DeleteFunc(c.store.members(), func(m member) bool { return m.ID == own.id }) {
		for _, name := range mate.handIns[a.id].Files {
			rivals = append(rivals, workbench.Rival{
				ID: mate.ID + "/" + name, Name: mate.Name + ": " + name, Group: workbench.Classmates, Master: mate.Name,
				Source: func() arena.Source { return c.handedInSource(a, mate.ID, name) },
			})
		}
	}
	return rivals
}

func (c *Class) handedInSource(a *assignment, id, name string) arena.Source {
	source := arena.Source{Main: name}
	problem := c.store.with(id, func(s *student) error {
		handedIn, err := s.handIn(a).readCopy(name)
		source = s.handIn(a).readTeam().sourceOf(name, handedIn)
		return err
	})
	source.Problem = problem
	return source
}
