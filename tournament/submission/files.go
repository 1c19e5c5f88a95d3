package submission

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// maxFiles bounds one submission, clutter aside.
const maxFiles = 1000

var errTooManyFiles = diagnostic.New(tooManyFiles.With(maxFiles), onlyPrograms)

// file is one that was handed in, on disk or in a zip. It is read only when needed.
type file struct {
	// path is slash-separated, within its item. A zip counts as a folder there.
	path string
	// shown is the user's name for it.
	shown string
	info  fs.FileInfo
	open  func() (io.ReadCloser, error)
	// zip is the shown name of the zip that it is in, or "" on disk.
	zip string
}

func diskFile(path, onDisk string, info fs.FileInfo) file {
	return file{path: path, shown: onDisk, info: info, open: func() (io.ReadCloser, error) { return os.Open(onDisk) }}
}

func (f file) read(maxMiB int) ([]byte, error) {
	content, err := f.open()
	if err != nil {
		return nil, err
	}
	return userfile.ReadAtMost(content, maxMiB)
}

// text returns "" for a file that is too large to have been typed, or cannot be read.
func (f file) text() string {
	data, _ := f.read(1)
	return text.Decode(data)
}

// fingerprint is equal for files of equal content.
func (f file) fingerprint() string {
	content, err := f.open()
	if err != nil {
		return f.shown
	}
	defer content.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(content, maxUnpackedMiB<<20)); err != nil {
		return f.shown
	}
	return string(hash.Sum(nil))
}

// item is one thing at the top of a folder of submissions: a folder, or a single file.
type item struct {
	name, shown string
	isFolder    bool
	// folder is the user's name for where the paths of its files start.
	folder string
	files  []file
	// err says why it cannot be read.
	err   error
	notes diagnostic.List
	// siteID is a Submission's.
	siteID string
	// isFromTeams says that it lay in one of the folders of a Microsoft Teams download.
	isFromTeams bool
}

// mayBeHandIn is false for the index pages and pictures that a download may have beside the hand-ins.
func (it item) mayBeHandIn() bool { return it.isFolder || bearsOnPlay(it.name) }

// itemsOnDisk follows the links that the organiser has put at the top, and no others.
func itemsOnDisk(dir string) ([]item, error) {
	entries, err := os.ReadDir(dir)
	var items []item
	for _, entry := range entries {
		it := item{name: entry.Name(), shown: filepath.Join(dir, entry.Name()), folder: dir}
		switch info, err := os.Stat(it.shown); {
		case isToolMade(it.name):
			continue
		case err != nil:
			it.err = errors.Unwrap(err)
		case info.IsDir():
			it.isFolder, it.folder = true, it.shown
			it.err = it.walk()
		case info.Mode().IsRegular():
			it.files = []file{diskFile(it.name, it.shown, info)}
		default: // opening a pipe would wait for ever
			continue
		}
		items = append(items, it)
	}
	return items, err
}

// walk lists the files of a folder on disk.
func (it *item) walk() error {
	seen := 0
	// The closing separator follows a link to the folder itself.
	root := it.shown + string(filepath.Separator)
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil || path == root:
			return err
		case seen > maxFiles:
			return errTooManyFiles
		case it.isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case it.isClutter(entry.Name()) || entry.IsDir():
			return nil
		}
		info, infoErr := entry.Info()
		relative, relErr := filepath.Rel(it.shown, path)
		it.files = append(it.files, diskFile(filepath.ToSlash(relative), path, info))
		return cmp.Or(infoErr, relErr)
	})
}
