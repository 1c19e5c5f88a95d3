package arena

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// mostFoldersUp is how far above its own folder a program on disk may have headers.
const mostFoldersUp = 3

// Disk finds programs on disk. The zero value sees files that come and go, as an editor needs.
type Disk struct{ listings *sync.Map }

// SteadyDisk returns a Disk that lists each folder only once, however many programs lie in it.
func SteadyDisk() Disk { return Disk{new(sync.Map)} }

// OnDisk returns the source at a path, which the user has named alone.
func OnDisk(path string) Source { return Disk{}.Named(path)[0] }

// Named returns a source for each path that the user has named. Nothing shows whether a folder is one team's or
// a whole class's, so every other program around it counts as a rival. A folder's source has a Problem.
func (d Disk) Named(paths ...string) []Source {
	named := map[string]bool{}
	for _, path := range paths {
		named[foldedStem(path)] = true
	}
	sources := make([]Source, len(paths))
	for i, path := range paths {
		sources[i] = d.source(path, named)
	}
	return sources
}

// Version returns the source at a path, which may use the files of another version of it in the same folder.
func Version(path, other string) Source {
	if filepath.Dir(path) != filepath.Dir(other) {
		return OnDisk(path)
	}
	return Disk{}.source(path, map[string]bool{}, filepath.Base(other))
}

// Listed returns the source at a path that a config lists. It may import Python programs around it, since submission.KeepApart refuses a rival's.
func (d Disk) Listed(path string) Source { return d.source(path, nil) }

// source returns the source at a path. See sharedFolder for named. Mates are the same author's other sources in its folder.
func (d Disk) source(path string, named map[string]bool, mates ...string) Source {
	dir, main := filepath.Dir(path), filepath.Base(path)
	own := append([]string{main}, mates...)
	source := Source{Files: d.sharedFolder(dir, named, own...), Main: main, Folder: dir, File: path}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist), err != nil && strings.ContainsAny(path, "*?"): // Windows finds a pattern invalid
		source.Problem = userfile.Missing(path)
	case err != nil:
		source.Problem = errors.Unwrap(err)
	case !info.Mode().IsRegular():
		source.Problem = diagnostic.New(notAFile, nameAProgram)
	default:
		d.reachHeaders(&source, named, own)
	}
	return source
}

// reachHeaders moves the top of a source's files up to where its includes lead, so that
// "../common.h" builds alone as it does in its team's folder.
func (d Disk) reachHeaders(s *Source, named map[string]bool, own []string) {
	leadsUp := func(path string) bool { return strings.HasPrefix(path, "../") }
	for range mostFoldersUp {
		if !slices.ContainsFunc(toolchain.Needs(s.Files, s.Main), leadsUp) {
			return
		}
		dir, err := filepath.EvalSymlinks(userfile.Absolute(filepath.Dir(s.File)))
		dir = filepath.Join(dir, strings.Repeat("../", strings.Count(s.Main, "/")))
		if err != nil || dir == filepath.Dir(dir) {
			return
		}
		for i := range own {
			own[i] = path.Join(filepath.Base(dir), own[i])
		}
		s.Main, s.Folder = own[0], filepath.Join(s.Folder, "..")
		s.Files = d.sharedFolder(filepath.Dir(dir), named, own...)
	}
}

// listing is what a folder holds. One that cannot be listed holds nothing.
type listing struct {
	entries []fs.DirEntry
	// sources has the names of the sources among the entries, by their foldedStem.
	sources map[string][]string
	// holdsSource also looks in its subfolders.
	holdsSource func() bool
}

func (d Disk) list(dir string) *listing {
	if d.listings != nil {
		if known, ok := d.listings.Load(dir); ok {
			return known.(*listing)
		}
	}
	l := &listing{sources: map[string][]string{}}
	l.entries, _ = os.ReadDir(dir) // what cannot be listed cannot be included either
	for _, entry := range l.entries {
		if toolchain.IsSource(entry.Name()) {
			stem := foldedStem(entry.Name())
			l.sources[stem] = append(l.sources[stem], entry.Name())
		}
	}
	l.holdsSource = sync.OnceValue(func() bool {
		return len(l.sources) > 0 || slices.ContainsFunc(l.entries, func(entry fs.DirEntry) bool {
			return entry.IsDir() && d.list(filepath.Join(dir, entry.Name())).holdsSource()
		})
	})
	if d.listings != nil {
		d.listings.Store(dir, l)
	}
	return l
}

func foldedStem(path string) string { return userfile.Fold(userfile.Stem(path)) }
