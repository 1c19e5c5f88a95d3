package class

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	qrcode "github.com/skip2/go-qrcode"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// overview is the teacher's page.
type overview struct {
	Title     string       `json:"title"`
	Code      string       `json:"code"`
	Addresses []string     `json:"addresses"`
	Open      bool         `json:"open"`
	Switches  switches     `json:"switches"`
	Students  []studentRow `json:"students"`
	Removed   []member     `json:"removed"`
	HasCup    bool         `json:"hasCup"`
}

type studentRow struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	Programs []programRow    `json:"programs"`
	Trouble  message.Message `json:"trouble,omitzero"`
}

type programRow struct {
	Name     string `json:"name"`
	HandedIn bool   `json:"handedIn"`
	score
}

// inTeachersTurn runs a job on the whole class. The teacher has one at a time, with no time limit.
func inTeachersTurn[Answer any](c *Class, v visit, job func(context.Context) (Answer, error)) (answer Answer, err error) {
	err = c.bench.Queue.Do(v.Context(), "the teacher", workbench.Foreground, func() error {
		answer, err = job(v.Context())
		return err
	})
	return answer, err
}

func (c *Class) overview(visit) (any, error) {
	settings := c.store.current()
	answer := overview{
		Title: c.Config.Name, Code: settings.Code, Addresses: c.Addresses, Open: c.Room, Switches: settings.switches,
		Students: []studentRow{}, Removed: c.store.removed(), HasCup: c.hasCup(),
	}
	for _, member := range c.store.members() {
		row, err := c.rowOf(member)
		if errors.Is(err, errNoStudent) {
			continue // removed just now
		} else if err != nil {
			return nil, err
		}
		answer.Students = append(answer.Students, row)
	}
	return answer, nil
}

func (c *Class) hasCup() bool {
	entries, _ := os.ReadDir(c.Config.LogDir) // no folder, no cup
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasSuffix(entry.Name(), replay.RecordSuffix) })
}

// rowOf scores a handed-in program as it is handed in, which differs from the saved one after a freeze.
func (c *Class) rowOf(m member) (studentRow, error) {
	var names []string
	var sources []arena.Source
	var trouble message.Message
	err := c.store.with(m.ID, func(s *student) (err error) {
		trouble = s.trouble
		if names, err = s.list(programsDir); err != nil {
			trouble = message.Of(err)
		}
		for _, name := range names {
			// One that cannot be read shows as a program that does not build.
			text, err := s.readHandedIn(name)
			if err != nil {
				if slices.Contains(s.HandedIn, name) {
					trouble = message.Join(" ", trouble, copyUnreadable.With(name, s.teamDir()))
				}
				text, _ = readProgram(s.path(programsDir, name))
			}
			sources = append(sources, s.sourceOf(name, text))
		}
		return nil
	})
	row, scores := studentRow{ID: m.ID, Name: m.Name, Programs: []programRow{}, Trouble: trouble}, c.scores.of(m.ID, sources)
	for _, name := range names {
		row.Programs = append(row.Programs, programRow{name, slices.Contains(m.HandedIn, name), scores[name]})
	}
	return row, err
}

// qrCode answers with a picture, as a data URL, of one of the addresses with the class code.
func (c *Class) qrCode(v visit) (any, error) {
	index, err := strconv.Atoi(v.URL.Query().Get("address"))
	if err != nil || index < 0 || index >= len(c.Addresses) {
		return http.NotFoundHandler(), nil
	}
	const pixelsPerModule = -8 // the library takes a negative size as a scale
	picture, err := qrcode.Encode(c.Addresses[index]+"/#code="+c.Code(), qrcode.Medium, pixelsPerModule)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture), err
}

func (c *Class) setSwitches(v visit) (any, error) {
	to, err := web.Read[switching](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	return nil, c.store.setSwitches(to)
}

func (c *Class) showSource(v visit) (any, error) {
	texts, name := map[string]string{}, v.PathValue("name")
	return texts, c.store.with(v.PathValue("id"), func(s *student) (err error) {
		texts["saved"], err = s.read(name)
		if err == nil && slices.Contains(s.HandedIn, name) {
			texts["handedIn"], err = s.readHandedIn(name)
		}
		return err
	})
}

func (c *Class) rename(v visit) (any, error) {
	form, err := web.Read[struct{ Name string }](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	return nil, c.store.rename(v.PathValue("id"), form.Name)
}

func (c *Class) renewKey(v visit) (any, error) { return c.store.renewKey(v.PathValue("id")) }

func (c *Class) remove(v visit) (any, error) {
	defer c.scores.of(v.PathValue("id"), nil)
	return nil, c.store.remove(v.PathValue("id"))
}

func (c *Class) bringBack(v visit) (any, error) { return nil, c.store.bringBack(v.PathValue("id")) }
