package workbench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

// MostVersions is how many earlier versions a folder keeps, of all its documents together.
const MostVersions = 100

const (
	// unsavedDir keeps what was typed and not saved, so that a closed tab loses nothing.
	unsavedDir = "unsaved"
	// earlierDir keeps replaced and deleted texts, as 000042-name.c.
	earlierDir = "earlier"
)

// History keeps a document's earlier versions and unsaved typing. Several documents may share
// its folder. Those who write to one folder must take turns; reading needs no turn.
type History struct {
	Dir string
	// Name is the document's file name.
	Name string
}

// Version is one earlier text.
type Version struct {
	Number int       `json:"number"`
	Kept   time.Time `json:"kept"`

	name string
}

func (h History) pathOf(v Version) string {
	return filepath.Join(h.Dir, earlierDir, fmt.Sprintf("%06d-%s", v.Number, v.name))
}

// all lists the versions of every document in the folder, the newest first.
func (h History) all() (versions []Version, err error) {
	entries, err := os.ReadDir(filepath.Join(h.Dir, earlierDir))
	for _, entry := range entries {
		digits, name, _ := strings.Cut(entry.Name(), "-")
		number, stray := strconv.Atoi(digits)
		if info, gone := entry.Info(); stray == nil && gone == nil {
			versions = append(versions, Version{number, info.ModTime(), name})
		}
	}
	slices.SortFunc(versions, func(a, b Version) int { return b.Number - a.Number })
	return versions, ignoreMissing(err)
}

// Versions lists the document's, the newest first.
func (h History) Versions() ([]Version, error) {
	all, err := h.all()
	return slices.DeleteFunc(all, func(v Version) bool { return v.name != h.Name }), err
}

// Text returns the text of one of the document's versions.
func (h History) Text(number int) (string, error) {
	data, err := os.ReadFile(h.pathOf(Version{Number: number, name: h.Name}))
	return string(data), err
}

// Keep makes a version of a text, unless it is the last that was kept.
func (h History) Keep(text string) error {
	all, err := h.all()
	if err != nil {
		return err
	}
	next := Version{Number: 1, name: h.Name}
	if len(all) > 0 {
		if newest, err := h.Text(all[0].Number); err == nil && newest == text {
			return nil
		}
		next.Number = all[0].Number + 1
	}
	if err := h.write(h.pathOf(next), []byte(text)); err != nil {
		return err
	}
	for _, oldest := range all[min(len(all), MostVersions-1):] {
		_ = os.Remove(h.pathOf(oldest)) // the next save tries again
	}
	return nil
}

func (h History) unsavedPath() string { return filepath.Join(h.Dir, unsavedDir, h.Name) }

// Unsaved returns what was last typed and not saved, or nil.
func (h History) Unsaved() (typed *Edit, err error) {
	data, err := os.ReadFile(h.unsavedPath())
	if err != nil {
		return nil, ignoreMissing(err)
	}
	if json.Unmarshal(data, &typed) != nil {
		return nil, unsavedDamaged.With(h.unsavedPath())
	}
	return typed, nil
}

// KeepUnsaved keeps typing, unless it has come back to the text that is saved.
func (h History) KeepUnsaved(edit Edit, saved string) error {
	if edit.Text == saved {
		return h.DropUnsaved(edit)
	}
	if err := h.keepOthersTyping(edit); err != nil {
		return err
	}
	data, _ := json.Marshal(edit) // strings always encode
	return h.write(h.unsavedPath(), data)
}

// DropUnsaved forgets the typing that an edit takes the place of.
func (h History) DropUnsaved(edit Edit) error {
	if err := h.keepOthersTyping(edit); err != nil {
		return err
	}
	return ignoreMissing(os.Remove(h.unsavedPath()))
}

// keepOthersTyping makes a version of what was typed in another tab than the edit's, and not saved.
func (h History) keepOthersTyping(edit Edit) error {
	typed, err := h.Unsaved()
	if typed == nil || typed.Text == edit.Text || edit.Tab != "" && typed.Tab == edit.Tab {
		return err
	}
	return h.Keep(typed.Text)
}

// write lets no other user of the machine into the folder.
func (h History) write(path string, data []byte) error {
	if err := os.MkdirAll(h.Dir, 0o700); err != nil {
		return err
	}
	return atomicfile.Store(path, data)
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
