package tune

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"slices"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
)

// edit replaces some ASCII of a decoded source with other ASCII.
type edit struct {
	start, end int
	typed      string
}

// edited applies edits to a file's own bytes, so that its encoding and line ends stay. Decoding keeps every
// ASCII character but the line ends, in order, so the nth of them in the text is the nth in the file.
func edited(file []byte, decoded string, edits []edit) []byte {
	width, read, write := 1, func(b []byte) uint16 { return uint16(b[0]) }, func(b []byte, c uint16) []byte { return append(b, byte(c)) }
	if bytes.HasPrefix(file, []byte("\xff\xfe")) {
		width, read, write = 2, binary.LittleEndian.Uint16, binary.LittleEndian.AppendUint16
	} else if bytes.HasPrefix(file, []byte("\xfe\xff")) {
		width, read, write = 2, binary.BigEndian.Uint16, binary.BigEndian.AppendUint16
	}
	isKept := func(c uint16) bool { return c < utf8.RuneSelf && c != '\r' && c != '\n' }

	var out []byte
	inText, inFile, copied := 0, 0, 0
	// passTo moves just past the text's character at an offset, in both.
	passTo := func(offset int) {
		for ; inText <= offset; inText++ {
			for found := !isKept(uint16(decoded[inText])); !found; inFile += width {
				found = isKept(read(file[inFile:]))
			}
		}
	}
	for _, e := range slices.SortedFunc(slices.Values(edits), func(a, b edit) int { return a.start - b.start }) {
		passTo(e.start)
		out = append(out, file[copied:inFile-width]...)
		for _, c := range []byte(e.typed) {
			out = write(out, uint16(c))
		}
		passTo(e.end - 1)
		copied = inFile
	}
	return append(out, file[copied:]...)
}

// overlay is a program's files with other content in one of them.
type overlay struct {
	fs.FS
	name    string
	content []byte
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.name {
		return memfs.FS{name: o.content}.Open(name)
	}
	return o.FS.Open(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(o.FS, name) }
func (o overlay) Lstat(name string) (fs.FileInfo, error)     { return fs.Lstat(o.FS, name) }
func (o overlay) ReadLink(name string) (string, error)       { return fs.ReadLink(o.FS, name) }
