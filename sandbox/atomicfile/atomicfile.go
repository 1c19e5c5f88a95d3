// Package atomicfile writes files so that each is whole or absent, whenever the machine stops.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write replaces the file at path, or leaves it as it was.
func Write(path string, data []byte) error { return Replace(path, data, true) }

// Store is Write for people's work. It makes the folder if need be, and the file's new name outlasts a power cut too.
func Store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := Write(path, data); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows cannot
		folder.Close()
	}
	return nil
}

// WriteNew is Replace for a name that must be free. The error is fs.ErrExist if it is taken.
func WriteNew(path string, data []byte, sync bool) error {
	// An empty file holds the name until the whole one replaces it.
	empty, err := CreateNew(path)
	if err != nil {
		return WriteError(path, err)
	}
	if err = errors.Join(empty.Close(), Replace(path, data, sync)); err != nil {
		os.Remove(path)
	}
	return err
}

// WriteNumbered writes under the first free one of the paths that pathOf gives for 1, 2 and so on.
func WriteNumbered(pathOf func(n int) string, data []byte) (path string, err error) {
	for n := 1; ; n++ {
		if err := WriteNew(pathOf(n), data, true); !errors.Is(err, fs.ErrExist) {
			return pathOf(n), err
		}
	}
}

// Beside names the copies of a file for WriteNumbered: for a.csv and "-filled", a-filled.csv, a-filled-2.csv and so on.
func Beside(original, suffix string) (pathOf func(n int) string) {
	extension := filepath.Ext(original)
	stem := strings.TrimSuffix(original, extension) + suffix
	return func(n int) string {
		if n == 1 {
			return stem + extension
		}
		return fmt.Sprint(stem, "-", n, extension)
	}
}

// Replace is Write, but waits for the disk only with sync.
func Replace(path string, data []byte, sync bool) error {
	part, err := CreatePart(filepath.Dir(path))
	if err != nil {
		return WriteError(path, err)
	}
	return Publish(part, path, data, sync)
}

// Publish fills a part file and gives it its name. With sync it outlasts a power cut.
func Publish(part *os.File, path string, data []byte, sync bool) error {
	_, err := part.Write(data)
	if err == nil && sync {
		err = part.Sync()
	}
	if err == nil {
		err = part.Close()
	}
	if err == nil {
		// On Windows it waits up to 2 s for a virus scanner or a sync client to let go.
		err = robustio.Rename(part.Name(), path)
	}
	if err != nil {
		Discard(part)
		return WriteError(path, err)
	}
	return nil
}

// CreatePart makes a hidden file with a name of its own.
func CreatePart(dir string) (*os.File, error) {
	return CreateNew(filepath.Join(dir, "."+rand.Text()+".part"))
}

// CreateNew fails if the file exists.
func CreateNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Discard closes and removes a part file.
func Discard(part *os.File) {
	part.Close()
	os.Remove(part.Name())
}

// WriteError names the file that was wanted, not its part file.
func WriteError(path string, err error) error {
	mend := "make room or choose another folder"
	if _, renaming := errors.AsType[*os.LinkError](err); renaming && !errors.Is(err, syscall.ENOSPC) {
		mend = "close any program that has it open, or choose another folder"
	} else if errors.Is(err, fs.ErrPermission) {
		mend = "choose a folder that you may write in"
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w; %s", path, err, mend)
}
