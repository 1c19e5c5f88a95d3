package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// withCopies serves a file's desk, and one more for each copy that "Continue as text" writes beside the file.
func withCopies(desk *workbench.Desk, file *workbench.File) http.Handler {
	mux := http.NewServeMux()
	var copies atomic.Int32
	desk.Copy = func(text string) (string, error) {
		path, err := writeCopy(file.Path, text)
		if err != nil {
			return "", err
		}
		other, history := *desk, historyOf(path)
		other.Document = &workbench.File{Path: path, History: history, Failed: file.Failed}
		other.History, other.Source, other.Blocks, other.Copy = history, arena.Disk{}.Named(path)[0], false, nil
		prefix := fmt.Sprint("/copy-", copies.Add(1))
		mux.Handle(prefix+"/", http.StripPrefix(prefix, other.Handler()))
		return prefix + "/", nil
	}
	mux.Handle("/", desk.Handler())
	return mux
}

// writeCopy writes mine-text.py beside mine.py or, if that is taken, mine-text-2.py and so on.
func writeCopy(original, text string) (path string, err error) {
	stem, files := strings.TrimSuffix(original, filepath.Ext(original))+"-text", noFiles()
	for n := 1; err == nil && len(files.Written) == 0; n++ {
		if path = stem + ".py"; n > 1 {
			path = fmt.Sprintf("%s-%d.py", stem, n)
		}
		err = files.add(path, []byte(text))
	}
	return path, err
}
