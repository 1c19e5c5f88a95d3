package replay

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// linkRound stores a round by filling two files that have no name, and then naming
// them. That takes a third less time than part files, which shows in a league. It
// fails, with nothing stored, where there is no O_TMPFILE or no /proc.
func (f *Folder) linkRound(files Files) (path string, ok bool) {
	events, ok := f.nameless(files.Events)
	if !ok {
		return "", false
	}
	defer unix.Close(events)
	log, ok := f.nameless(files.Log)
	if !ok {
		return "", false
	}
	defer unix.Close(log)

	for {
		path = filepath.Join(f.Dir, f.nextStamp()+LogSuffix)
		if exists(path) {
			continue
		}
		// A link never replaces a file, so the events claim the name. Another machine
		// may hold it by a part file: then it will replace these events with its own.
		switch err := link(events, EventsPath(path)); {
		case errors.Is(err, fs.ErrExist), err == nil && exists(partPath(path)):
			continue
		case err != nil:
			return "", false
		}
		switch err := link(log, path); {
		case err == nil:
			return path, true
		case !errors.Is(err, fs.ErrExist):
			_ = unix.Unlink(EventsPath(path)) // part files will report what is wrong
			return "", false
		}
	}
}

func (f *Folder) nameless(data []byte) (fd int, ok bool) {
	fd, err := unix.Open(f.Dir, unix.O_WRONLY|unix.O_TMPFILE|unix.O_CLOEXEC, 0o666)
	if err != nil {
		return 0, false
	}
	if written, _ := unix.Write(fd, data); written != len(data) {
		unix.Close(fd)
		return 0, false
	}
	return fd, true
}

// link goes through /proc, as open(2) advises: AT_EMPTY_PATH may need privileges.
func link(fd int, path string) error {
	return unix.Linkat(unix.AT_FDCWD, "/proc/self/fd/"+strconv.Itoa(fd), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
}
