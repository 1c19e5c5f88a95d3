// Package text keeps users' text harmless in logs, terminals and spreadsheets,
// and words the parts that many messages share.
package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// maxNameRunes is where Name cuts.
const maxNameRunes = 48

// Name returns a name that fits one field of a log and one cell of a table:
// one line, composed accents, and "¦" for the logs' separator "|".
func Name(name string) string {
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	runes := []rune(strings.ReplaceAll(Printable(name), "|", "¦"))
	return strings.TrimSpace(string(runes[:min(len(runes), maxNameRunes)]))
}

// Printable replaces whatever could steer a terminal, and bytes that are not
// UTF-8, with U+FFFD. Line ends and tabs stay.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r':
			return -1
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Cell returns text that a spreadsheet will not run as a formula.
func Cell(s string) string {
	if s != "" && strings.ContainsRune("=+-@\t\r", rune(s[0])) {
		return "'" + s
	}
	return s
}

// Nearest returns the known word that is fewest edits from word, ignoring case.
// There must be at least one.
func Nearest(word string, known []string) string {
	const longest = 100 // bounds the work on a hostile word
	word = strings.ToLower(word[:min(len(word), longest)])
	edits := func(s string) int { return levenshtein.ComputeDistance(word, strings.ToLower(s)) }
	return slices.MinFunc(known, func(a, b string) int { return edits(a) - edits(b) })
}

// OneOf lists choices for a message: "a", "b" or "c".
func OneOf[Word ~string](choices []Word) string {
	var list strings.Builder
	for i, choice := range choices {
		switch {
		case i == 0:
		case i == len(choices)-1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(strconv.Quote(string(choice)))
	}
	return list.String()
}

// Count words a quantity of a regular noun: "1 round", "2 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
