package class

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// me is a student's own page.
type me struct {
	member
	Key      string   `json:"key"`
	Programs []string `json:"programs"`
	TeamSize int      `json:"teamSize"`
	Frozen   bool     `json:"frozen"`
}

func (c *Class) me(v visit) (any, error) {
	answer := me{Key: v.key, TeamSize: c.Config.TeamSize, Frozen: c.store.current().Frozen}
	err := c.store.with(v.studentID, func(s *student) (err error) {
		answer.member = s.member()
		answer.Programs, err = s.list(programsDir)
		return err
	})
	return answer, err
}

// handIn hands in one program or takes it back, so that a page that is out of date undoes nothing else.
func (c *Class) handIn(v visit) (any, error) {
	err := c.store.with(v.studentID, func(s *student) error { return s.handIn(v.PathValue("name"), v.Method == http.MethodPut) })
	if err != nil {
		return nil, err
	}
	return c.me(v)
}

func (c *Class) create(v visit) (any, error) {
	form, err := web.Read[struct {
		Name     string
		Language message.Language
	}](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	name, err := checkFileName(form.Name)
	if err != nil {
		return nil, err
	}
	starter, err := sdk.Of(name).Starter(c.Arena.Game)
	if err != nil {
		return nil, err
	}
	return c.add(v, name, sdk.WithCommentsIn(form.Language, starter), false)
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

func (c *Class) documentOf(v visit) document {
	return document{c.store, v.studentID, v.PathValue("name")}
}

func (c *Class) download(v visit) (any, error) {
	source, err := c.documentOf(v).Read()
	return web.Download{Name: v.PathValue("name"), Content: []byte(source.Text)}, err
}

func (c *Class) delete(v visit) (any, error) {
	return nil, c.store.with(v.studentID, func(s *student) error { return s.delete(v.PathValue("name")) })
}

// deskOf returns the workbench on one of a student's programs.
func (c *Class) deskOf(v visit) (*workbench.Desk, error) {
	document := c.documentOf(v)
	desk := &workbench.Desk{
		Bench: c.bench, Owner: v.studentID, Document: document, MaxBytes: maxSourceBytes, PollEvery: 2 * time.Second,
		Seed: 1, Home: "/", Rivals: func() []workbench.Rival { return c.rivalsOf(document) },
	}
	return desk, c.store.with(v.studentID, func(s *student) error {
		saved, err := s.read(document.name)
		desk.Source, desk.Student = s.sourceOf(document.name, saved), s.Name
		desk.History = s.history(document.name)
		return err
	})
}

// rivalsOf lists the classmates' handed-in programs.
func (c *Class) rivalsOf(own document) (rivals []workbench.Rival) {
	for _, mate := range slices.DeleteFunc(c.store.members(), func(m member) bool { return m.ID == own.id }) {
		for _, name := range mate.HandedIn {
			rivals = append(rivals, workbench.Rival{
				ID: mate.ID + "/" + name, Name: mate.Name + ": " + name, Group: workbench.Classmates,
				Source: func() arena.Source { return c.handedInSource(mate.ID, name) },
			})
		}
	}
	return rivals
}

func (c *Class) handedInSource(id, name string) arena.Source {
	source := arena.Source{Main: name}
	problem := c.store.with(id, func(s *student) error {
		handedIn, err := s.readHandedIn(name)
		source = s.sourceOf(name, handedIn)
		source.DefaultName = text.Name(s.Name + ": " + strings.TrimSuffix(name, path.Ext(name)))
		return err
	})
	source.Problem = problem
	return source
}
