// Package course is the series of drills that teaches programming, and the page that leads a learner through it.
package course

import (
	"io/fs"
	"sync"

	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Drills returns the course in order. Each is for the game "gladiator", and has a starter in C and in Python.
// The files are shared: do not change them.
var Drills = sync.OnceValue(func() (files []*drill.File) {
	names, _ := fs.Glob(glads.Files, "drills/*"+drill.Extension) // only a bad pattern fails
	for _, name := range names {
		file, err := drill.ReadFS(glads.Files, name, "glads")
		if err != nil {
			panic(err) // they are embedded, and tested
		}
		files = append(files, file)
	}
	return files
})
