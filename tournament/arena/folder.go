package arena

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

var errRivalsFile = diagnostic.New(usesRivalsFile, renameThatFile)

// SharedFolder returns a folder that rivals' programs may lie in too, as the programs at
// some slash-separated paths in it see it. It lacks the rivals' headers: any that
// is named after another source, and any in a subfolder that has only others' sources.
func (d Disk) SharedFolder(dir string, own ...string) fs.FS { return d.sharedFolder(dir, nil, own...) }

func (d Disk) sharedFolder(dir string, named map[string]bool, own ...string) fs.FS {
	return sharedFolder{os.DirFS(dir).(fs.ReadLinkFS), d, dir, own, named}
}

type sharedFolder struct {
	fs.ReadLinkFS
	disk Disk
	dir  string
	own  []string
	// named, if set, has the foldedStem of every program that plays, and own has one.
	// Any other source in that one's folder is then taken for its team-mate.
	named map[string]bool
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
	isNamedSource := toolchain.IsSource(name) && s.named[foldedStem(name)]
	if isNamedSource || toolchain.IsHeader(name) && s.isRivals(name) {
		refusal := errRivalsFile
		refusal.Detail = message.Of(name)
		return nil, refusal
	}
	return s.ReadLinkFS.Open(name)
}

// ReadDir returns entries that the caller must not change.
func (s sharedFolder) ReadDir(name string) ([]fs.DirEntry, error) { return s.list(name).entries, nil }

func (s sharedFolder) list(name string) *listing {
	local, err := filepath.Localize(name)
	if err != nil {
		return s.disk.list("") // no folder has that name
	}
	return s.disk.list(filepath.Join(s.dir, local))
}

func (s sharedFolder) isRivals(header string) bool {
	for part := header; part != "."; part = path.Dir(part) {
		stem := foldedStem(part)
		if slices.ContainsFunc(s.own, func(own string) bool {
			return strings.HasPrefix(own, part+"/") || path.Dir(own) == path.Dir(part) && foldedStem(own) == stem
		}) {
			return false
		}
		isTeamMates := s.named != nil && !s.named[stem] && path.Dir(part) == path.Dir(s.own[0])
		isRivalsName := !isTeamMates && s.list(path.Dir(part)).sourceStems[stem]
		if isRivalsName || part != header && s.list(part).holdsSource() {
			return true
		}
	}
	return false
}
