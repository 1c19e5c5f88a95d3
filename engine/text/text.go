// Package text reads users' text, and keeps it harmless in logs, terminals and spreadsheets.
package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads a file that a person typed: UTF-8, UTF-16 with its mark, or else
// Windows-1252, as Dev-C++ and old Notepad save. Its lines then end in "\n".
func Decode(file []byte) string {
	unmarked := encoding.Nop
	if !utf8.Valid(file) {
		unmarked = charmap.Windows1252
	}
	decoded, _, _ := transform.Bytes(xunicode.BOMOverride(unmarked.NewDecoder()), file) // these decoders never fail
	return lineEnds.Replace(string(decoded))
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

var (
	numberLike  = regexp.MustCompile(`^\d[\d.,:/%eE-]*$`)
	plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

// Cell returns text that a spreadsheet will neither run as a formula, nor rewrite
// as it does "007", "1e5" and the date "3-4". A plain whole number comes to no harm.
func Cell(s string) string {
	if s != "" && strings.ContainsRune("=+-@\t\r", rune(s[0])) || numberLike.MatchString(s) && !plainNumber.MatchString(s) {
		return "'" + s
	}
	return s
}
