package league

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"slices"

	strictjson "github.com/goccy/go-json/v2"
)

// A results file has a line of JSON for its plan, then one for each match in order.
// Its bytes follow from the plan alone. So a line that a crash cut off is simply
// written over, and even two runs at once put the same bytes in the same places.

const (
	resultsFormat = 1
	resultsMagic  = `{"gladcode_league":`
)

type header struct {
	Format int `json:"gladcode_league"`
	Plan
}

// FileError says why a results file cannot be used as asked.
type FileError struct{ error }

func (e FileError) Unwrap() error { return e.error }

func fileErrorf(format string, args ...any) error { return FileError{fmt.Errorf(format, args...)} }

var errBlank = errors.New("it holds no results")

// hasNoResultsYet reports whether an error of openResults lets a league begin the file.
func hasNoResultsYet(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errBlank)
}

// resultsReader reads a results file.
type resultsReader struct {
	Plan
	file  *os.File
	lines *bufio.Reader
	// headerBytes and wholeBytes say where the first line ends, and the last whole one read.
	headerBytes, wholeBytes int64
	matchesRead             int
}

// readStrictly refuses doubled and unknown keys, which two readers might take differently.
func readStrictly(line []byte, value any) error {
	return strictjson.Unmarshal(line, value, strictjson.RejectUnknownMembers(true))
}

// IsResults reports whether a file begins as a results file does.
func IsResults(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(resultsMagic)) // a short file is none
	return string(start) == resultsMagic
}

// openResults reads a file's plan. The error is errBlank if a league may start it afresh.
func openResults(path string) (*resultsReader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &resultsReader{file: file, lines: bufio.NewReader(file)}
	if err := r.readHeader(); err != nil {
		file.Close()
		return nil, fileErrorf("%s: %w", path, err)
	}
	return r, nil
}

func (r *resultsReader) readHeader() error {
	if info, err := r.file.Stat(); err != nil || !info.Mode().IsRegular() {
		return errors.New("it is not a plain file: name one such as league.jsonl")
	}
	if start, _ := r.lines.Peek(len(resultsMagic)); !bytes.HasPrefix([]byte(resultsMagic), start) {
		return errors.New("it is not a league's results file: name one that league --out wrote, or a new one for --out")
	}
	line, err := r.lines.ReadBytes('\n')
	if errors.Is(err, io.EOF) {
		return errBlank
	} else if err != nil {
		return err
	}

	var h header
	err = readStrictly(line, &h)
	switch {
	case h.Format > resultsFormat:
		return fmt.Errorf("it has format %d, and this gladcode reads up to %d: install a newer one", h.Format, resultsFormat)
	case err != nil, !h.Shard.valid(), h.Matches < 1, h.Matches > MaxMatches,
		h.Size < 2, h.Size > len(h.Entrants), len(h.Entrants) > maxEntrants:
		return errors.New("line 1 is damaged: get a fresh copy, or remove the file and play it again")
	}
	r.Plan, r.headerBytes, r.wholeBytes = h.Plan, int64(len(line)), int64(len(line))
	return nil
}

// next returns the match on the next whole line, or io.EOF.
func (r *resultsReader) next(schedule *schedule) (m match, err error) {
	line, err := r.lines.ReadBytes('\n')
	if err != nil {
		return m, err
	}
	number := r.Shard.number(r.matchesRead)
	if readStrictly(line, &m) != nil || number > r.Matches || !m.fits(number, schedule.lineup(number)) {
		return m, r.lineError(r.matchesRead+2, "is damaged")
	}
	r.matchesRead++
	r.wholeBytes += int64(len(line))
	return m, nil
}

// readMatches visits every whole line's match.
func (r *resultsReader) readMatches(schedule *schedule, visit func(match) error) error {
	for {
		m, err := r.next(schedule)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = visit(m)
		}
		if err != nil {
			return err
		}
	}
}

// addTo counts the file's matches, unless one has been edited.
func (r *resultsReader) addTo(standings *standings, schedule *schedule) error {
	return r.readMatches(schedule, func(m match) error {
		if r.isEdited(m) {
			return r.lineError(r.matchesRead+1, "has been changed since it was played, or its bots' names have")
		}
		standings.add(m)
		return nil
	})
}

func (r *resultsReader) lineError(line int, fault string) error {
	return fileErrorf("%s: line %d %s: cut the file off before that line, and run its league command again", r.file.Name(), line, fault)
}

// checksum covers who played a match and how it ended. It reveals a careless edit. Someone who
// works out a new checksum is caught only by Verify.
func (p *Plan) checksum(m match) uint32 {
	data := binary.LittleEndian.AppendUint64(make([]byte, 0, 128), m.Digest)
	for _, number := range slices.Concat([]int{m.Number, m.BotTicks}, m.Places) {
		data = binary.AppendVarint(data, int64(number))
	}
	for _, entrant := range m.Lineup {
		data = append(append(data, p.Entrants[entrant].Name...), 0)
	}
	for _, f := range m.Forfeits {
		data = binary.AppendVarint(data, int64(f.Entrant))
	}
	return crc32.ChecksumIEEE(data)
}

func (p *Plan) isEdited(m match) bool { return m.Check != nil && *m.Check != p.checksum(m) }

func (m match) fits(number int, lineup []int) bool {
	return m.Number == number && slices.Equal(m.Lineup, lineup) && len(m.Places) == len(lineup) &&
		slices.Min(m.Places) == 1 && slices.Max(m.Places) <= len(lineup) && m.BotTicks >= 0 &&
		!slices.ContainsFunc(m.Forfeits, func(f forfeit) bool { return !slices.Contains(lineup, f.Entrant) })
}
