package submission

import (
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

// neededBy returns those of the offered files that the programs among some others include or import.
func neededBy(files, offered []file) []file {
	if len(offered) == 0 {
		return nil
	}
	return newOffer(files, offered).neededBy(files)
}

// offer is some files that any of several teams may turn out to need.
type offer struct {
	all     teamFS
	offered map[string]bool
}

func newOffer(teamsFiles, offered []file) offer {
	return offer{newTeamFS(slices.Concat(teamsFiles, offered)), pathsOf(offered)}
}

// neededBy returns the offered files that one team's files include or import. It follows no include into another team's file.
func (o offer) neededBy(files []file) (needed []file) {
	own, view, seen := pathsOf(files), o.all, map[string]bool{}
	view.hides = func(path string) bool { return !own[path] && !o.offered[path] }
	for _, f := range files {
		for _, path := range toolchain.Needs(view, f.path) {
			if o.offered[path] && !seen[path] {
				needed, seen[path] = append(needed, o.all.files[path]), true
			}
		}
	}
	return needed
}

func pathsOf(files []file) map[string]bool {
	paths := map[string]bool{}
	for _, f := range files {
		paths[f.path] = true
	}
	return paths
}

// teamFS holds the files that one master's programs may read, and no others.
type teamFS struct {
	folders memfs.FS
	files   map[string]file
	// listings keeps each folder's entries, which folders would gather and sort for every include.
	listings *sync.Map
	// hides, if set, tells which of the files cannot be opened.
	hides func(path string) bool
}

func newTeamFS(files []file) teamFS {
	team := teamFS{folders: memfs.FS{}, files: map[string]file{}, listings: new(sync.Map)}
	for _, f := range files {
		team.folders[f.path], team.files[f.path] = nil, f
	}
	return team
}

func (t teamFS) Open(path string) (fs.File, error) {
	f, ok := t.files[path]
	switch {
	case !ok:
		return t.folders.Open(path)
	case t.hides != nil && t.hides(path):
		return nil, fs.ErrNotExist
	}
	content, err := f.open()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return openFile{content, f.info}, nil
}

// ReadDir returns entries that the caller must not change.
func (t teamFS) ReadDir(path string) ([]fs.DirEntry, error) {
	if known, ok := t.listings.Load(path); ok {
		return known.([]fs.DirEntry), nil
	}
	entries, err := t.folders.ReadDir(path)
	if err == nil {
		t.listings.Store(path, entries)
	}
	return entries, err
}

func (t teamFS) Lstat(path string) (fs.FileInfo, error) {
	if f, ok := t.files[path]; ok {
		return f.info, nil
	}
	return fs.Stat(t.folders, path)
}

func (t teamFS) ReadLink(path string) (string, error) { return fs.ReadLink(t.folders, path) }

type openFile struct {
	io.ReadCloser
	info fs.FileInfo
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
