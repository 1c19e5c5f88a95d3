package replay

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
)

// maxValue keeps scaled values, and their differences, exact in JavaScript.
const maxValue = 1 << 50

// notFinite is what parseField makes of "inf" and "nan".
const notFinite = math.MinInt64

// unitRows parses the successive rows of one unit. Most of a row repeats the
// one before, so it compares the two and parses only the fields that differ.
type unitRows struct {
	values []int64
	// text is the last row from its first column on, and widths has the bytes
	// of each field in it, with the separators that follow.
	text   []byte
	widths []int
}

func (u *unitRows) parse(text []byte, columns []engine.Column) (changed uint64, err error) {
	if u.values == nil {
		u.values, u.widths = make([]int64, len(columns)), make([]int, len(columns))
	}
	rest, before, widths := text, u.text, u.widths
	for column := 0; column < len(widths); column++ {
		// A field is the same if the byte after it is too, so the last never is.
		skipped := 0
		for same := commonPrefix(rest, before); skipped+widths[column] < same; column++ {
			skipped += widths[column]
		}
		rest, before = rest[skipped:], before[skipped+widths[column]:]

		value, width := parseField(rest, columns[column].Decimals)
		if width == 0 {
			return 0, badField(rest, columns[column])
		}
		if value != u.values[column] && value != notFinite {
			u.values[column] = value
			changed |= 1 << column
		}
		rest, widths[column] = rest[width:], width
	}
	if len(rest) > 0 {
		return 0, fmt.Errorf("the row goes on after its last field, %s", columns[len(columns)-1].Label)
	}
	u.text = append(u.text[:0], text...)
	return changed, nil
}

func badField(rest []byte, column engine.Column) error {
	if len(rest) == 0 {
		return fmt.Errorf("the row ends before the field %q", column.Label)
	}
	return fmt.Errorf("the field %q is not a number", column.Label)
}

func commonPrefix(a, b []byte) int {
	n, same := min(len(a), len(b)), 0
	for ; same+8 <= n; same += 8 {
		if differing := binary.LittleEndian.Uint64(a[same:]) ^ binary.LittleEndian.Uint64(b[same:]); differing != 0 {
			return same + bits.TrailingZeros64(differing)/8
		}
	}
	for same < n && a[same] == b[same] {
		same++
	}
	return same
}

// parseField reads the number that text begins with, scaled by its decimals. The
// width takes in the separators after it, and is 0 if there is no number.
func parseField(text []byte, decimals int) (value int64, width int) {
	const mostDigits = 12
	point := -1
	for ; width < len(text); width++ {
		if c := text[width]; isDigit(c) {
			value = value*10 + int64(c-'0')
		} else if c == '.' && point < 0 {
			point = width
		} else {
			break
		}
	}
	asWritten := decimals == 0 && point < 0 || point > 0 && width-point-1 == decimals
	if !asWritten || width == 0 || width > mostDigits || width < len(text) && !isSeparator(text[width]) {
		if value, width = parseOddNumber(text, decimals); width == 0 {
			return 0, 0
		}
	}
	// A second bar would open an empty field, which is left to fail.
	for bar := false; width < len(text) && isSeparator(text[width]) && (!bar || text[width] != '|'); width++ {
		bar = bar || text[width] == '|'
	}
	return value, width
}

// parseOddNumber takes signs, other decimals, "inf" and "nan".
func parseOddNumber(text []byte, decimals int) (value int64, width int) {
	if width = slices.IndexFunc(text, isSeparator); width < 0 {
		width = len(text)
	}
	digits, negative := bytes.CutPrefix(text[:width], []byte("-")) // C prints "-nan", which Go refuses
	number, err := strconv.ParseFloat(string(digits), 64)
	scaled := math.Round(number * math.Pow10(decimals))
	switch {
	case err != nil:
		return 0, 0
	case math.IsNaN(number) || math.IsInf(number, 0):
		return notFinite, width
	case scaled < 0 || scaled > maxValue:
		return 0, 0
	case negative:
		return -int64(scaled), width
	}
	return int64(scaled), width
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isSeparator(c byte) bool { return c == '|' || c == ',' || c == '[' || c == ']' }

// columnIndex returns the place of a column that the layout is known to have.
func columnIndex(layout *engine.Layout, name string) int {
	return slices.IndexFunc(layout.Columns, func(c engine.Column) bool { return c.Name == name })
}
