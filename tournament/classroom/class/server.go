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
	"slices"
	"strings"
	"sync"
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
	// Tools are the Arena's, for the closings that were played on other terms.
	Tools arena.Tools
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
	benches benches
	scores  *scores
	closer  closer
	handler http.Handler
	// buildable has the extensions whose starters Lacks could build.
	buildable []string

	// ctx ends, through stop, the work in the background.
	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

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
	bench.Ladder.Allowance = options.Config.Allowance
	store, err := openStore(options.Dir, options.Config.TeamSize)
	if err != nil {
		return nil, err
	}
	c := &Class{
		Options: options, TeacherKey: newSecret(teacherKeyLetters), store: store, bench: bench,
		benches: benches{known: map[string]openedBench{}}, closer: closer{jobs: map[string]closingJob{}},
		guesses:  allowance{burst: 20, every: 3 * time.Second},
		joins:    allowance{burst: 60, every: 3 * time.Second},
		requests: allowance{burst: 300, every: time.Second / 50},
	}
	c.ctx, c.stop = context.WithCancel(ctx)
	c.scores = newScores(c.ctx)
	c.working.Go(func() { c.keepClosing(c.ctx) })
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
	c.stop()
	c.working.Wait()
	c.scores.working.Wait()
	for _, opened := range c.benches.arenas {
		opened.Close()
	}
	c.benches.arenas = nil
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

// visit is a request, and the student who makes it or, on a teacher's route, whom it is about.
// No student's route reaches another student, but as a rival.
type visit struct {
	*http.Request
	studentID, key string
}

// owner is whose turn in the queue its jobs take. Only a student has a key.
func (v visit) owner() string {
	if v.key == "" {
		return teachersTurn
	}
	return v.studentID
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
		{teacher, "PUT /teacher/joining", c.setJoining},
		{teacher, "GET /teacher/offers", c.offered},
		{teacher, "PUT /teacher/offers/{name}", c.uploadRival},
		{teacher, "POST /teacher/assignments", c.addAssignment},
		{teacher, "POST /teacher/course", c.setCourse},
		{teacher, "PUT /teacher/assignments/{assignment}", c.editAssignment},
		{teacher, "DELETE /teacher/assignments/{assignment}", c.deleteAssignment},
		{teacher, "POST /teacher/assignments/{assignment}/close", c.closeAssignment},
		{teacher, "PUT /teacher/students/{id}/assignments/{assignment}/late", c.allowLate},
		{teacher, "DELETE /teacher/students/{id}/assignments/{assignment}/late", c.endLate},
		{teacher, "GET /teacher/gradebook.csv", c.gradebookCSV},
		{teacher, "GET /teacher/copies", c.copies},
		{teacher, "PUT /teacher/students/{id}/name", c.rename},
		{teacher, "POST /teacher/students/{id}/key", c.renewKey},
		{teacher, "DELETE /teacher/students/{id}", c.remove},
		{teacher, "POST /teacher/removed/{id}/back", c.bringBack},
		{teacher, "POST /teacher/marks", c.marks},
		{teacher, "POST /teacher/cup", c.playCup},
		{teacher, "GET /teacher/show/", fixed(show)},
	}
	// The teacher sees of each student what that student does.
	const aboutStudent = " /teacher/students/{id}"
	for _, own := range []route{
		{students, "POST /assignments/{assignment}/live/losses/{rung}", c.liveLoss},
		{students, "POST /assignments/{assignment}/kept/{closing}/losses/{rung}", c.keptLoss},
		{students, "GET /assignments/{assignment}/kept/{closing}/files/{name}", c.keptFile},
	} {
		routes = append(routes, own, route{teacher, strings.Replace(own.pattern, " ", aboutStudent, 1), own.serve})
	}
	for _, atDesk := range workbench.Routes {
		path := "/programs/{name}/bench/" + atDesk.Path
		routes = append(routes, route{students, atDesk.Method + " " + path, serveAt(c.deskOf, atDesk)})
		if atDesk.Method == http.MethodGet || slices.Contains(onlyPlay, atDesk.Path) {
			routes = append(routes, route{teacher, atDesk.Method + aboutStudent + path, serveAt(c.watchedDesk, atDesk)})
		}
	}
	return routes
}

// onlyPlay has the routes of a desk, besides those that read, which change nothing. The teacher gets no others.
var onlyPlay = []string{"round", "trace", "steps", "check", "ladder"}

func serveAt(deskOf func(visit) (*workbench.Desk, error), atDesk workbench.Route) func(visit) (any, error) {
	return func(v visit) (any, error) {
		desk, err := deskOf(v)
		if err != nil {
			return nil, err
		}
		return atDesk.Serve(desk, v.Request)
	}
}

// guard lets only those whom a route is for reach it.
func (c *Class) guard(route route) http.Handler {
	switch route.access {
	case teacher:
		return web.Func(func(r *http.Request) (any, error) {
			if !isSecret(c.cookie(r, teacherCookie), c.TeacherKey) {
				return nil, errNotTeacher
			}
			return route.serve(visit{Request: r, studentID: r.PathValue("id")})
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
// Building the starters also spares the first student the wait for a cold cache. Call it before Serve.
func (c *Class) Lacks(ctx context.Context) (lacks []error) {
	for _, extension := range extensions {
		name := "starter" + extension
		starter, err := sdk.Of(name).Starter(c.Arena.Game)
		if err == nil {
			_, err = c.Arena.Admit(ctx, []arena.Source{arena.InMemory(name, starter)}, arena.Admission{})
		}
		if err != nil {
			lacks = append(lacks, fmt.Errorf("students cannot use %s yet: %w", sdk.Of(name).Title, err))
		} else {
			c.buildable = append(c.buildable, extension)
		}
	}
	return lacks
}
