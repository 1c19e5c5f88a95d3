// Package closing keeps an assignment's hand-ins and marks for good, in a folder that
// needs nothing else to be played again: no config, rival, compiler or Python.
package closing

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

// What a closing's folder holds.
const (
	recordFile  = "closing.json"
	modulesFile = "modules.tar.zst"
	// TeamsDir has the hand-ins as they were.
	TeamsDir = "teams"
)

// format rises when a record can no longer be read as before.
const format = 1

// Closing is a folder that Keep has made.
type Closing struct {
	Dir string
	Record

	// fileNames has those of Files, in order.
	fileNames []string
}

// Record is all that decided the marks, and the marks.
type Record struct {
	Format int `json:"format"`
	Heading

	Game         string            `json:"game"`
	RulesVersion int               `json:"rules_version"`
	Rules        map[string]string `json:"rules"`
	Limits       map[string]string `json:"limits"`
	Matches      int               `json:"matches"`
	FirstSeed    uint64            `json:"first_seed"`
	Size         int               `json:"size"`
	Allowance    int               `json:"allowance"`
	Rungs        []Rung            `json:"rungs"`

	HandIns []HandIn `json:"hand_ins"`
	// Files has the SHA-256 of each file under TeamsDir, by its path in the folder.
	Files map[string]string `json:"files"`
}

// Heading says what was closed, and when.
type Heading struct {
	Title    Words     `json:"title"`
	Task     Words     `json:"task,omitzero"`
	Deadline time.Time `json:"deadline,omitzero"`
	Closed   time.Time `json:"closed"`
	// Late is set if it holds only the hand-in of one student, who was given more time.
	Late bool `json:"late,omitempty"`
}

// Rung is one of those that the hand-ins were marked against.
type Rung struct {
	Name string `json:"name"`
	// Rivals has one, unless the rung is a drill.
	Rivals []Program `json:"rivals"`
	Drill  *Drill    `json:"drill,omitempty"`
}

// Drill is a drill's file, and the texts of its starters by their names.
type Drill struct {
	Path     string            `json:"path"`
	Text     string            `json:"text"`
	Starters map[string]string `json:"starters,omitempty"`
}

// Program is all that a program brings to a match.
type Program struct {
	File string `json:"file"`
	// Module is the SHA-256 of its module. It is empty if it did not build.
	Module      string        `json:"module,omitempty"`
	DefaultName string        `json:"default_name"`
	Loadout     arena.Loadout `json:"loadout,omitempty"`
}

// HandIn is one master's programs and mark.
type HandIn struct {
	// Student is the id of the student whose it is. It is empty for a team that the teacher added.
	Student string `json:"student,omitempty"`
	Name    string `json:"name"`
	// Path is that of its folder or file, within the closing's folder.
	Path     string    `json:"path"`
	Programs []Program `json:"programs"`
	Mark
}

// Mark is that of a hand-in's best program, as in a marks.Row.
type Mark struct {
	File    string   `json:"file"`
	Score   *int     `json:"score"`
	Results []Result `json:"results"`
	Problem Words    `json:"problem,omitzero"`
}

// Result is what is kept of a marks.Result.
type Result struct {
	Wins     int    `json:"wins"`
	Forfeits int    `json:"forfeits,omitempty"`
	LossSeed uint64 `json:"loss_seed,omitempty"`
	Miss     Words  `json:"miss,omitzero"`
}

// MarkOf returns what is kept of a row.
func MarkOf(row marks.Row) Mark {
	mark := Mark{File: row.File, Score: row.Score, Results: []Result{}, Problem: Words{row.Problem}}
	for _, result := range row.Results {
		mark.Results = append(mark.Results, Result{result.Wins, result.Forfeits, result.LossSeed, Words{result.Miss}})
	}
	return mark
}

// Words is a message that is stored in each language.
type Words struct{ Said message.Message }

// IsZero reports whether it says nothing.
func (w Words) IsZero() bool { return w.Said.IsZero() }

// MarshalJSON gives the words by language.
func (w Words) MarshalJSON() ([]byte, error) { return json.Marshal(w.Said.Translations()) }

// UnmarshalJSON undoes MarshalJSON.
func (w *Words) UnmarshalJSON(data []byte) error { return w.Said.GobDecode(data) }

// Is reports whether a folder is a closing's.
func Is(dir string) bool {
	_, noRecord := os.Stat(filepath.Join(dir, recordFile))
	_, noModules := os.Stat(filepath.Join(dir, modulesFile))
	return noRecord == nil || noModules == nil
}

// Read reads the record in a closing's folder.
func Read(dir string) (*Closing, error) {
	path := filepath.Join(dir, recordFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, damaged.With(path, err)
	}
	c := &Closing{Dir: dir}
	err = json.Unmarshal(data, &c.Record)
	switch {
	case c.Format > format:
		return nil, tooNew.With(path, c.Format, format)
	case err != nil:
		return nil, damaged.With(path, err)
	case !c.isWhole():
		return nil, damaged.With(path, partsMissing)
	}
	c.fileNames = slices.Sorted(maps.Keys(c.Files))
	return c, nil
}

func (r *Record) isWhole() bool {
	misfit := func(h HandIn) bool { return len(h.Results) != 0 && len(h.Results) != len(r.Rungs) }
	lacksRival := func(rung Rung) bool { return rung.Drill == nil && len(rung.Rivals) != 1 }
	return !slices.ContainsFunc(r.Rungs, lacksRival) && r.Format > 0 && len(r.Rungs) > 0 && r.Matches > 0 && r.Matches <= marks.MaxMatches && r.Size > 1 && !slices.ContainsFunc(r.HandIns, misfit)
}

// HandInOf returns a student's. The closing may be nil.
func (c *Closing) HandInOf(student string) (HandIn, bool) {
	if c != nil && student != "" {
		if at := slices.IndexFunc(c.HandIns, func(h HandIn) bool { return h.Student == student }); at >= 0 {
			return c.HandIns[at], true
		}
	}
	return HandIn{}, false
}

// File is one of a hand-in's, by its path within that.
type File struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// FilesOf lists those of a hand-in, the one that was marked first.
func (c *Closing) FilesOf(handIn HandIn) (files []File) {
	first, _ := slices.BinarySearch(c.fileNames, handIn.Path)
	for _, name := range c.fileNames[first:] {
		if rest, ok := strings.CutPrefix(name, handIn.Path); !ok {
			break
		} else if rest == "" {
			files = append(files, File{filepath.Base(name), c.Files[name]})
		} else if rest[0] == '/' {
			files = append(files, File{rest[1:], c.Files[name]})
		}
	}
	rank := func(f File) string {
		if handIn.Path+"/"+f.Name == handIn.File {
			return ""
		}
		return f.Name
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(rank(a), rank(b)) })
	return files
}

// RungNames lists them in order.
func (c *Closing) RungNames() (names []string) {
	for _, rung := range c.Rungs {
		names = append(names, rung.Name)
	}
	return names
}

// Terms returns those that the marks were played on.
func (c *Closing) Terms() (arena.Terms, error) {
	game, err := games.Find(c.Game)
	if err != nil {
		return arena.Terms{}, err
	}
	return arena.StoredTerms(game, arena.StoredRules{Version: c.RulesVersion, Values: c.Rules}, c.Limits)
}
