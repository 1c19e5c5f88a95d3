package replay

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// WriteFile replaces the file at path, or leaves it as it was.
func WriteFile(path string, data []byte) error { return replace(path, data, true) }

func replace(path string, data []byte, sync bool) error {
	part, err := createPart(filepath.Dir(path))
	if err != nil {
		return writeError(path, err)
	}
	return publish(part, path, data, sync)
}

// publish fills a part file and gives it its name. With sync it outlasts a power cut.
func publish(part *os.File, path string, data []byte, sync bool) error {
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
		discard(part)
		return writeError(path, err)
	}
	return nil
}

// createPart makes a hidden file with a name of its own.
func createPart(dir string) (*os.File, error) {
	return createNew(filepath.Join(dir, "."+rand.Text()+".part"))
}

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func discard(part *os.File) {
	part.Close()
	os.Remove(part.Name())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeError names the file that was wanted, not its part file.
func writeError(path string, err error) error {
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
