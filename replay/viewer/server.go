// Package viewer is the page that shows rounds and tournaments: served from a
// log folder or from matches in play, or exported with its rounds as one file.
// Logs are parsed only in Go; the page gets numbers. docs/viewer.md has more.
package viewer

import (
	"embed"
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

var errNoRound = web.Refuse(http.StatusNotFound, noSuchRound.With())

func newPageMux() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", viewerPage.Handler())
	return mux
}
