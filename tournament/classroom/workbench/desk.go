package workbench

import (
	"context"
	"io/fs"
	"net/http"
	"testing/fstest"
	"time"

	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Desk is one person's place at a bench, with one source open.
type Desk struct {
	Bench *Bench
	// Owner is whose turn in the queue its jobs take.
	Owner    string
	Document Document
	// History is the one that the document writes. The desk only reads it.
	History History
	// MaxBytes is the size of the longest text.
	MaxBytes int
	// PollEvery is how often the document is read while a page waits for a change.
	PollEvery time.Duration
	// Source has the files beside the document. Its main file's text comes with each request.
	Source arena.Source
	// Rivals lists those besides the ladder and the samples.
	Rivals func() []Rival
	// Blocks says that blocks were asked for, so the page says why if the document has none.
	Blocks bool
	// Copy, if set, keeps a text as a new program, and returns the address of that one's page.
	Copy func(text string) (address string, err error)
	// Seed is that of the first round.
	Seed uint64
	// Passed is set in the course. It is told when the drill is passed on every seed, and returns the address to go on to.
	Passed func() (next string)
	// Home, if set, is the address that the page links back to.
	Home string
	// Student, if set, is the name that the page shows, since a browser may be shared.
	Student string
	// Lesson is nil outside a class.
	Lesson *Lesson
}

// read answers at once, or with "?after=VERSION" when the document has another.
func (d *Desk) read(r *http.Request) (any, error) {
	if after := r.URL.Query().Get("after"); after != "" {
		return awaitChange(r.Context(), d.Document, after, d.PollEvery)
	}
	source, err := d.Document.Read()
	if err == nil {
		source.Unsaved, err = d.History.Unsaved()
	}
	return source, err
}

func (d *Desk) save(_ context.Context, edit Edit) (any, error) {
	return NewSource(edit.Text), d.Document.Save(edit)
}

func (d *Desk) keepUnsaved(_ context.Context, edit Edit) (any, error) {
	return nil, d.Document.KeepUnsaved(edit)
}

// sourceWith returns the desk's source with this text in its main file.
func (d *Desk) sourceWith(typed string) arena.Source {
	source := d.Source
	source.Files = overlay{top: fstest.MapFS{source.Main: {Data: []byte(typed)}}, below: source.Files}
	return source
}

// overlay is a folder in which some files are replaced.
type overlay struct {
	top   fstest.MapFS
	below fs.FS
}

func (o overlay) holderOf(name string) fs.FS {
	if o.top[name] != nil {
		return o.top
	}
	return o.below
}

func (o overlay) Open(name string) (fs.File, error)      { return o.holderOf(name).Open(name) }
func (o overlay) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(o.holderOf(name), name) }
func (o overlay) ReadLink(name string) (string, error)   { return fs.ReadLink(o.holderOf(name), name) }

// ReadDir lists the folder below, which has each file that is replaced.
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(o.below, name) }
