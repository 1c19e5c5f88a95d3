// Package class serves a whole class from the teacher's machine: each student gets
// the workbench on programs of their own, and the teacher a page that runs the lesson.
// All of it is kept in plain files.
package class

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

//go:embed page
var pageFiles embed.FS

var (
	modules     = web.Part{Name: "class", Files: pageFiles}
	studentPage = web.Page{Main: "class/main.js", Parts: []web.Part{viewer.Modules, workbench.Modules, modules}}
	teacherPage = web.Page{Main: "class/teacher.js", Parts: studentPage.Parts}
)

// Options says what to serve, and where.
type Options struct {
	Dir string
	// Config is the folder's, and Arena plays by its terms.
	Config *tournament.Config
	Arena  *arena.Arena
	// Allowance is that of the ladder.
	Allowance int
	// Addresses are those at which students find the class, the likeliest first.
	Addresses []string
	// Room says that other machines can reach it.
	Room bool
	// ResumeCommand is for the show to name, if a cup was cut short.
	ResumeCommand func(record string) string
	// Failed hears of what went wrong on this machine while serving a student.
	Failed func(error)
}

// Class is a class in session. It is an http.Handler.
type Class struct {
	Options
	// TeacherKey opens the teacher's page, until the class is closed. It is kept nowhere.
	TeacherKey string

	store   *store
	bench   *workbench.Bench
	scores  *scores
	handler http.Handler

	// guesses and joins are counted by address, requests and open by student.
	guesses, joins, requests allowance
	open                     web.Tally
}

// Open takes up a class where its folder left off. Close it when done.
func Open(ctx context.Context, options Options) (*Class, error) {
	bench, err := workbench.NewBench(ctx, options.Arena)
	if err != nil {
		return nil, err
	}
	bench.Ladder.Allowance = options.Allowance
	store, err := openStore(options.Dir, options.Config.TeamSize)
	if err != nil {
		return nil, err
	}
	c := &Class{
		Options: options, TeacherKey: newSecret(teacherKeyLetters), store: store, bench: bench, scores: newScores(ctx, bench),
		guesses:  allowance{burst: 20, every: 3 * time.Second},
		joins:    allowance{burst: 60, every: 3 * time.Second},
		requests: allowance{burst: 300, every: time.Second / 50},
	}
	mux := http.NewServeMux()
	for _, route := range c.routes() {
		if route.access == students {
			route.pattern = strings.Replace(route.pattern, " ", " "+ownPrefix, 1)
		}
		mux.Handle(route.pattern, c.guard(route))
	}
	c.handler = web.OwnNamesOnly(c.Room, web.SameOrigin(mux))
	return c, nil
}

// Close waits for background work, and frees the folder for another server.
func (c *Class) Close() {
	c.scores.close()
	c.store.close()
}

// Code returns what students type to join.
func (c *Class) Code() string { return c.store.current().Code }

func (c *Class) ServeHTTP(w http.ResponseWriter, r *http.Request) { c.handler.ServeHTTP(w, r) }

// access says who may use a route.
type access int

const (
	anyone access = iota
	students
	teacher
)

// ownPrefix starts the path of each student's route. All tabs of a browser share one sign-in, so
// it is by this that a page, and whatever it sends or keeps, belongs to the student who opened it.
const ownPrefix = "/as/{student}"

type route struct {
	access  access
	pattern string
	serve   func(visit) (any, error)
}

// visit is a request, and on a student's route who makes it. No student's
// route reaches another student, but as a rival.
type visit struct {
	*http.Request
	studentID, key string
}

// routes lists all that the server answers.
func (c *Class) routes() []route {
	show := http.StripPrefix("/teacher/show", viewer.Replays(c.Config.LogDir, c.ResumeCommand))
	fixed := func(handler http.Handler) func(visit) (any, error) {
		return func(visit) (any, error) { return handler, nil }
	}
	routes := []route{
		{anyone, "GET /{$}", fixed(studentPage.Handler())},
		{anyone, "GET /", func(visit) (any, error) { return nil, errNoPage }},
		{anyone, "GET " + web.LibraryPath, fixed(workbench.LibraryFiles)},
		{anyone, "GET /door", c.door},
		{anyone, "POST /join", c.join},
		{anyone, "POST /return", c.comeBack},
		{anyone, "POST /leave", c.leave},
		{anyone, "GET /teacher/enter", c.enterAsTeacher},

		{students, "GET /me", c.me},
		{students, "PUT /handed-in/{name}", c.handIn},
		{students, "DELETE /handed-in/{name}", c.handIn},
		{students, "POST /programs", c.create},
		{students, "GET /programs/{name}", c.download},
		{students, "PUT /programs/{name}", c.upload},
		{students, "DELETE /programs/{name}", c.delete},

		{teacher, "GET /teacher/{$}", fixed(teacherPage.Handler())},
		{teacher, "GET /teacher/overview", c.overview},
		{teacher, "GET /teacher/qr", c.qrCode},
		{teacher, "PUT /teacher/switches", c.setSwitches},
		{teacher, "GET /teacher/students/{id}/programs/{name}", c.showSource},
		{teacher, "PUT /teacher/students/{id}/name", c.rename},
		{teacher, "POST /teacher/students/{id}/key", c.renewKey},
		{teacher, "DELETE /teacher/students/{id}", c.remove},
		{teacher, "POST /teacher/removed/{id}/back", c.bringBack},
		{teacher, "POST /teacher/marks", c.marks},
		{teacher, "POST /teacher/cup", c.playCup},
		{teacher, "GET /teacher/show/", fixed(show)},
	}
	for _, atDesk := range workbench.Routes {
		routes = append(routes, route{students, atDesk.Method + " /programs/{name}/bench/" + atDesk.Path, func(v visit) (any, error) {
			desk, err := c.deskOf(v)
			if err != nil {
				return nil, err
			}
			return atDesk.Serve(desk, v.Request)
		}})
	}
	return routes
}

// guard lets only those whom a route is for reach it.
func (c *Class) guard(route route) http.Handler {
	switch route.access {
	case teacher:
		return web.Func(func(r *http.Request) (any, error) {
			if !isSecret(c.cookie(r, teacherCookie), c.TeacherKey) {
				return nil, errNotTeacher
			}
			return route.serve(visit{Request: r})
		})
	case students:
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { c.serveStudent(w, r, route) })
	}
	return c.hidingMachineErrors(func(r *http.Request) (any, error) { return route.serve(visit{Request: r}) })
}

// serveStudent counts a request as open until its answer is sent, which may be large.
func (c *Class) serveStudent(w http.ResponseWriter, r *http.Request, route route) {
	key := c.cookie(r, studentCookie)
	id, known := c.store.idOf(key)
	allowed := known && c.requests.take(id) && c.open.Enter(id, mostOpenRequests)
	if allowed {
		defer c.open.Leave(id)
	}
	c.hidingMachineErrors(func(r *http.Request) (any, error) {
		if !known {
			return nil, errSignedOut
		} else if r.PathValue("student") != id {
			return nil, errOthersPage
		} else if !allowed {
			return nil, errTooFast
		}
		answer, err := route.serve(visit{r, id, key})
		// A request can wait long, and the key may have been ended meanwhile.
		if _, known := c.store.idOf(key); !known {
			return nil, errSignedOut
		}
		return answer, err
	}).ServeHTTP(w, r)
}

// hidingMachineErrors tells this machine's errors to the teacher alone: they name its folders, and are the teacher's to mend.
func (c *Class) hidingMachineErrors(serve web.Func) web.Func {
	return func(r *http.Request) (any, error) {
		answer, err := serve(r)
		if err == nil || errors.As(err, new(*web.Refusal)) {
			return answer, err
		}
		if r.Context().Err() == nil {
			c.Failed(err)
		}
		return nil, errMachine
	}
}

// Lacks says which of the class's languages this machine cannot build, and what to install.
// Building the starters also spares the first student the wait for a cold cache.
func (c *Class) Lacks(ctx context.Context) (lacks []error) {
	for _, extension := range extensions {
		name := "starter" + extension
		starter, err := sdk.Of(name).Starter(c.Arena.Game)
		if err == nil {
			_, err = c.Arena.Admit(ctx, []arena.Source{arena.InMemory(name, starter)}, arena.Admission{})
		}
		if err != nil {
			lacks = append(lacks, fmt.Errorf("students cannot use %s yet: %w", sdk.Of(name).Title, err))
		}
	}
	return lacks
}
