package workbench

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gladcode-arena/gladcode/engine/text"
)

var (
	lineEnd  = regexp.MustCompile(`\r\n?|\n`)
	utf8Mark = []byte("\uFEFF")
)

// unfitLetter is a letter that a file's encoding does not have.
type unfitLetter struct {
	letter rune
	line   int
}

// encodeLike undoes text.Decode for an edited text. The lines that the old file has keep their
// bytes, and the others get its encoding and line ends. So a file that Decode takes for
// Windows-1252, though it is in some other code page, is still whole in the editor that wrote it.
func encodeLike(old []byte, edited string) ([]byte, *unfitLetter) {
	for mark, order := range map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian} {
		if bytes.HasPrefix(old, []byte(mark)) {
			// The mark passes through UTF-8 as a letter. Neither way can fail.
			utf16 := unicode.UTF16(order, unicode.IgnoreBOM)
			inUTF8, _ := utf16.NewDecoder().Bytes(old)
			inUTF8, _ = encodeLike(inUTF8, edited)
			file, _ := utf16.NewEncoder().Bytes(inUTF8)
			return file, nil
		}
	}
	var file []byte
	body, marked := bytes.CutPrefix(old, utf8Mark)
	encoder := encoding.Nop.NewEncoder()
	if marked {
		file = append(file, utf8Mark...)
	} else if !utf8.Valid(old) {
		encoder = charmap.Windows1252.NewEncoder()
	}
	end := "\n"
	if first := lineEnd.Find(body); first != nil {
		end = string(first)
	}

	lines := strings.SplitAfter(edited, "\n")
	for i, kept := range keptLines(splitLines(body), strings.SplitAfter(text.Decode(old), "\n"), lines) {
		if kept == nil {
			encoded, err := encoder.String(strings.Replace(lines[i], "\n", end, 1))
			if err != nil {
				return nil, &unfitLetter{firstUnfit(lines[i]), i + 1}
			}
			kept = []byte(encoded)
		}
		if bytes.HasSuffix(file, []byte("\r")) && bytes.HasPrefix(kept, []byte("\n")) {
			file = append(file, '\n') // or the two line ends would be read as one
		}
		file = append(file, kept...)
	}
	return file, nil
}

// splitLines leaves each line its end. The last line has none, and may be empty.
func splitLines(body []byte) (lines [][]byte) {
	start := 0
	for _, end := range lineEnd.FindAllIndex(body, -1) {
		lines, start = append(lines, body[start:end[1]]), end[1]
	}
	return append(lines, body[start:])
}

// keptLines returns for each new line its old bytes, or nil if the old text has no such line.
func keptLines(oldBytes [][]byte, old, lines []string) [][]byte {
	kept := make([][]byte, len(lines))
	// Equal lines may differ in their ends, so those after the edit are paired from the back.
	head, rest, oldRest := 0, len(lines), len(old)
	for ; head < min(rest, oldRest) && lines[head] == old[head]; head++ {
		kept[head] = oldBytes[head]
	}
	for ; head < min(rest, oldRest) && lines[rest-1] == old[oldRest-1]; rest, oldRest = rest-1, oldRest-1 {
		kept[rest-1] = oldBytes[oldRest-1]
	}
	same := map[string][][]byte{}
	for i := head; i < oldRest; i++ {
		same[old[i]] = append(same[old[i]], oldBytes[i])
	}
	for i := head; i < rest; i++ {
		if left := same[lines[i]]; len(left) > 0 {
			kept[i], same[lines[i]] = left[0], left[1:]
		}
	}
	return kept
}

func firstUnfit(line string) rune {
	for _, letter := range line {
		if _, fits := charmap.Windows1252.EncodeRune(letter); !fits {
			return letter
		}
	}
	return utf8.RuneError
}
