// Package text keeps users' text harmless in logs, terminals and spreadsheets.
package text

import (
	"strings"
	"unicode"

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
