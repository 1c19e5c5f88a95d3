package gradeupload

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// table is a CSV file that knows where each cell's bytes are, so that one can change and the rest stay.
type table struct {
	// content is in the file's own encoding, except that UTF-16 has become UTF-8.
	content   []byte
	encoding  encoding.Encoding
	delimiter byte
	rows      []row
}

type row struct {
	cells []cell
	line  int
}

type cell struct {
	// text has no spaces around it.
	text       string
	start, end int
}

// at returns the text in a column. A spreadsheet may leave out the empty cells that end a row.
func (r row) at(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column].text
}

// readTable returns the rows that it could read, even with an error.
func readTable(file []byte, delimiter byte) (*table, error) {
	t := &table{encoding: encoding.Nop, delimiter: delimiter}
	if bytes.HasPrefix(file, []byte("\xff\xfe")) {
		t.encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if bytes.HasPrefix(file, []byte("\xfe\xff")) {
		t.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	t.content, _ = t.encoding.NewDecoder().Bytes(file) // these decoders never fail

	// The reader gets a copy of the same length, without the mark and the lone CRs that it does not know.
	plain, lineStarts := bytes.Clone(t.content), []int{0}
	if bytes.HasPrefix(plain, []byte("\uFEFF")) {
		lineStarts[0] = len("\uFEFF")
	}
	for i, b := range plain {
		if b == '\n' || b == '\r' && !bytes.HasPrefix(plain[i:], []byte("\r\n")) {
			plain[i], lineStarts = '\n', append(lineStarts, i+1)
		}
	}
	reader := csv.NewReader(bytes.NewReader(plain[lineStarts[0]:]))
	reader.Comma, reader.FieldsPerRecord = rune(delimiter), -1
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return t, err
		}
		r := row{cells: make([]cell, len(record))}
		end := len(bytes.TrimRight(plain[:lineStarts[0]+int(reader.InputOffset())], "\r\n"))
		for i := len(record) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			start := lineStarts[line-1] + column - 1
			r.cells[i], r.line, end = cell{strings.TrimSpace(text.Decode([]byte(record[i]))), start, end}, line, start-1
		}
		t.rows = append(t.rows, r)
	}
}

// with returns the file with other numbers in one column, by the index of their rows.
func (t *table) with(column int, numbers map[int]string) []byte {
	var out []byte
	copied := 0
	for i, r := range t.rows {
		number, ok := numbers[i]
		if !ok {
			continue
		}
		old := r.cells[min(column, len(r.cells)-1)]
		missing := max(column+1-len(r.cells), 0)
		if missing > 0 {
			old.start = old.end
		}
		if strings.IndexByte(number, t.delimiter) >= 0 || old.start < old.end && t.content[old.start] == '"' {
			number = `"` + number + `"`
		}
		out = append(append(out, t.content[copied:old.start]...), strings.Repeat(string(t.delimiter), missing)+number...)
		copied = old.end
	}
	out, _ = t.encoding.NewEncoder().Bytes(append(out, t.content[copied:]...)) // it encodes what it decoded
	return out
}
