package text

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// WithoutAccents returns a name in plain letters: "3º João" becomes "3o Joao".
func WithoutAccents(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(name))
}

var digits = regexp.MustCompile(`\d+`)

// SortKey orders names as people do, with 2.c before 10.c and Álvaro before Bia, and
// alike on every system. Only equal names have equal keys.
func SortKey(name string) string {
	padded := func(number string) string { return fmt.Sprintf("%020s", number) }
	return digits.ReplaceAllStringFunc(strings.ToLower(WithoutAccents(name)), padded) + "\x00" + name
}
