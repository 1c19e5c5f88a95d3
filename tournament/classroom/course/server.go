package course

import (
	"context"
	"embed"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

//go:embed page
var pageFiles embed.FS

var (
	modules   = web.Part{Name: "course", Files: pageFiles}
	page      = web.Page{Main: "course/main.js", Parts: []web.Part{workbench.Modules, modules}}
	builtPage = page.Handler()
)

// deskPrefix comes before a choice's id and a drill's name in a desk's address.
const deskPrefix = "/drill/"

// Server leads one learner through the course, with a desk for each program.
type Server struct {
	// Dir is the learner's folder. Nothing is written there until a drill is opened.
	Dir string
	// Bench plays the game "gladiator" by its default rules.
	Bench *workbench.Bench
	// Desk returns one on the file at a path, which exists. The server adds the drill, and the ways back and on.
	Desk func(path string) *workbench.Desk
	// Failed is told when a pass cannot be written down.
	Failed func(error)

	mu sync.Mutex
	// desks is by address.
	desks map[string]http.Handler
}

// Handler serves the course's page and the desks, to their own pages alone.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", builtPage)
	mux.Handle("GET "+web.LibraryPath, workbench.LibraryFiles)
	mux.Handle("GET /progress", web.Func(s.progress))
	for _, choice := range Choices {
		mux.Handle("GET /lack/"+choice.ID, web.Func(func(r *http.Request) (any, error) { return s.lack(r.Context(), choice) }))
		for _, e := range exercisesOf(s.Dir, choice) {
			mux.Handle("POST "+e.address()+"begin", web.Func(func(r *http.Request) (any, error) {
				form, err := web.Read[struct {
					Language message.Language `json:"language"`
				}](r, 0)
				if err != nil {
					return nil, err
				}
				return nil, e.begin(form.Language)
			}))
			mux.HandleFunc(e.address(), func(w http.ResponseWriter, r *http.Request) { s.handlerOf(e, r).ServeHTTP(w, r) })
		}
	}
	return web.SameOrigin(mux)
}

// handlerOf gives the course's page in place of the desk's while there is no program.
// Only a page knows the learner's language, so it asks for the starter and then loads again.
func (s *Server) handlerOf(e exercise, r *http.Request) http.Handler {
	s.mu.Lock()
	defer s.mu.Unlock()
	missing := e.savedAt().IsZero()
	switch desk := s.desks[e.address()]; {
	case missing && r.URL.Path == e.address():
		return builtPage
	case desk != nil:
		return desk
	case missing:
		return http.NotFoundHandler()
	case s.desks == nil:
		s.desks = map[string]http.Handler{}
	}
	s.desks[e.address()] = http.StripPrefix(strings.TrimSuffix(e.address(), "/"), s.deskOf(e).Handler())
	return s.desks[e.address()]
}

func (s *Server) deskOf(e exercise) *workbench.Desk {
	rivals := []workbench.Rival{{
		ID: e.drill.Name(), Name: e.drill.Name(), Title: e.drill.Title, Group: workbench.Drills,
		Drill: func(ctx context.Context) (*drill.Drill, error) { return e.drill.Open(ctx, s.Bench.Arena) },
	}}
	desk := s.Desk(e.path())
	desk.Home, desk.Rivals = "/#"+e.choice.ID, func() []workbench.Rival { return rivals }
	desk.Passed = func() string {
		if err := e.setDone(); err != nil {
			s.Failed(err)
		}
		return e.nextAddress()
	}
	return desk
}

// progress is what the course's page shows. page/main.js declares the same.
type progress struct {
	Folder  string  `json:"folder"`
	Seeds   int     `json:"seeds"`
	Choices []track `json:"choices"`
	// Latest is the id of the choice whose program was saved last, if there is any.
	Latest string `json:"latest,omitempty"`
}

// track is how far the learner has come in one choice.
type track struct {
	Choice
	Suffix string `json:"suffix"`
	Drills []step `json:"drills"`
}

type step struct {
	Title   message.Message `json:"title"`
	Address string          `json:"address"`
	File    string          `json:"file"`
	Begun   bool            `json:"begun"`
	Done    bool            `json:"done"`
}

func (s *Server) progress(*http.Request) (any, error) {
	folder, err := filepath.Abs(s.Dir)
	answer := progress{Folder: folder, Seeds: drill.DefaultSeeds}
	var latest time.Time
	for _, choice := range Choices {
		shown := track{Choice: choice, Suffix: choice.Suffix}
		for _, e := range exercisesOf(s.Dir, choice) {
			saved := e.savedAt()
			if saved.After(latest) {
				latest, answer.Latest = saved, choice.ID
			}
			shown.Drills = append(shown.Drills, step{e.drill.Title, e.address(), e.fileName(), !saved.IsZero(), e.isDone()})
		}
		answer.Choices = append(answer.Choices, shown)
	}
	return answer, err
}

// lack says what keeps this machine from building a choice's first starter, or is nil.
func (s *Server) lack(ctx context.Context, choice Choice) (any, error) {
	if choice.ID == InBlocks.ID && !web.Blockly.Installed() {
		return message.Of(web.Blockly.Missing()), nil
	}
	starter, err := choice.Starter(Drills()[0])
	if err == nil {
		_, err = s.Bench.Arena.AdmitAll(ctx, []arena.Source{arena.InMemory(Drills()[0].Name()+choice.Suffix, starter)}, arena.Admission{})
	}
	if err == nil {
		return nil, nil
	}
	return message.Of(err), ctx.Err()
}
