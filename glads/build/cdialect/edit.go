package cdialect

import (
	"fmt"
	"strings"
)

// edit is what becomes of a word.
type edit struct {
	// before is put in front of the word, and instead in its place.
	before, instead string
	removed         bool
	// moved says that the word belongs to the followers of another.
	moved bool
	// followers are passages to put after the word.
	followers [][]*word
}

// edited returns the file with its edits made.
func (f *file) edited() string {
	var out writer
	copied := 0
	for _, w := range f.words {
		out.WriteString(f.source[copied:w.Offset])
		copied = w.End
		if w.moved {
			out.blank(w)
		} else {
			out.word(w)
		}
	}
	return out.String() + f.source[copied:]
}

// widest bounds each run of padding. Further right than this, columns are given up.
const widest = 160

type writer struct{ strings.Builder }

// returnTo makes the compiler count on from a line and column of a word's file.
// A directive cannot hold another, so within one the columns shift.
func (out *writer) returnTo(w *word, column int) {
	if !w.InDirective {
		fmt.Fprintf(out, "\n#line %d\n%*s", w.Line, min(column-1, widest), "")
	}
}

func (out *writer) blank(w *word) {
	for _, b := range []byte(w.file.source[w.Offset:w.End]) {
		if b != '\n' {
			b = ' '
		}
		out.WriteByte(b)
	}
}

func (out *writer) word(w *word) {
	if w.before != "" {
		out.WriteString(" " + w.before + " ")
		out.returnTo(w, w.Column)
	}
	switch {
	case w.removed:
		out.blank(w)
	case w.instead != "":
		out.WriteString(w.instead)
	default:
		out.WriteString(w.file.source[w.Offset:w.End])
	}
	for _, passage := range w.followers {
		out.passage(passage)
	}
	if w.instead != "" || len(w.followers) > 0 {
		out.returnTo(w, w.Column+len(w.Text))
	}
}

// passage writes words away from their place, without what lay between them.
func (out *writer) passage(words []*word) {
	previous := none
	for _, w := range words {
		if w.file == previous.file && w.Line == previous.Line {
			fmt.Fprintf(out, "%*s", min(w.Offset-previous.End, widest), "")
		} else {
			out.returnTo(w, w.Column)
		}
		out.word(w)
		previous = w
	}
}

func joined(words []*word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}
