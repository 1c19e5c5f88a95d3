package replay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// maxLogSeats is more than any game's MaxSeats, since latecomers to a served match take new seats as others die.
const maxLogSeats = 10_000

// Header is what a log says of its round besides the rows.
type Header struct {
	Game  *engine.Game
	Facts []engine.Fact
	// Names has one entry a seat. In a log without a header it grows with the rows.
	Names []string
}

// Row is one unit at the end of one tick.
type Row struct {
	Tick, Unit int
	// Values follows the game's columns, each scaled to a whole number by its
	// decimals. An "inf" or a "nan" is 0.
	Values []int64
	// Changed has bit i set if Values[i] may differ from the unit's previous row.
	// A unit's first row is compared with zeros.
	Changed uint64
}

// logReader streams the rows of a log of any game, in the order of the file.
type logReader struct {
	Header

	lines *lines
	// held says that the current line is a row that next has yet to return.
	held     bool
	headless bool
	early    *earlyLayout
	units    []unitRows
	row      Row
	// cutOff says that the last line is cut short, which is no error.
	cutOff bool
	err    error
}

func logLines(file string, log io.Reader) *lines {
	return newLines(file, mendLog, log)
}

// newLogReader reads a log's header.
func newLogReader(log *lines) (*logReader, error) {
	r := &logReader{Header: Header{Game: games.All[0]}, lines: log}
	found := r.lines.next()
	switch first := r.lines.text; {
	case !found && r.lines.err != nil:
		return nil, r.lines.err
	case !found:
		return nil, emptyLog.With(log.file, errNotLog)
	case first[0] == '#':
		return r, r.readHeader()
	case isDigit(first[0]) && bytes.IndexByte(first, '|') > 0:
		r.held, r.headless = true, true
		r.early = detectEarlyLayout(first, &r.Game.Log)
		return r, nil
	}
	return nil, r.notLog()
}

func (r *logReader) notLog() error {
	return foreignFile.With(r.lines.file, errNotLog, r.lines.number, LogSuffix, RecordSuffix)
}

func (r *logReader) readHeader() error {
	if err := r.readFacts(); err != nil {
		return err
	}
	if !r.nextWholeLine() {
		return r.errNoRows()
	}
	seats, err := strconv.Atoi(string(r.lines.text))
	if err != nil || seats < 1 || seats > maxLogSeats {
		return r.lines.bad(fmt.Errorf("expected the number of %ss, from 1 to %d", r.Game.Noun, maxLogSeats))
	}
	for range seats {
		if !r.nextWholeLine() {
			return r.errNoRows()
		}
		name, rest, _ := strings.Cut(string(r.lines.text), "|")
		if !strings.Contains(rest, "|") {
			return r.lines.bad(fmt.Errorf("expected name|x|y|sprite for each of %s", r.Game.Noun.Count(seats).String()))
		}
		r.Names = append(r.Names, text.Name(name))
	}
	if !r.nextWholeLine() {
		return r.errNoRows()
	}
	if string(r.lines.text) != beginLine {
		return r.lines.bad(errors.New("expected " + beginLine))
	}
	r.units = make([]unitRows, seats*r.Game.Log.UnitsPerSeat)
	return nil
}

// readFacts reads the "#KEY value" lines, up to the #SETUP line.
func (r *logReader) readFacts() error {
	for first := true; string(r.lines.text) != setupLine; first = false {
		line := string(r.lines.text)
		key, value, _ := strings.Cut(line[1:], " ")
		switch {
		case strings.HasPrefix(line, gameLine):
			game, err := games.Find(text.Name(value))
			if err != nil {
				return r.lines.bad(err)
			}
			r.Game = game
		case line[0] == '#' && key != "" && key == strings.ToUpper(key) && value != "":
			r.Facts = append(r.Facts, engine.Fact{Key: key, Value: value})
		case first:
			return r.notLog()
		default:
			return r.lines.bad(errors.New("expected " + setupLine))
		}
		if !r.nextWholeLine() {
			return r.errNoRows()
		}
	}
	return nil
}

func (r *logReader) nextWholeLine() bool { return r.lines.next() && !r.lines.unended }

// errNoRows says why the log ended before its first row.
func (r *logReader) errNoRows() error {
	return cmp.Or[error](r.lines.err, noFirstTick.With(r.lines.file, r.lines.number))
}

// next returns the next row, valid until the following call, or nil at the end
// and at a bad line.
func (r *logReader) next() *Row {
	if r.err != nil {
		return nil
	}
	if !r.held && !r.lines.next() {
		r.err = r.lines.err
		return nil
	}
	r.held = false
	err := r.parseRow(r.lines.text)
	switch {
	case err == nil:
		return &r.row
	case r.lines.unended:
		r.cutOff = true
	default:
		r.err = r.lines.bad(err)
	}
	return nil
}

func (r *logReader) parseRow(line []byte) error {
	const maxTick = 1 << 30
	tick, timeWidth := parseField(line, 1)
	if timeWidth == 0 || tick < 0 || tick > maxTick {
		return errors.New("expected a row that begins with its time")
	}
	id, idWidth := parseField(line[timeWidth:], 0)
	if idWidth == 0 || id < 0 {
		return errors.New("expected an id after the time")
	}
	if r.headless && id < int64(r.Game.MaxSeats) {
		r.seatUpTo(int(id))
	}
	if id >= int64(len(r.units)) {
		return fmt.Errorf("there is no %s with the id %d", r.Game.Noun, id)
	}

	fields := line[timeWidth+idWidth:]
	if r.early != nil {
		var name []byte
		name, fields = r.early.modernize(int(id), fields)
		if r.units[id].values == nil {
			r.Names[id] = text.Name(string(name))
		}
	}
	unit := &r.units[id]
	changed, err := unit.parse(fields, r.Game.Log.Columns)
	r.row.Tick, r.row.Unit, r.row.Values, r.row.Changed = int(tick), int(id), unit.values, changed
	return err
}

// seatUpTo adds seats up to this id. A log without a header tells of its seats only through the ids of its rows.
func (r *logReader) seatUpTo(id int) {
	for len(r.units) <= id {
		r.Names = append(r.Names, r.Game.Noun.String()+" "+strconv.Itoa(len(r.units)))
		r.units = append(r.units, unitRows{})
	}
}
