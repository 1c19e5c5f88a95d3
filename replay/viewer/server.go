// Package viewer is the page that shows rounds and tournaments: served from a
// log folder or from matches in play, or exported with its rounds as one file.
// Logs are parsed only in Go; the page gets numbers. docs/viewer.md has more.
package viewer

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/gladcode-arena/gladcode/replay/web"
)

//go:embed page
var pageFiles embed.FS

// Modules is the player and the games' drawings, which other pages may import too.
var Modules = web.Part{Name: "viewer", Files: pageFiles}

var viewerPage = web.Page{Main: "viewer/main.js", Parts: []web.Part{Modules}}

// The page asks for these by relative URLs, so a handler may sit under a prefix.
const (
	startPattern = "GET /start"
	indexPattern = "GET /index"
	roundPattern = "GET /rounds/{id}"
)

var errNoRound = notFound("There is no such round here.")

// notFound is a sentence for the page, which goes with the status 404.
type notFound string

func (n notFound) Error() string { return string(n) }
func (notFound) Unwrap() error   { return fs.ErrNotExist }

func newPageMux() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", viewerPage.Handler())
	return mux
}
