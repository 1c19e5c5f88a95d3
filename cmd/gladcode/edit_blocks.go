package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// textCopies serves a desk for each file that "Continue as text" writes.
type textCopies struct {
	http.ServeMux
	count atomic.Int32
}

// offer lets a desk write copies beside its file.
func (t *textCopies) offer(desk *workbench.Desk, file *workbench.File) *workbench.Desk {
	desk.Copy = func(text string) (string, error) {
		dir, name := filepath.Split(file.Path)
		path, err := atomicfile.WriteNumbered(func(n int) string { return filepath.Join(dir, workbench.CopyName(name, n)) }, []byte(text))
		if err != nil {
			return "", err
		}
		other, history := *desk, historyOf(path)
		other.Document = &workbench.File{Path: path, History: history, Failed: file.Failed}
		other.History, other.Source, other.Blocks, other.Copy = history, arena.Disk{}.Named(path)[0], false, nil
		prefix := fmt.Sprint("/copy-", t.count.Add(1))
		t.Handle(prefix+"/", http.StripPrefix(prefix, other.Handler()))
		return prefix + "/", nil
	}
	return desk
}

// beside gives all other addresses to a handler.
func (t *textCopies) beside(others http.Handler) http.Handler {
	t.Handle("/", others)
	return t
}
