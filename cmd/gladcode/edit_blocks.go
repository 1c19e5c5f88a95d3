package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"sync/atomic"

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
		path, err := writeCopy(file.Path, text)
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

func writeCopy(original, text string) (path string, err error) {
	files := noFiles()
	for n := 1; err == nil && len(files.Written) == 0; n++ {
		path = filepath.Join(filepath.Dir(original), workbench.CopyName(filepath.Base(original), n))
		err = files.add(path, []byte(text))
	}
	return path, err
}
