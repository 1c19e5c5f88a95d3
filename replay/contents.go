package replay

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// Contents is everything that a log folder holds.
type Contents struct {
	// Tournaments is in the order of their starts. A damaged one has only its Path.
	Tournaments []*Collection
	// Singles is the rounds that are in no record, in the order of their names.
	Singles []Single
}

// Single is a round that was played on its own.
type Single struct {
	Log string
	// Names says who fought, as far as the log's header does.
	Names []string
}

// ReadContents reads a folder's records, and the headers of its other logs.
func ReadContents(dir string) (*Contents, error) {
	records, recordsErr := recordsNewestFirst(dir)
	logs, logsErr := namesEnding(dir, LogSuffix)
	contents, recorded := &Contents{}, map[string]bool{}
	for _, path := range slices.Backward(records) {
		tournament, err := openRecord(path)
		if err != nil {
			tournament = &Collection{Path: path}
		}
		contents.Tournaments = append(contents.Tournaments, tournament)
		for _, log := range tournament.Logs {
			recorded[log] = true
		}
	}
	for _, log := range logs {
		if path := filepath.Join(dir, log); !recorded[log] && !isStray(path) {
			contents.Singles = append(contents.Singles, singleAt(path))
		}
	}
	return contents, errors.Join(recordsErr, logsErr)
}

// Singles lists the collection's rounds by who fought.
func (c *Collection) Singles() []Single {
	singles := make([]Single, len(c.Logs))
	for round := range c.Logs {
		singles[round] = singleAt(c.LogPath(round))
	}
	return singles
}

func singleAt(logPath string) Single {
	names, _ := namesIn(logPath) // any damage is reported later, when the log is opened
	return Single{filepath.Base(logPath), names}
}

// namesIn returns the names in a log's header. A file that cannot be opened counts as no log.
func namesIn(logPath string) ([]string, error) {
	file, err := os.Open(logPath)
	if err != nil {
		return nil, errNotLog
	}
	defer file.Close()
	log := logLines(logPath, file)
	defer log.close()
	rows, err := newLogReader(log)
	if err != nil {
		return nil, err
	}
	return text.Distinct(rows.Names), nil
}

// Newest returns the round that was played on its own after a folder's newest
// tournament, or else the collection itself.
func (c *Collection) Newest() *Collection {
	if c.NewerLog == "" {
		return c
	}
	single := &Collection{Path: filepath.Join(c.Dir, c.NewerLog), Dir: c.Dir, Logs: []string{c.NewerLog}}
	// The record of an unfinished tournament may not list its newest log yet. Such a log names masters, and a single round's does not.
	if summary, err := single.Read(0, nil); err == nil && len(c.Record.Standings) == 0 && summary.Tallies[0].Master != "" {
		return c
	}
	return single
}
