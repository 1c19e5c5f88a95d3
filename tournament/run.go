package tournament

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/replay"
)

// Audience follows a run, and answers for the masters who are asked.
type Audience struct {
	Ask func(Question) (slot int, err error)
	// OnRound, if set, hears of each round, by its index in the record, once its log is stored.
	OnRound func(index int)
}

// The record is replaced after every round while that is cheap. A large one
// waits until the logs have outgrown it, or the work would be quadratic; the
// rounds that it then lacks after a crash are found again by their content.
const (
	smallRecordBytes      = 64 << 10
	logBytesPerRecordByte = 8
)

// recorder stores the rounds of a Recording as they are played.
type recorder struct {
	*Recording
	audience Audience
	folder   replay.Folder
	asks     bool
	// played counts the rounds so far, of which the first recorded were on record before.
	played, recorded int
	// unrecorded has the logs that an interrupted run may have stored but not recorded.
	unrecorded                []storedLog
	recordBytes, unsavedBytes int
}

type storedLog struct {
	name  string
	bytes int64
}

// Run plays the tournament to its end, storing logs and the record as it goes.
// Rounds already on record are played again and checked. After an error the
// record is whole, and a later Run goes on from it.
func (rec *Recording) Run(ctx context.Context, audience Audience) (Result, error) {
	r := &recorder{
		Recording: rec, audience: audience, folder: replay.Folder{Dir: filepath.Dir(rec.Path)},
		asks: rec.Field.Asks(), recorded: len(rec.Record.Rounds),
	}
	if rec.reopened {
		r.findUnrecorded()
	}
	result, err := rec.Field.Play(ctx, Session{Workers: rec.Field.Arena.Workers, Ask: r.ask, OnRound: r.onRound})
	if err != nil {
		if r.played > r.recorded { // a heat's ranking is entered after its last round was saved
			_ = r.save() // the first error is the one to tell, and unrecorded logs are found again
		}
		return Result{}, err
	}
	if r.played < r.recorded {
		return Result{}, surplusRounds(r.recorded, r.played)
	}
	rec.Record.Heats, rec.Record.Standings = result.Heats, result.Standings
	return result, r.save()
}

func (r *recorder) ask(question Question) (int, error) {
	if r.played < r.recorded {
		return recordedPick(r.Record.Rounds[r.played], question)
	}
	return r.audience.Ask(question)
}

func (r *recorder) onRound(round replay.Round, files replay.Files, heats []replay.Heat) (err error) {
	if r.played < r.recorded {
		err = r.checkAgain(round, files)
	} else {
		err = r.add(round, files, heats)
	}
	if err != nil {
		return err
	}
	if r.audience.OnRound != nil {
		r.audience.OnRound(r.played)
	}
	r.played++
	return nil
}

// checkAgain checks a round on record, and stores its files anew if they were lost.
func (r *recorder) checkAgain(round replay.Round, files replay.Files) error {
	recorded := &r.Record.Rounds[r.played]
	if err := compareRounds(*recorded, round); err != nil {
		return fmt.Errorf("%w: round %d: %w", ErrDiffers, r.played+1, err)
	}
	if r.holds(recorded.Log, files) {
		return nil
	}
	path, err := r.folder.AddRound(files)
	if err == nil {
		recorded.Log = filepath.Base(path)
	}
	return err
}

func (r *recorder) add(round replay.Round, files replay.Files, heats []replay.Heat) error {
	round.Log = r.adoptUnrecorded(files)
	if round.Log == "" {
		path, err := r.folder.AddRound(files)
		if err != nil {
			return err
		}
		round.Log, r.unrecorded = filepath.Base(path), nil
	}
	r.Record.Rounds, r.Record.Heats = append(r.Record.Rounds, round), heats
	r.unsavedBytes += len(files.Log)
	// Picks that people made cannot be worked out again, so they never wait.
	if r.recordBytes < smallRecordBytes || r.unsavedBytes >= logBytesPerRecordByte*r.recordBytes || r.asks {
		return r.save()
	}
	return nil
}

func (r *recorder) save() (err error) {
	r.recordBytes, err = replay.ReplaceRecord(r.Path, r.Record)
	r.unsavedBytes = 0
	return err
}

// findUnrecorded lists the logs that are newer than the last on record, and makes the names of new logs sort after that one.
func (r *recorder) findUnrecorded() {
	last := r.Record.Started.Format(replay.StampLayout)
	if r.recorded > 0 {
		last = r.Record.Rounds[r.recorded-1].Log
		r.folder.ContinueAfter(last)
	}
	entries, _ := os.ReadDir(r.folder.Dir) // without them, their rounds are just stored again
	for _, entry := range entries {
		if name := entry.Name(); name > last && strings.HasSuffix(name, replay.LogSuffix) {
			if info, err := entry.Info(); err == nil {
				r.unrecorded = append(r.unrecorded, storedLog{name, info.Size()})
			}
		}
	}
}

// adoptUnrecorded returns the name of an unrecorded log with this very content, or "".
func (r *recorder) adoptUnrecorded(files replay.Files) string {
	for i, s := range r.unrecorded {
		if s.bytes == int64(len(files.Log)) && r.holds(s.name, files) {
			r.unrecorded = r.unrecorded[i+1:]
			r.folder.ContinueAfter(s.name)
			return s.name
		}
	}
	return ""
}

// holds reports whether the folder has these files under this log's name.
func (r *recorder) holds(name string, files replay.Files) bool {
	path := filepath.Join(r.folder.Dir, name)
	log, logErr := os.ReadFile(path)
	events, eventsErr := os.ReadFile(replay.EventsPath(path))
	return errors.Join(logErr, eventsErr) == nil && bytes.Equal(log, files.Log) && bytes.Equal(events, files.Events)
}
