package arena

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// mostFoldersUp is how far above its own folder a program on disk may have headers.
const mostFoldersUp = 3

var errRivalsHeader = diagnostic.New("this header lies with another program, which may be a rival's",
	"give it a name that no source has, in a folder of this program's or above it")

// reachHeaders moves the top of a source's files up to where its includes lead, so that
// "../common.h" builds alone as it does in its team's folder.
func (s *Source) reachHeaders() {
	leadsUp := func(path string) bool { return strings.HasPrefix(path, "../") }
	dir, _ := filepath.Abs(s.Folder)
	dir, err := filepath.EvalSymlinks(dir)
	for range mostFoldersUp {
		if err != nil || dir == filepath.Dir(dir) || !slices.ContainsFunc(toolchain.Needs(s.Files, s.Main), leadsUp) {
			return
		}
		s.Main, s.Folder, dir = path.Join(filepath.Base(dir), s.Main), filepath.Join(s.Folder, ".."), filepath.Dir(dir)
		s.Files = SharedFolder(dir, s.Main)
	}
}

// SharedFolder returns a folder on disk that rivals' programs may lie in too, as the
// programs at some slash-separated paths in it see it. It lacks the rivals' headers: any that
// is named after another source, and any in a subfolder that has only others' sources.
func SharedFolder(dir string, own ...string) fs.FS {
	return sharedFolder{os.DirFS(dir).(fs.ReadLinkFS), dir, own}
}

type sharedFolder struct {
	fs.ReadLinkFS
	dir string
	own []string
}

// Lstat, like Open, takes an own program's name even if it is not UTF-8, which os.DirFS refuses.
func (s sharedFolder) Lstat(name string) (fs.FileInfo, error) {
	if slices.Contains(s.own, name) {
		return os.Lstat(filepath.Join(s.dir, name))
	}
	return s.ReadLinkFS.Lstat(name)
}

func (s sharedFolder) Open(name string) (fs.File, error) {
	if slices.Contains(s.own, name) {
		return os.Open(filepath.Join(s.dir, name))
	}
	if toolchain.IsHeader(name) && s.isRivals(name) {
		return nil, errRivalsHeader
	}
	return s.ReadLinkFS.Open(name)
}

func (s sharedFolder) isRivals(header string) bool {
	for part := header; part != "."; part = path.Dir(part) {
		if slices.ContainsFunc(s.own, func(own string) bool {
			return strings.HasPrefix(own, part+"/") || path.Dir(own) == path.Dir(part) && sameStem(own, part)
		}) {
			return false
		}
		beside, _ := fs.ReadDir(s.ReadLinkFS, path.Dir(part)) // no folder, no header
		if s.holdsSource(part) || slices.ContainsFunc(beside, func(entry fs.DirEntry) bool {
			return toolchain.IsSource(entry.Name()) && sameStem(entry.Name(), part)
		}) {
			return true
		}
	}
	return false
}

func sameStem(a, b string) bool { return strings.EqualFold(userfile.Stem(a), userfile.Stem(b)) }

func (s sharedFolder) holdsSource(dir string) (holds bool) {
	_ = fs.WalkDir(s.ReadLinkFS, dir, func(path string, _ fs.DirEntry, _ error) error {
		holds = toolchain.IsSource(path)
		if holds {
			return fs.SkipAll
		}
		return nil // what cannot be listed cannot be included either
	})
	return holds
}
