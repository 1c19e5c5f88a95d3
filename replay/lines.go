package replay

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// maxLineBytes leaves room for a whole console in one event, every byte escaped.
const maxLineBytes = 128 << 20

// buffers spares each small file a large allocation.
var buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 64<<10) }}

// lines yields the lines of a file that are not blank. Close it when done.
type lines struct {
	file   string
	mend   *message.Key
	buffer *bufio.Reader
	in     *bufio.Reader
	number int
	// text is the current line without trailing space, valid until next.
	text []byte
	// unended says that the file stops in the current line.
	unended bool
	// err says why next stopped, if not at the end of the file.
	err error
}

func newLines(file string, mend *message.Key, in io.Reader) *lines {
	buffer := buffers.Get().(*bufio.Reader)
	buffer.Reset(in)
	l := &lines{file: file, mend: mend, buffer: buffer, in: buffer}
	// The decoder would take a third of the time of reading, so it is used only if the file may begin with a byte order mark.
	if first, err := buffer.Peek(1); err == nil && first[0] >= utf8.RuneSelf {
		l.in = bufio.NewReader(transform.NewReader(buffer, unicode.BOMOverride(transform.Nop)))
	}
	return l
}

func (l *lines) close() { buffers.Put(l.buffer) }

func (l *lines) next() bool {
	for !l.unended && l.err == nil {
		l.number++
		text, err := l.in.ReadSlice('\n')
		if err != nil {
			text = l.finishLine(text, err)
		}
		for len(text) > 0 && text[len(text)-1] <= ' ' {
			text = text[:len(text)-1]
		}
		if len(text) > 0 {
			l.text = text
			return true
		}
	}
	return false
}

// finishLine deals with a line that is the last, or longer than the buffer.
func (l *lines) finishLine(start []byte, err error) []byte {
	text := bytes.Clone(start)
	for errors.Is(err, bufio.ErrBufferFull) && len(text) <= maxLineBytes {
		start, err = l.in.ReadSlice('\n')
		text = append(text, start...)
	}
	switch {
	case len(text) > maxLineBytes:
		l.err = l.bad(fmt.Errorf("it is over %d MiB long", maxLineBytes>>20))
	case errors.Is(err, io.EOF):
		l.unended = true
		if len(text) == 0 {
			l.number--
		}
	default:
		l.err = err
	}
	if l.err != nil {
		return nil
	}
	return text
}

func (l *lines) bad(cause error) error {
	return badLine.With(l.file, l.number, cause, l.mend)
}
