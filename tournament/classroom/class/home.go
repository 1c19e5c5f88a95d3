package class

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/report"
)

// me is a student's own page.
type me struct {
	member
	Key       string    `json:"key"`
	Programs  []string  `json:"programs"`
	TeamSize  int       `json:"teamSize"`
	HasBlocks bool      `json:"hasBlocks"`
	Tasks     []ownTask `json:"tasks"`
	// Buildable lets the page suggest a language that works on the teacher's machine.
	Buildable []string `json:"buildable,omitempty"`
}

type ownTask struct {
	task
	Standing standing `json:"standing"`
}

func (c *Class) me(v visit) (any, error) {
	assignments := c.store.allAssignments()
	p, err := c.progressOf(v.studentID, false)
	answer := me{member: p.member, Key: v.key, Programs: []string{}, TeamSize: c.Config.TeamSize, HasBlocks: sdk.HasBlocks(c.Arena.Game)}
	answer.Buildable = c.buildable
	for _, program := range p.Programs {
		answer.Programs = append(answer.Programs, program.Name)
	}
	slices.Sort(answer.Programs)
	for _, a := range assignments {
		if st := p.standingIn(a); st.Assignment != "" {
			answer.Tasks = append(answer.Tasks, ownTask{c.taskOf(a), st})
		}
	}
	return answer, err
}

// handIn hands in one program or takes it back, so that a page that is out of date undoes nothing else.
// It answers with why the hand-in does not build, if so, without waiting for its mark.
func (c *Class) handIn(v visit) (any, error) {
	a, err := c.askedAssignment(v)
	if err != nil {
		return nil, err
	}
	var handedIn entry
	err = c.withHandIn(v, a.id, func(h handIn) (err error) {
		if err = h.set(v.PathValue("name"), v.Method == http.MethodPut); err == nil && v.Method == http.MethodPut {
			handedIn.sources, err = h.readTeam().programs()
		}
		return err
	})
	if err != nil || len(handedIn.sources) == 0 {
		return message.Message{}, err
	}
	if handedIn.bench, err = c.benchOf(a); err != nil {
		return cannotBeMarked.With(), nil
	}
	return c.whyNotBuilt(v.Context(), v.studentID, handedIn)
}

// withHandIn finds the assignment under the store's lock, so that it cannot close meanwhile.
func (c *Class) withHandIn(v visit, id string, use func(handIn) error) error {
	return c.store.with(v.studentID, func(s *student) error {
		a, err := s.store.find(id)
		if err != nil {
			return err
		}
		return use(s.handIn(a))
	})
}

func (c *Class) whyNotBuilt(ctx context.Context, owner string, e entry) (why message.Message, err error) {
	err = e.bench.Queue.Do(ctx, owner, workbench.Foreground, func() error {
		masters, err := e.admit(ctx)
		if err == nil {
			for _, problem := range masters[0].Problems() {
				why = message.Join("\n", why, report.FirstLine(problem.Diagnostics.Said()))
			}
		}
		return err
	})
	if toolchain.IsMachineError(err) {
		return cannotBeMarked.With(), nil
	}
	return why, err
}

// create starts a program. One that is started for an open assignment, which has nothing yet, is handed in for it.
func (c *Class) create(v visit) (any, error) {
	form, err := web.Read[struct {
		Name     string
		Language message.Language
		Blocks   bool
	}](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	name, err := checkFileName(form.Name)
	if err != nil {
		return nil, err
	}
	a, err := c.askedAssignment(v)
	if err != nil {
		return nil, err
	}
	starter, err := c.starterFor(a, sdk.Of(name))
	if form.Blocks && sdk.Of(name) == sdk.Python {
		starter, err = c.blockStarterFor(a)
	}
	if err != nil {
		return nil, err
	}
	if name, err = c.add(v, name, sdk.WithCommentsIn(form.Language, starter), false); err != nil || !v.URL.Query().Has("assignment") {
		return name, err
	}
	return name, c.withHandIn(v, a.id, func(h handIn) error {
		if !h.to.isOpen() || len(h.files()) > 0 {
			return nil
		}
		return h.set(name, true)
	})
}

// starterFor returns that of the assignment's drill, or else the game's.
func (c *Class) starterFor(a *assignment, language *sdk.Language) ([]byte, error) {
	if bench, err := c.benchOf(a); err == nil && onlyDrill(bench) != nil {
		if starter, err := onlyDrill(bench).Starter(language); starter != nil || err != nil {
			return starter, err
		}
	}
	return language.Starter(c.Arena.Game)
}

func (c *Class) upload(v visit) (any, error) {
	content, err := web.Body(v.Request, maxSourceBytes)
	if err != nil {
		return nil, err
	}
	return c.add(v, v.PathValue("name"), content, v.URL.Query().Has("replace"))
}

func (c *Class) add(v visit, typedName string, content []byte, replace bool) (name string, err error) {
	source := text.Decode(content)
	switch {
	case strings.ContainsRune(source, 0):
		return "", errNotText
	case len(source) > maxSourceBytes:
		return "", web.TooLarge(maxSourceBytes)
	}
	err = c.store.with(v.studentID, func(s *student) error {
		name, err = s.add(typedName, source, replace)
		return err
	})
	return name, err
}

func (c *Class) download(v visit) (any, error) {
	source, err := c.documentOf(v).Read()
	return web.Download{Name: v.PathValue("name"), Content: []byte(source.Text)}, err
}

func (c *Class) delete(v visit) (any, error) {
	return nil, c.store.with(v.studentID, func(s *student) error { return s.delete(v.PathValue("name")) })
}
