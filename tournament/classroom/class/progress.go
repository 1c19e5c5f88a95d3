package class

import (
	"os"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// progress is how far one student has come. Their own page, the teacher's list and the gradebook all show this.
type progress struct {
	member
	// Programs has the one that was saved last first.
	Programs []programRow `json:"programs"`
	// Standings has one for each assignment.
	Standings []standing `json:"standings"`
	// Stuck says why the last saved program, or else a hand-in that still counts, does not play or forfeits.
	Stuck   message.Message `json:"stuck,omitzero"`
	Trouble message.Message `json:"trouble,omitzero"`
}

type programRow struct {
	Name string `json:"name"`
	// HandedIn says that its saves are handed in.
	HandedIn bool `json:"handedIn"`
	// Mark is that of the saved text, against the assignment that it was last used for. It is nil
	// if that assignment is closed, unless the program is the one that was saved last, and for a module that is only imported.
	Mark *mark `json:"mark,omitempty"`
}

// standing is one student's in one assignment.
type standing struct {
	Assignment string `json:"assignment"`
	// Takes says that the student may hand in, and HandedIn lists what they have, if so.
	Takes    bool     `json:"takes"`
	HandedIn []string `json:"handedIn"`
	// Kept has the marks of the closings, the late ones last, and Live that of a hand-in that is not kept yet.
	Kept []mark `json:"kept"`
	Live *mark  `json:"live,omitempty"`
	// Score is the one that counts: the last that was kept or, until there is one, the live one.
	// It is Final once the assignment is closed for the student. Nothing handed in then scores 0.
	Score *int `json:"score"`
	Final bool `json:"final"`
}

// mark is a mark as the pages show it.
type mark struct {
	Score   *int `json:"score"`
	Waiting bool `json:"waiting,omitempty"`
	// Plays says that any problem is only with how it played.
	Plays   bool            `json:"plays"`
	Problem message.Message `json:"problem,omitzero"`
	// File is the program that got it.
	File  string     `json:"file"`
	Rungs []rungMark `json:"rungs"`

	// The rest is for a mark that is kept. Closing is its index among the assignment's endings.
	Closing int            `json:"closing"`
	Closed  time.Time      `json:"closed,omitzero"`
	Late    bool           `json:"late,omitempty"`
	Files   []closing.File `json:"files,omitempty"`
}

type rungMark struct {
	Name    string          `json:"name"`
	Wins    int             `json:"wins"`
	Matches int             `json:"matches"`
	Miss    message.Message `json:"miss,omitzero"`

	lossSeed uint64
}

func newMark(m closing.Mark, rungs []string, matches int) mark {
	shown := mark{Score: m.Score, Plays: len(m.Results) > 0 || m.Score == nil, Problem: m.Problem.Said, File: path.Base(m.File), Rungs: []rungMark{}}
	for i, result := range m.Results {
		shown.Rungs = append(shown.Rungs, rungMark{rungs[i], result.Wins, matches, result.Miss.Said, result.LossSeed})
	}
	return shown
}

// liveMark words a score. Only the teacher is told of this machine's faults.
func liveMark(s score, bench *workbench.Bench, forTeacher bool) mark {
	switch {
	case s.waits():
		return mark{Waiting: true, Problem: s.early, Rungs: []rungMark{}}
	case !s.failed.IsZero() && forTeacher:
		return mark{Problem: s.failed, Rungs: []rungMark{}}
	case !s.failed.IsZero():
		return mark{Problem: cannotBeMarked.With(), Rungs: []rungMark{}}
	}
	var rungs []string
	for _, rung := range bench.Ladder.Rungs {
		rungs = append(rungs, rung.Name)
	}
	return newMark(closing.MarkOf(s.Row), rungs, bench.Ladder.Matches)
}

// keptMarks returns a student's from each closing that has one.
func (a *assignment) keptMarks(student string) []mark {
	kept := []mark{}
	for index, e := range a.Endings {
		if handIn, ok := e.closing.HandInOf(student); ok {
			m := newMark(handIn.Mark, e.closing.RungNames(), e.closing.Matches)
			m.Closing, m.Closed, m.Late, m.Files = index, e.At, e.closing.Late, e.closing.FilesOf(handIn)
			kept = append(kept, m)
		}
	}
	return kept
}

// fault says why a closing of the assignment cannot be read. No mark of it is shown then, since a late one may be missing.
func (a *assignment) fault() (faults message.Message) {
	for _, e := range a.Endings {
		faults = message.Join(" ", faults, e.fault)
	}
	return faults
}

// standingIn is zero for an assignment that was made since.
func (p *progress) standingIn(a *assignment) standing {
	if at := slices.IndexFunc(p.Standings, func(st standing) bool { return st.Assignment == a.id }); at >= 0 {
		return p.Standings[at]
	}
	return standing{}
}

// wanted is a mark that is to be filled in from an entry's score.
type wanted struct {
	into    *mark
	of      *assignment
	sources []arena.Source
}

// progressOf starts on whatever marks it lacks.
func (c *Class) progressOf(id string, forTeacher bool) (p progress, err error) {
	var wants []wanted
	want := func(a *assignment, sources ...arena.Source) *mark {
		wants = append(wants, wanted{new(mark), a, sources})
		return wants[len(wants)-1].into
	}
	err = c.store.with(id, func(s *student) error {
		p = progress{member: s.member(), Programs: []programRow{}, Trouble: s.trouble}
		teams := map[*assignment]func() team{}
		for _, a := range s.store.assignments {
			teams[a] = sync.OnceValue(s.handIn(a).readTeam)
			p.addStanding(s.handIn(a), teams[a], want)
		}
		p.addPrograms(s, teams, want)
		return nil
	})
	if err != nil {
		return p, err
	}
	c.fill(id, wants, forTeacher)
	p.conclude()
	return p, nil
}

func (p *progress) addStanding(h handIn, read func() team, want func(*assignment, ...arena.Source) *mark) {
	a := h.to
	st := standing{Assignment: a.id, Takes: a.takes(h.id), HandedIn: []string{}, Kept: a.keptMarks(h.id), Final: a.isKept() && !a.awaitsMark(h.id) && a.fault().IsZero()}
	if h.followsSaves() || a.awaitsMark(h.id) {
		st.HandedIn = h.files()
	}
	if len(st.HandedIn) > 0 {
		if sources, err := read().programs(); err != nil {
			p.Trouble = message.Join(" ", p.Trouble, message.Of(err))
		} else {
			st.Live = want(a, sources...)
		}
	}
	p.Standings = append(p.Standings, st)
}

func (p *progress) addPrograms(s *student, teams map[*assignment]func() team, want func(*assignment, ...arena.Source) *mark) {
	names, err := s.list(programsDir)
	if err != nil {
		p.Trouble = message.Of(err)
	}
	saved := map[string]time.Time{}
	for _, name := range names {
		if info, err := os.Stat(s.path(name)); err == nil {
			saved[name] = info.ModTime()
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return saved[b].Compare(saved[a]) })
	for i, name := range names {
		row := programRow{Name: name}
		_, row.HandedIn = s.handedInFor(name)
		if a := s.lastUsedFor(name); (i == 0 || a.takes(s.id)) && !teams[a]().onlyImports(name) {
			text, _ := readProgram(s.path(name)) // one that cannot be read shows as a program that does not build
			row.Mark = want(a, teams[a]().sourceOf(name, text))
		}
		p.Programs = append(p.Programs, row)
	}
}

// fill gives each wanted mark its score, as far as that is known.
func (c *Class) fill(id string, wants []wanted, forTeacher bool) {
	var entries []entry
	var into []*mark
	for _, w := range wants {
		if bench, err := c.benchOf(w.of); err != nil {
			*w.into = liveMark(score{failed: cannotBeMarked.With()}, nil, forTeacher)
		} else {
			entries, into = append(entries, entry{bench, w.sources}), append(into, w.into)
		}
	}
	for i, score := range c.scores.of(id, entries) {
		*into[i] = liveMark(score, entries[i].bench, forTeacher)
	}
}

// conclude works out the scores that count, and whether the student is stuck.
func (p *progress) conclude() {
	if len(p.Programs) > 0 && p.Programs[0].Mark != nil {
		p.Stuck = p.Programs[0].Mark.Problem
	}
	for i := range p.Standings {
		switch st := &p.Standings[i]; {
		case st.Final && len(st.Kept) > 0:
			st.Score = st.Kept[len(st.Kept)-1].Score
		case st.Final:
			st.Score = new(0)
		case st.Live != nil:
			st.Score = st.Live.Score
		}
		if st := p.Standings[i]; p.Stuck.IsZero() && st.Takes && st.Live != nil {
			p.Stuck = st.Live.Problem
		}
	}
}
