package tournament

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
)

// ErrDiffers says that playing a record again gave something else.
var ErrDiffers = errors.New("the record differs from its replay")

var errEndOfRecord = errors.New("no more rounds on record")

// Verify plays the record again and compares everything, to the byte. An
// unfinished record is verified as far as it goes. OnRound hears of each round
// that matches.
func (rec *Recording) Verify(ctx context.Context, onRound func(index int)) error {
	rounds, played := rec.Record.Rounds, 0
	result, err := rec.Field.Play(ctx, Session{
		Workers: rec.Field.Arena.Workers,
		Ask: func(question Question) (int, error) {
			if played == len(rounds) {
				return 0, errEndOfRecord
			}
			return recordedPick(rounds[played], question)
		},
		OnRound: func(round replay.Round, files replay.Files, _ []replay.Heat) error {
			if played == len(rounds) {
				return errEndOfRecord
			}
			if err := VerifyRound(filepath.Dir(rec.Path), rounds[played], round, files); err != nil {
				return fmt.Errorf("%w: round %d: %w", ErrDiffers, played+1, err)
			}
			onRound(played)
			played++
			return nil
		},
	})

	finished := len(rec.Record.Standings) > 0
	switch {
	case errors.Is(err, errEndOfRecord) && finished:
		return fmt.Errorf("%w: it ends after round %d, and the tournament goes on", ErrDiffers, played)
	case errors.Is(err, errEndOfRecord):
		return nil
	case err != nil:
		return err
	case played < len(rounds):
		return surplusRounds(len(rounds), played)
	case !finished:
		return nil
	}
	return compareEndings(rec.Record, result)
}

func surplusRounds(recorded, played int) error {
	return fmt.Errorf("%w: it has %d rounds, and the tournament ends after %d", ErrDiffers, recorded, played)
}

func recordedPick(round replay.Round, question Question) (int, error) {
	for _, seat := range round.Seats {
		if seat.Master == question.Master {
			return seat.Bot, nil
		}
	}
	return 0, fmt.Errorf("%w: the round in %s lacks a master's pick", ErrDiffers, round.Log)
}

// VerifyRound compares a recorded round and its files in dir with the same round played again.
func VerifyRound(dir string, recorded, played replay.Round, files replay.Files) error {
	path := filepath.Join(dir, recorded.Log)
	if err := compareFile(path, files.Log); err != nil {
		return err
	}
	if err := compareFile(replay.EventsPath(path), files.Events); err != nil {
		return err
	}
	return compareRounds(recorded, played)
}

func compareRounds(recorded, played replay.Round) error {
	switch {
	case recorded.LogHash != played.LogHash || recorded.EventsHash != played.EventsHash:
		return errors.New("the hashes on record are not those of the replay")
	case recorded.Heat != played.Heat || recorded.Seed != played.Seed || recorded.Ticks != played.Ticks:
		return errors.New("the heat, seed or length on record is not that of the replay")
	case !slices.Equal(recorded.Seats, played.Seats):
		return errors.New("the picks or places on record are not those of the replay")
	case !reflect.DeepEqual(recorded.Verdict, played.Verdict):
		return errors.New("the verdict on record is not that of the replay")
	}
	return nil
}

func compareEndings(record *replay.Record, result Result) error {
	for i, want := range result.Standings {
		if i >= len(record.Standings) || record.Standings[i] != want {
			return fmt.Errorf("%w: line %d of the standings should be place %d, %s, with %d won and %.2f damage (%s)",
				ErrDiffers, i+1, want.Place, want.Master, want.Wins, want.Damage, want.Note)
		}
	}
	if len(record.Standings) > len(result.Standings) {
		return fmt.Errorf("%w: the standings have more lines than there are masters", ErrDiffers)
	}
	sameHeat := func(a, b replay.Heat) bool {
		return a.Stage == b.Stage && slices.Equal(a.Masters, b.Masters) && slices.Equal(a.Ranking, b.Ranking)
	}
	if !slices.EqualFunc(record.Heats, result.Heats, sameHeat) {
		return fmt.Errorf("%w: the bracket is not that of the replay", ErrDiffers)
	}
	return nil
}

// compareFile names the first line, and its tick, at which a file is not as wanted.
func compareFile(path string, want []byte) error {
	got, err := os.ReadFile(path)
	if err != nil || bytes.Equal(got, want) {
		return err
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	start := bytes.LastIndexByte(want[:same], '\n') + 1
	gotLine, _, _ := bytes.Cut(got[start:], []byte("\n"))
	wantLine, _, _ := bytes.Cut(want[start:], []byte("\n"))
	return fmt.Errorf("%s, line %d of %s:\n  stored:   %s\n  replayed: %s",
		momentOf(wantLine), 1+bytes.Count(want[:start], []byte("\n")), path, excerpt(gotLine), excerpt(wantLine))
}

func excerpt(line []byte) string {
	switch {
	case len(line) == 0:
		return "(nothing)"
	case bytes.HasSuffix(line, []byte("\r")):
		return "(a line that ends in CRLF: the file was saved again on Windows)"
	}
	return fmt.Sprintf("%.200s", line)
}

// lineStart matches the time of a log row, or the tick of an event.
var lineStart = text.Pattern(`^(\d+\.\d)\|\d+\||^\{"tick":(\d+)`)

func momentOf(line []byte) string {
	match := lineStart().FindSubmatch(line)
	switch {
	case len(line) == 0:
		return "after the last tick"
	case match == nil:
		return "in the header"
	case match[1] == nil:
		return "tick " + string(match[2])
	}
	seconds, _ := strconv.ParseFloat(string(match[1]), 64) // the pattern is that of a number
	return fmt.Sprint("tick ", engine.Ticks(seconds))
}
