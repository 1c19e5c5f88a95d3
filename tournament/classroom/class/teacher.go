package class

import (
	"context"
	"encoding/base64"
	"net/http"
	"strconv"

	qrcode "github.com/skip2/go-qrcode"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// overview is the teacher's page.
type overview struct {
	Title         string          `json:"title"`
	Code          string          `json:"code"`
	Addresses     []string        `json:"addresses"`
	Open          bool            `json:"open"`
	JoiningClosed bool            `json:"joiningClosed"`
	Assignments   []assignmentRow `json:"assignments"`
	Students      []progress      `json:"students"`
	Removed       []member        `json:"removed"`
	Cup           *cupState       `json:"cup"`
	// OffersCourse says that some of its drills are not set yet.
	OffersCourse bool `json:"offersCourse"`
}

// teachersTurn is the owner of the teacher's jobs in the queue.
const teachersTurn = "the teacher"

// inTeachersTurn runs a job on the whole class. The teacher has one at a time, with no time limit.
func inTeachersTurn[Answer any](c *Class, v visit, job func(context.Context) (Answer, error)) (answer Answer, err error) {
	err = c.bench.Queue.Do(v.Context(), teachersTurn, workbench.Foreground, func() error {
		answer, err = job(v.Context())
		return err
	})
	return answer, err
}

func (c *Class) overview(visit) (_ any, err error) {
	settings := c.store.current()
	answer := overview{
		Title: c.Config.Name, Code: settings.Code, Addresses: c.Addresses, Open: c.Room, JoiningClosed: settings.JoiningClosed,
		Removed: c.store.removed(), Cup: c.cupState(), OffersCourse: len(c.courseLeft()) > 0,
	}
	for _, a := range c.store.allAssignments() {
		answer.Assignments = append(answer.Assignments, c.rowOf(a))
	}
	answer.Students, err = c.gradebook()
	return answer, err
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

func (c *Class) setJoining(v visit) (any, error) {
	form, err := web.Read[struct{ Closed bool }](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	return nil, c.store.setJoiningClosed(form.Closed)
}

func (c *Class) rename(v visit) (any, error) {
	form, err := web.Read[struct{ Name string }](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	return nil, c.store.rename(v.studentID, form.Name)
}

func (c *Class) renewKey(v visit) (any, error) { return c.store.renewKey(v.studentID) }

func (c *Class) remove(v visit) (any, error) {
	defer c.scores.of(v.studentID, nil)
	return nil, c.store.remove(v.studentID)
}

func (c *Class) bringBack(v visit) (any, error) { return nil, c.store.bringBack(v.studentID) }
