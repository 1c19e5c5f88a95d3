package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLineBytes leaves room for a whole console in one event, every byte escaped.
const maxLineBytes = 128 << 20

// LineError is the first bad line of a log or an events file.
type LineError struct {
	File  string
	Line  int
	Cause error
	mend  string
}

func (e *LineError) Error() string {
	return fmt.Sprintf("%s: line %d: %v; %s", e.File, e.Line, e.Cause, e.mend)
}

// lines yields the lines of a file that are not blank.
type lines struct {
	file    string
	mend    string
	scanner *bufio.Scanner
	number  int
	// text is the current line without trailing space, valid until next.
	text []byte
	// unended says that the file stops in the current line.
	unended bool
}

func newLines(file, mend string, in io.Reader) *lines {
	decoded := transform.NewReader(bufio.NewReaderSize(in, 32<<10), unicode.BOMOverride(transform.Nop))
	l := &lines{file: file, mend: mend, scanner: bufio.NewScanner(decoded)}
	l.scanner.Buffer(nil, maxLineBytes)
	l.scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, token, err := bufio.ScanLines(data, atEOF)
		if advance > 0 {
			l.unended = data[advance-1] != '\n'
		}
		return advance, token, err
	})
	return l
}

func (l *lines) next() bool {
	for l.scanner.Scan() {
		l.number++
		text := l.scanner.Bytes()
		for len(text) > 0 && text[len(text)-1] <= ' ' {
			text = text[:len(text)-1]
		}
		if l.text = text; len(text) > 0 {
			return true
		}
	}
	l.text = nil
	return false
}

// err says why next stopped, if not at the end of the file.
func (l *lines) err() error {
	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		l.number++
		return l.bad(fmt.Errorf("it is over %d MiB long", maxLineBytes>>20))
	}
	return err
}

func (l *lines) bad(cause error) error {
	return &LineError{File: l.file, Line: l.number, Cause: cause, mend: l.mend}
}
