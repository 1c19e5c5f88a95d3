package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Observer sees a round as it is read: every row, and then every event.
type Observer interface {
	Row(*Row)
	Event(*Event)
}

// Summary is what one pass over a round's files finds.
type Summary struct {
	Header
	// About is nil without an events file.
	About *About
	Ticks int
	// Tallies has one entry a seat.
	Tallies []Tally
	// CutOff says in a sentence which file ends too soon. It is empty for a whole round.
	CutOff message.Message
	// Verdict is the stored one, or else is judged from the log. Its Words take the Names.
	Verdict engine.Verdict

	results []engine.Result
}

func readRound(logPath string, observer Observer) (*Summary, error) {
	log, err := os.Open(logPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, noSuchLog.With(logPath)
	} else if err != nil {
		return nil, err
	}
	defer log.Close()

	events, err := os.Open(EventsPath(logPath))
	if errors.Is(err, fs.ErrNotExist) {
		return Scan(logPath, log, nil, observer)
	} else if err != nil {
		return nil, err
	}
	defer events.Close()
	return Scan(logPath, log, events, observer)
}

// Scan reads a round of any game in one pass. The events and the observer may
// be nil, and file names the log in messages.
func Scan(file string, log, events io.Reader, observer Observer) (*Summary, error) {
	source := logLines(file, log)
	defer source.close()
	rows, err := newLogReader(source)
	if err != nil {
		return nil, err
	}
	count := newCounter(rows.Game, events == nil)
	for row := rows.next(); row != nil; row = rows.next() {
		count.row(row)
		if observer != nil {
			observer.Row(row)
		}
	}
	if rows.err != nil {
		return nil, rows.err
	}
	if len(count.units) == 0 {
		return nil, rows.errNoRows()
	}
	count.endRows(len(rows.Names))

	s := &Summary{Header: rows.Header, Ticks: count.ticks}
	logCut := rows.cutOff
	if events == nil {
		// Only a game that fights to the death can have a classic tournament.
		logCut = logCut || slices.Contains(s.Game.Formats, engine.Classic) && count.livingSeats() > 1
	} else {
		lastTick, err := s.scanEvents(EventsPath(file), events, count, observer)
		if err != nil {
			return nil, err
		}
		logCut = logCut || lastTick > s.Ticks || count.lastTickLacksRows()
	}
	if logCut {
		s.noteCutLog(file)
	}
	s.Tallies = count.tallies(s)
	s.results = count.results(s.Tallies)
	s.Verdict = count.verdict(s.results, logCut)
	return s, nil
}

func (s *Summary) noteCutLog(file string) {
	s.CutOff = logCutOff.With(filepath.Base(file), engine.Time(s.Ticks))
}

// scanEvents returns the latest tick that the file tells of.
func (s *Summary) scanEvents(file string, in io.Reader, count *counter, observer Observer) (lastTick int, err error) {
	events := eventReader{lines: newLines(file, mendEvents, in)}
	defer events.lines.close()
	about, err := events.about()
	if err != nil {
		return 0, err
	}
	s.About = about
	if about != nil && (about.Game != s.Game.Name || len(about.Seats) != len(s.Names)) {
		return 0, events.lines.bad(fmt.Errorf("it is not about the round of %s in its log", s.Game.Noun.Count(len(s.Names)).String()))
	}
	ended := false
	for event := events.next(); event != nil; event = events.next() {
		lastTick = max(lastTick, event.Tick)
		ended = ended || event.Kind == kindEnd
		count.noteEnding(event)
		if event.Tick > s.Ticks || event.Kind == kindEnd || event.Kind == kindVerdict {
			continue
		}
		count.event(event)
		if observer != nil {
			observer.Event(event)
		}
	}
	if !ended {
		s.CutOff = eventsCutOff.With(filepath.Base(file), engine.Time(lastTick))
	}
	return lastTick, events.err
}
