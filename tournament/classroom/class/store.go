package class

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

// The files of a class, within its folder.
const (
	settingsFile = "class.json"
	lockFile     = ".class.lock"
	// teamsDir has a folder of handed-in programs for each student who has any.
	teamsDir = "teams"
	// studentsDir has a folder for each student, named by id, and removedDir those of former ones.
	studentsDir = "students"
	removedDir  = "removed"
)

type settings struct {
	Format int `json:"format"`
	// ID tells this class's cookies from another's.
	ID            string `json:"id"`
	Code          string `json:"code"`
	JoiningClosed bool   `json:"joining_closed"`
	// Frozen is only in a folder of format 1.
	Frozen bool `json:"frozen,omitempty"`
}

// store keeps a class in plain files. Each change is on disk before its method returns,
// and is made in an order that openStore can finish after a crash.
type store struct {
	dir      string
	teamSize int
	lock     *flock.Flock

	// mu is held for writing to change the settings, an assignment or who is in the class.
	// Work on one student's files holds it for reading, and the student's own lock.
	mu       sync.RWMutex
	settings settings
	students map[string]*student
	// assignments has at least one.
	assignments []*assignment
}

func openStore(dir string, teamSize int) (*store, error) {
	s := &store{dir: dir, teamSize: teamSize, lock: flock.New(filepath.Join(dir, lockFile)), students: map[string]*student{}}
	if err := errors.Join(os.MkdirAll(filepath.Join(dir, teamsDir), 0o777), os.MkdirAll(filepath.Join(dir, studentsDir), 0o700)); err != nil {
		return nil, err
	}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%s is being served by another gladcode class: use that one, or end it", dir)
	}
	if err := s.load(); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *store) close() { _ = s.lock.Close() }

func (s *store) load() error {
	err := readJSON(filepath.Join(s.dir, settingsFile), &s.settings)
	if errors.Is(err, fs.ErrNotExist) {
		s.settings = settings{Format: folderFormat, ID: newSecret(codeLetters), Code: newSecret(codeLetters)}
		err = writeJSON(filepath.Join(s.dir, settingsFile), s.settings)
	}
	if err != nil {
		return err
	}
	if s.settings.Code = plainSecret(s.settings.Code); len(s.settings.Code) < codeLetters {
		return fmt.Errorf("%s: the code is too easy to guess: give it %d letters or more", filepath.Join(s.dir, settingsFile), codeLetters)
	}

	s.removeParts()
	if err := s.loadAssignments(); err != nil {
		return err
	}
	if err := s.upgrade(); err != nil {
		return err
	}
	folders, err := os.ReadDir(filepath.Join(s.dir, studentsDir))
	if err != nil {
		return err
	}
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		student := s.newStudent(folder.Name())
		if err := student.load(); errors.Is(err, fs.ErrNotExist) {
			continue // joining was cut short, before it was acknowledged
		} else if err != nil {
			return err
		}
		s.students[student.id] = student
	}
	s.updateTeams()
	return nil
}

// removeParts clears away the halves of files and of closings that a crash left. Another command may be
// writing logs or a report in the folder, so a recent one stays unless it can only be the class's.
func (s *store) removeParts() {
	_ = fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(entry.Name(), ".") || !strings.HasSuffix(name, ".part") {
			return nil //nolint:nilerr // every command passes over one that stays
		}
		top, _, _ := strings.Cut(name, "/")
		if info, err := entry.Info(); top == teamsDir || top == studentsDir || top == assignmentsDir || err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(s.dir, name))
		}
		return nil
	})
}

// updateTeams brings every student's team folders up to date. One student's trouble holds up nobody else.
func (s *store) updateTeams() {
	for _, student := range s.students {
		err := student.finishRenaming()
		if err == nil {
			err = student.updateTeams()
		}
		if err != nil {
			student.trouble = teamNotUpdated.With(err)
		}
	}
}

func (s *store) current() settings {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.settings
}

func (s *store) setJoiningClosed(closed bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := s.settings
	changed.JoiningClosed = closed
	if err := writeJSON(filepath.Join(s.dir, settingsFile), changed); err != nil {
		return err
	}
	s.settings = changed
	return nil
}

func readJSON(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged: %w: mend it, or bring it back from a copy", path, err)
	}
	return nil
}

func writeJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(path, string(data)+"\n")
}

func writeFile(path, content string) error { return atomicfile.Store(path, []byte(content)) }

// ignoreMissing is for removing or moving what may not be there.
func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
