package userfile

import (
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold makes the spellings of a path that Windows or macOS take for one file equal.
func Fold(name string) string {
	return strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, "\\", "/")))
}

// NamedAfter returns the folded stems of the programs that a file may be named after,
// the longest first: ana_moves and ana, for Ana_moves.h.
func NamedAfter(name string) (stems []string) {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for stem := Fold(strings.TrimSuffix(name, path.Ext(name))); stem != ""; stem = stem[:max(strings.LastIndexFunc(stem, isGap), 0)] {
		stems = append(stems, stem)
	}
	return stems
}
