package workbench

import (
	"context"
	"embed"
	"net/http"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/npm"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
)

//go:embed page
var pageFiles embed.FS

// Modules is the workbench's part of a page.
var Modules = web.Part{Name: "workbench", Files: pageFiles}

var page = web.Page{Main: "workbench/main.js", Parts: []web.Part{viewer.Modules, Modules}, Libraries: []*web.Library{web.CodeMirror, web.Blockly}}

var builtPage = page.Handler()

// Libraries lists all that gladcode takes from npm: a workbench has a use for each.
var Libraries = []*npm.Library{python.Runtime, web.CodeMirror.Library, web.Blockly.Library}

// LibraryFiles must answer under web.LibraryPath on any server that has desks.
var LibraryFiles = page.LibraryHandler()

// Route is one thing that the page asks of a desk. Its path is relative to the page.
type Route struct {
	Method, Path string
	Serve        func(*Desk, *http.Request) (any, error)
}

// Routes lists them all.
var Routes = []Route{
	{"GET", "{$}", func(*Desk, *http.Request) (any, error) { return builtPage, nil }},
	{"GET", "about", (*Desk).about},
	{"GET", "lesson", (*Desk).lesson},
	{"GET", "source", (*Desk).read},
	{"PUT", "source", withText((*Desk).save)},
	{"PUT", "unsaved", withText((*Desk).keepUnsaved)},
	{"GET", "versions", (*Desk).listVersions},
	{"GET", "versions/{number}", (*Desk).readVersion},
	{"POST", "copy", withText((*Desk).copyAsText)},
	{"POST", "round", withText((*Desk).playRound)},
	{"POST", "trace", withText(queued(Foreground, (*Desk).traceRound))},
	{"POST", "steps", withText(queued(Foreground, (*Desk).findSteps))},
	{"POST", "check", withText(queued(Background, (*Desk).check))},
	{"POST", "ladder", withText((*Desk).playLadder)},
}

// Handler serves this desk alone, to its own page alone.
func (d *Desk) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+web.LibraryPath, LibraryFiles)
	for _, route := range Routes {
		mux.Handle(route.Method+" /"+route.Path, web.Func(func(r *http.Request) (any, error) { return route.Serve(d, r) }))
	}
	return web.SameOrigin(mux)
}

// handler answers a request that has been read.
type handler[Request any] func(*Desk, context.Context, Request) (any, error)

// hasText is a request that carries a source.
type hasText[Request any] interface {
	*Request
	text() *string
}

func (e *Edit) text() *string       { return &e.Text }
func (b *bout) text() *string       { return &b.Text }
func (s *soloWanted) text() *string { return &s.Text }

// withText reads the request for a handler. Its source is then as it would be read from a file.
func withText[Request any, Pointer hasText[Request]](serve handler[Request]) func(*Desk, *http.Request) (any, error) {
	return func(d *Desk, r *http.Request) (any, error) {
		asked, err := web.Read[Request](r, d.MaxBytes)
		if err != nil {
			return nil, err
		}
		typed := Pointer(&asked).text()
		if *typed = text.Decode([]byte(*typed)); len(*typed) > d.MaxBytes {
			return nil, web.TooLarge(d.MaxBytes)
		}
		return serve(d, r.Context(), asked)
	}
}

// queued makes a handler wait for the turn of the desk's owner.
func queued[Request any](priority Priority, serve handler[Request]) handler[Request] {
	return func(d *Desk, ctx context.Context, asked Request) (answer any, err error) {
		err = d.Bench.do(ctx, d.Owner, priority, func(ctx context.Context) (err error) {
			answer, err = serve(d, ctx, asked)
			return err
		})
		return answer, err
	}
}
