package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
)

// Collection is the rounds that a path stands for.
type Collection struct {
	// Path is the record, or the one log, or else the folder.
	Path string
	Dir  string
	// Record is nil unless the rounds are a tournament's.
	Record *Record
	// Logs has the rounds' file names in Dir, oldest first.
	Logs []string
	// NewerLog names a single round in the folder that was played after the tournament.
	NewerLog string
}

// Open takes a log, its events file, a record or a folder. A folder stands for
// its newest tournament or, having none, for all its logs.
func Open(path string) (*Collection, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, noSuchPath.With(path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return openFolder(path)
	case strings.EqualFold(filepath.Ext(path), filepath.Ext(RecordSuffix)):
		return openRecord(path)
	case strings.HasSuffix(path, eventsSuffix):
		return Open(strings.TrimSuffix(path, eventsSuffix) + LogSuffix)
	}
	return &Collection{Path: path, Dir: filepath.Dir(path), Logs: []string{filepath.Base(path)}}, nil
}

func openRecord(path string) (*Collection, error) {
	record, err := ReadRecord(path)
	if err != nil {
		return nil, err
	}
	c := &Collection{Path: path, Dir: filepath.Dir(path), Record: record}
	for _, round := range record.Rounds {
		c.Logs = append(c.Logs, round.Log)
	}
	return c, nil
}

func openFolder(dir string) (*Collection, error) {
	logs, err := namesEnding(dir, LogSuffix)
	if err != nil {
		return nil, err
	}
	records, err := recordsNewestFirst(dir)
	if err != nil {
		return nil, err
	}
	if len(records) > 0 {
		c, err := openRecord(records[0])
		if err == nil {
			c.noteNewerLog(logs)
		}
		return c, err
	}

	logs = slices.DeleteFunc(logs, func(name string) bool { return isStray(filepath.Join(dir, name)) })
	if len(logs) == 0 {
		return nil, emptyFolder.With(dir)
	}
	return &Collection{Path: dir, Dir: dir, Logs: logs}, nil
}

func (c *Collection) noteNewerLog(logs []string) {
	record, err := os.Stat(c.Path)
	if err != nil {
		return
	}
	// The stamp in a name may be later than the time of writing (see nextStamp), so this compares modification times.
	newest, own := record.ModTime(), slices.Sorted(slices.Values(c.Logs))
	for _, name := range logs {
		if _, isOwn := slices.BinarySearch(own, name); isOwn || !logNamePattern.MatchString(name) {
			continue
		}
		if log, err := os.Stat(filepath.Join(c.Dir, name)); err == nil && log.ModTime().After(newest) {
			c.NewerLog, newest = name, log.ModTime()
		}
	}
}

func namesEnding(dir, suffix string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, suffix) && name[0] != '.' && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}

// isStray reports whether a text file is something other than a log.
func isStray(path string) bool {
	if logNamePattern.MatchString(filepath.Base(path)) {
		return false
	}
	_, err := namesIn(path)
	return errors.Is(err, errNotLog)
}

func recordsNewestFirst(dir string) ([]string, error) {
	paths, err := namesEnding(dir, RecordSuffix)
	started := map[string]time.Time{}
	for i, name := range paths {
		paths[i] = filepath.Join(dir, name)
		started[paths[i]] = startOf(paths[i])
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(started[b].Compare(started[a]), cmp.Compare(b, a)) })
	return paths, err
}

// startOf returns when a tournament started, without reading the rest of its record. A damaged
// record gets its file's modification time, so that it is reported rather than passed over for an older one.
func startOf(recordPath string) (started time.Time) {
	file, err := os.Open(recordPath)
	if err != nil {
		return started
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if token == "started" && decoder.Decode(&started) == nil {
			return started
		}
	}
	if info, err := file.Stat(); err == nil {
		return info.ModTime()
	}
	return started
}

// RecordOf returns the tournament beside a log that has it as a round, with the
// round's index, or nil.
func RecordOf(logPath string) (*Record, int) {
	paths, _ := recordsNewestFirst(filepath.Dir(logPath)) // no folder, no record
	for _, path := range paths {
		if c, err := openRecord(path); err == nil && slices.Contains(c.Logs, filepath.Base(logPath)) {
			return c.Record, slices.Index(c.Logs, filepath.Base(logPath))
		}
	}
	return nil, 0
}

// LogPath returns the path of one round's log.
func (c *Collection) LogPath(round int) string { return filepath.Join(c.Dir, c.Logs[round]) }

// Read reads one round's log, and its events file if it has one. The observer may be nil.
func (c *Collection) Read(round int, observer Observer) (*Summary, error) {
	summary, err := readRound(c.LogPath(round), observer)
	if err != nil || c.Record == nil {
		return summary, err
	}
	recorded := c.Record.Rounds[round]
	if summary.Game.Name != c.Record.Game || len(summary.Names) != len(recorded.Seats) {
		return nil, wrongRound.With(c.LogPath(round), round+1, c.Path)
	}
	if summary.Ticks < recorded.Ticks {
		summary.noteCutLog(c.Logs[round])
		summary.Verdict = engine.Unfinished(engine.CutOff, summary.results, summary.Ticks)
	} else if recorded.Verdict.Reason != "" {
		summary.Verdict = recorded.Verdict
	}
	return summary, nil
}
