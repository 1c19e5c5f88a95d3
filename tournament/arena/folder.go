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
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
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
	// named has the foldedStem of every program that a command names. It is nil for those of a config.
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
	if toolchain.IsSource(name) && s.isRivalsSource(name) || toolchain.IsHeader(name) && s.isRivalsHeader(name) {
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

// isRivalsSource reports whether a file to be imported is a whole Python program, which may be a classmate's, or a
// module named after one. It is false for a config's programs, since submission.KeepApart checks those.
func (s sharedFolder) isRivalsSource(name string) bool {
	if s.named == nil {
		return false
	} else if s.named[foldedStem(name)] {
		return true
	}
	dir := path.Dir(name)
	for _, stem := range userfile.NamedAfter(path.Base(name)) {
		if s.owns(dir, stem) && stem != foldedStem(name) {
			return false
		} else if slices.ContainsFunc(s.list(dir).sources[stem], func(source string) bool { return s.isPythonProgram(path.Join(dir, source)) }) {
			return true
		}
	}
	return false
}

func (s sharedFolder) isPythonProgram(name string) bool {
	file, err := s.ReadLinkFS.Open(name)
	if err != nil {
		return false
	}
	source, _ := userfile.ReadAtMost(file, 1) // Python's build refuses a larger one
	return python.IsProgram(text.Decode(source))
}

func (s sharedFolder) isRivalsHeader(header string) bool {
	for part := header; part != "."; part = path.Dir(part) {
		if slices.ContainsFunc(s.own, func(own string) bool { return strings.HasPrefix(own, part+"/") }) {
			return false
		}
		for _, stem := range userfile.NamedAfter(path.Base(part)) {
			if s.owns(path.Dir(part), stem) {
				return false
			} else if s.list(path.Dir(part)).sources[stem] != nil {
				return true
			}
		}
		if part != header && s.list(part).holdsSource() {
			return true
		}
	}
	return false
}

// owns reports whether an own program in a folder has a stem, or is what gladcode tune made of one that has.
func (s sharedFolder) owns(dir, stem string) bool {
	return slices.ContainsFunc(s.own, func(own string) bool {
		return path.Dir(own) == dir && (foldedStem(own) == stem || strings.HasPrefix(foldedStem(own), stem+".tuned"))
	})
}
