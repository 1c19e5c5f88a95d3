package workbench

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

// MaxFileBytes is the size of the largest File.
const MaxFileBytes = 1 << 20

// File is a Document on disk, which the student's own editor may change too.
type File struct {
	Path string

	saving sync.Mutex
}

// Read returns the file's text, however it is encoded.
func (f *File) Read() (Source, error) {
	data, err := f.read()
	if errors.Is(err, fs.ErrNotExist) {
		return Source{}, fmt.Errorf("%s: %w: bring it back, or save to write it again", f.Path, fs.ErrNotExist)
	} else if err != nil {
		return Source{}, err
	}
	return NewSource(text.Decode(data)), nil
}

func (f *File) read() ([]byte, error) {
	if info, err := os.Stat(f.Path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > MaxFileBytes {
		return nil, fmt.Errorf("%s is not a file of at most %d MiB: name your program's source", f.Path, MaxFileBytes>>20)
	}
	return os.ReadFile(f.Path)
}

// Save writes the file as UTF-8, and keeps its line ends, its permissions and a link to it.
func (f *File) Save(edit Edit) error {
	f.saving.Lock()
	defer f.saving.Unlock()
	data, err := f.read()
	if errors.Is(err, fs.ErrNotExist) {
		return atomicfile.Write(f.Path, []byte(edit.Text))
	} else if err != nil {
		return err
	}
	current := text.Decode(data)
	if err := edit.Check(current); err != nil || edit.Text == current {
		return err
	}
	if bytes.ContainsRune(data, '\r') {
		edit.Text = strings.ReplaceAll(edit.Text, "\n", "\r\n")
	}

	target, err := filepath.EvalSymlinks(f.Path)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only: allow writing to it, or edit a copy", f.Path)
	}
	if err := atomicfile.Write(target, []byte(edit.Text)); err != nil {
		return err
	}
	_ = os.Chmod(target, info.Mode().Perm()) // a stick's file system has no permissions to keep
	return nil
}
