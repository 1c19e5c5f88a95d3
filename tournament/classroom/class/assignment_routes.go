package class

import (
	"bytes"
	"context"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// The folders of a class whose files the teacher's page offers to mark against.
const (
	rivalsDir = "rivals"
	drillsDir = "drills"
)

// task is an assignment as a student sees it.
type task struct {
	ID       string          `json:"id"`
	Title    message.Message `json:"title"`
	Task     message.Message `json:"task"`
	Deadline time.Time       `json:"deadline,omitzero"`
	Open     bool            `json:"open"`
	Closed   time.Time       `json:"closed,omitzero"`
}

func (c *Class) taskOf(a *assignment) task {
	heading := c.headingOf(a)
	return task{a.id, heading.Title.Said, heading.Task.Said, heading.Deadline, a.isOpen(), heading.Closed}
}

// assignmentRow is an assignment as the teacher sees it.
type assignmentRow struct {
	task
	Brief brief `json:"brief"`
	Kept  bool  `json:"kept"`
	// Marking is set while a closing is being made.
	Marking *closingJob     `json:"marking,omitempty"`
	Problem message.Message `json:"problem,omitzero"`
}

func (c *Class) rowOf(a *assignment) assignmentRow {
	row := assignmentRow{task: c.taskOf(a), Brief: a.cleaned(), Kept: a.isKept(), Problem: a.fault()}
	if _, err := c.benchOf(a); err != nil && row.Problem.IsZero() {
		row.Problem = message.Of(err)
	}
	if at := slices.IndexFunc(a.Endings, func(e ending) bool { return !e.Kept }); at >= 0 || !a.isOpen() && !a.isKept() {
		row.Marking = new(c.closer.job(a.closingDir(max(at, 0))))
	}
	return row
}

// offered lists what an assignment can be marked against: the class's drills and rivals, and the game's samples.
func (c *Class) offered(visit) (any, error) { return c.offers(), nil }

func (c *Class) offers() []string {
	offers := []string{}
	for _, dir := range []string{drillsDir, rivalsDir} {
		entries, _ := os.ReadDir(filepath.Join(c.Dir, dir)) // no folder offers nothing
		for _, entry := range entries {
			if name := entry.Name(); !strings.HasPrefix(name, ".") && (drill.IsDrill(name) || dir == rivalsDir && arena.IsProgram(name)) {
				offers = append(offers, dir+"/"+name)
			}
		}
	}
	for _, sample := range glads.Modules(c.Arena.Game) {
		if offer := rivalsDir + "/" + path.Base(sample); !slices.Contains(offers, offer) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// uploadRival adds a file to those on offer, and answers with its path. It replaces only one that no mark depends on.
func (c *Class) uploadRival(v visit) (any, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(v.PathValue("name"))), "_")
	if stem := strings.TrimSuffix(name, path.Ext(name)); !fileStem().MatchString(stem) || !canStore(stem, maxFileLetters) || !arena.IsProgram(name) && !drill.IsDrill(name) {
		return nil, web.Refuse(http.StatusBadRequest, badRivalName.With())
	}
	content, err := web.Body(v.Request, maxRivalBytes)
	if err != nil {
		return nil, err
	}
	// A drill finds its starters and rivals beside it, so all uploads share a folder.
	file := filepath.Join(c.Dir, rivalsDir, name)
	if former, err := os.ReadFile(file); err == nil && !bytes.Equal(former, content) && c.mayBeInUse(rivalsDir+"/"+name) {
		return nil, web.Refuse(http.StatusConflict, rivalExists.With())
	}
	return rivalsDir + "/" + name, writeFile(file, string(content))
}

// mayBeInUse reports whether an assignment that is not kept yet names a file, or else a folder or a drill that may bring it in.
func (c *Class) mayBeInUse(file string) bool {
	leadsToIt := func(against string) bool {
		return against == file || path.Clean(against) == rivalsDir || drill.IsDrill(against) && !drill.IsDrill(file) && path.Dir(against) == rivalsDir
	}
	return slices.ContainsFunc(c.store.allAssignments(), func(a *assignment) bool { return !a.isKept() && slices.ContainsFunc(a.Against, leadsToIt) })
}

// checkedBrief reads a brief from the page, and tries what it is marked against. Former is the one that it replaces.
func (c *Class) checkedBrief(v visit, former brief) (brief, error) {
	b, err := web.Read[brief](v.Request, maxTaskBytes)
	switch b = b.cleaned(); {
	case err != nil:
		return b, err
	case len(b.Task) > maxTaskBytes:
		return b, web.TooLarge(maxTaskBytes)
	case !b.Deadline.IsZero() && !b.Deadline.Equal(former.Deadline) && b.Deadline.Before(time.Now()):
		return b, errDeadlinePassed
	}
	allowed := slices.Concat(c.offers(), former.Against)
	for _, file := range b.Against {
		if !slices.Contains(allowed, file) {
			return b, web.Refuse(http.StatusBadRequest, notOffered.With(file))
		}
		if err := c.writeSample(file); err != nil {
			return b, err
		}
	}
	return inTeachersTurn(c, v, func(ctx context.Context) (brief, error) {
		if _, err := c.ladderAgainst(ctx, b.Against); err != nil {
			return b, web.Refuse(http.StatusUnprocessableEntity, message.Of(err))
		}
		return b, nil
	})
}

// writeSample puts a sample among the rivals, if that is what an offer stands for.
func (c *Class) writeSample(offer string) error {
	file := filepath.Join(c.Dir, filepath.FromSlash(offer))
	for _, sample := range glads.Modules(c.Arena.Game) {
		if offer == rivalsDir+"/"+path.Base(sample) && !exists(file) {
			module, _ := fs.ReadFile(glads.Files, sample) // it is embedded
			return writeFile(file, string(module))
		}
	}
	return nil
}

func (c *Class) addAssignment(v visit) (any, error) {
	b, err := c.checkedBrief(v, brief{})
	if err != nil {
		return nil, err
	}
	return nil, c.store.addAssignments(b)
}

func (c *Class) editAssignment(v visit) (any, error) {
	a, err := c.store.assignment(v.PathValue("assignment"))
	if err != nil {
		return nil, err
	}
	// A closing that has failed may need a mend, such as another rival.
	if a.isKept() || !a.isOpen() && c.closer.job(a.closingDir(0)).Problem.IsZero() {
		return nil, errClosedForGood
	}
	b, err := c.checkedBrief(v, a.brief)
	if err != nil {
		return nil, err
	}
	defer c.benches.forget(a.id)
	return nil, c.store.setBrief(a.id, b)
}

func (c *Class) deleteAssignment(v visit) (any, error) {
	defer c.benches.forget(v.PathValue("assignment"))
	return nil, c.store.deleteAssignment(v.PathValue("assignment"))
}

func (c *Class) closeAssignment(v visit) (any, error) {
	return nil, c.store.endHandIns(v.PathValue("assignment"))
}

func (c *Class) allowLate(v visit) (any, error) {
	return nil, c.store.allowLate(v.PathValue("assignment"), v.studentID)
}

func (c *Class) endLate(v visit) (any, error) {
	return nil, c.store.endLate(v.PathValue("assignment"), v.studentID)
}
