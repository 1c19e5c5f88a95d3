package workbench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

// MaxFileBytes is the size of the largest File.
const MaxFileBytes = 1 << 20

// File is a Document on disk, which the student's own editor may change too. That editor
// gives no warning, so each text becomes a version as soon as it is seen.
type File struct {
	Path    string
	History History
	// Failed is told when the history cannot be written, which stops neither reading nor saving.
	Failed func(error)

	mu sync.Mutex
	// seen is the text that the file last had, and seenBytes is that text as it was encoded.
	seen      string
	seenBytes []byte
}

// ReadText returns a source's text, however it is encoded.
func ReadText(path string) (string, error) {
	data, err := readBytes(path)
	return text.Decode(data), err
}

func readBytes(path string) ([]byte, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > MaxFileBytes {
		return nil, notASource.With(path, MaxFileBytes>>20)
	}
	return os.ReadFile(path)
}

// Read returns the file's text or, if it is gone, the text that it last had.
func (f *File) Read() (Source, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	data, err := readBytes(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return Source{Text: f.seen, Version: goneVersion, Gone: true}, nil
	} else if err != nil {
		return Source{}, err
	}
	f.see(data)
	return NewSource(f.seen), nil
}

func (f *File) see(data []byte) {
	current := text.Decode(data)
	// Editors empty a file before they fill it.
	if current != f.seen && strings.TrimSpace(current) != "" {
		f.report(f.History.Keep(current))
	}
	f.seen, f.seenBytes = current, data
}

func (f *File) report(err error) {
	if err != nil {
		f.Failed(err)
	}
}

// KeepUnsaved keeps typing in the history.
func (f *File) KeepUnsaved(edit Edit) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.History.KeepUnsaved(edit, f.seen)
}

// Save keeps the file's encoding, its line ends, its permissions and a link to it.
func (f *File) Save(edit Edit) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	old, err := readBytes(f.Path)
	write := f.replace
	if errors.Is(err, fs.ErrNotExist) {
		write, err = func(data []byte) error { return atomicfile.Write(f.Path, data) }, nil
	} else if err == nil {
		if f.see(old); edit.Text == f.seen {
			f.report(f.History.DropUnsaved(edit))
			return nil
		}
		err = edit.Check(f.seen)
	}
	if err != nil {
		return err
	}
	data, unfit := encodeLike(f.seenBytes, edit.Text)
	if unfit != nil {
		return notInEncoding.With(f.Path, string(unfit.letter), unfit.line)
	} else if len(data) > MaxFileBytes {
		return web.TooLarge(MaxFileBytes)
	}
	if err := write(data); err != nil {
		return err
	}
	f.report(f.History.DropUnsaved(edit))
	f.see(data)
	return nil
}

func (f *File) replace(data []byte) error {
	target, err := filepath.EvalSymlinks(f.Path)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return readOnly.With(f.Path)
	}
	if err := atomicfile.Write(target, data); err != nil {
		return err
	}
	_ = os.Chmod(target, info.Mode().Perm()) // a stick's file system has no permissions to keep
	return nil
}
