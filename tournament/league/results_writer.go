package league

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// headerLine is padded to the same length for any number of matches, so that a league that is extended can rewrite it in place.
func headerLine(plan Plan) ([]byte, error) {
	line, err := json.Marshal(header{resultsFormat, plan})
	padding := len(fmt.Sprint(MaxMatches)) - len(fmt.Sprint(plan.Matches))
	return fmt.Appendf(line, "%*s\n", padding, ""), err
}

// EarlierPlan returns the plan of the results at path, or nil if there are none yet.
func EarlierPlan(path string) (*Plan, error) {
	r, err := openResults(path)
	if hasNoResultsYet(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &r.Plan, r.file.Close()
}

// Continues says why a league cannot go on from the plan in the file at path.
func (p Plan) Continues(earlier Plan, path string) error {
	if difference := earlier.difference(p); difference != "" {
		return fileErrorf("%s holds another league, with %s: run the command that began it, or name a new file for --out", path, difference)
	}
	return nil
}

// resultsWriter adds to a results file.
type resultsWriter struct {
	plan    Plan
	file    *os.File
	buffer  *bufio.Writer
	encoder *json.Encoder
	flushed time.Time
}

// continueResults counts what the file at path holds already, and opens it for the rest.
func continueResults(path string, plan Plan, standings *standings) (*resultsWriter, error) {
	r, err := openResults(path)
	if hasNoResultsYet(err) {
		return writeResults(path, plan, 0, 0)
	} else if err != nil {
		return nil, err
	}
	defer r.file.Close()
	if err := plan.Continues(r.Plan, path); err != nil {
		return nil, err
	}
	if r.Shard != plan.Shard {
		return nil, fileErrorf("%s holds shard %v, not %v: give each shard a file of its own", path, r.Shard, plan.Shard)
	}
	if err := r.addTo(standings, new(plan.schedule())); err != nil {
		return nil, err
	}
	if r.matchesRead > plan.ShardMatches() {
		return nil, fileErrorf("%s has got to match %d already: ask for at least that many --matches, or name a new file for --out", path, plan.Shard.number(r.matchesRead-1))
	}
	r.Matches = plan.Matches
	return writeResults(path, r.Plan, r.headerBytes, r.wholeBytes)
}

// writeResults writes the header, and goes on after the bytes that are kept.
func writeResults(path string, plan Plan, headerBytes, keptBytes int64) (*resultsWriter, error) {
	line, err := headerLine(plan)
	if err != nil {
		return nil, err
	}
	if headerBytes > 0 && headerBytes != int64(len(line)) {
		return nil, fileErrorf("%s has been changed by an editor or in transfer: merge can still read it, but to go on, get a fresh copy", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, writeError(err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, writeError(err)
	}
	if _, err := file.WriteAt(line, 0); err != nil {
		file.Close()
		return nil, writeError(err)
	}
	buffer := bufio.NewWriterSize(io.NewOffsetWriter(file, max(keptBytes, int64(len(line)))), 64<<10)
	return &resultsWriter{plan: plan, file: file, buffer: buffer, encoder: json.NewEncoder(buffer)}, nil
}

// add appends a match. A kill loses at most the work of one flushInterval.
func (w *resultsWriter) add(m match) error {
	const flushInterval = 50 * time.Millisecond
	m.Check = new(w.plan.checksum(m))
	err := w.encoder.Encode(m)
	if err == nil && time.Since(w.flushed) >= flushInterval {
		w.flushed, err = time.Now(), w.buffer.Flush()
	}
	return writeError(err)
}

func (w *resultsWriter) close() error {
	return writeError(cmp.Or(w.buffer.Flush(), w.file.Sync(), w.file.Close()))
}

func writeError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot keep the results: %w; make room, or choose another place for --out", err)
}
