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

// unitRows parses the successive rows of one unit. Nearly every row is the one
// before with a few other digits, so it adds up what those digits changed, and
// parses a row afresh only when its shape, which is where its digits stand, is new.
type unitRows struct {
	values []int64
	// text is the unit's previous row without its last column, whose width varies
	// too often to be part of the shape. places has an entry for each of its bytes.
	text   []byte
	places []place
}

// place says which column one byte of a row belongs to, and its place value there.
type place struct {
	// worth is what a 1 there adds to its column, or 0 if it is no plain digit.
	worth  int32
	column uint8
}

func (u *unitRows) parse(text []byte, columns []engine.Column) (changed uint64, err error) {
	changed, sameShape := u.addChangedDigits(text)
	last := len(columns) - 1
	if sameShape {
		rest := text[len(u.text):]
		if value, width := parseField(rest, columns[last].Decimals); width == len(rest) && width > 0 {
			return changed | u.set(last, value), nil
		}
	}

	if u.values == nil {
		u.values = make([]int64, len(columns))
	}
	u.places = append(u.places[:0], make([]place, len(text))...)
	start := 0
	for i, column := range columns {
		if i == last {
			u.text = append(u.text[:0], text[:start]...)
		}
		value, width := parseField(text[start:], column.Decimals)
		if width == 0 {
			return 0, badField(text[start:], column)
		}
		changed |= u.set(i, value)
		markDigits(u.places[start:], text[start:start+width], i, column.Decimals)
		start += width
	}
	if start < len(text) {
		return 0, fmt.Errorf("the row goes on after its last field, %q", columns[last].Label)
	}
	return changed, nil
}

func (u *unitRows) set(column int, value int64) (changed uint64) {
	if value == u.values[column] {
		return 0
	}
	u.values[column] = value
	return 1 << column
}

// addChangedDigits compares eight bytes at a time. If it gives up at a new shape, it
// still reports every column that it has changed.
func (u *unitRows) addChangedDigits(text []byte) (changed uint64, sameShape bool) {
	const word = 8
	before := u.text
	if len(before) < word || len(text) <= len(before) {
		return 0, false
	}
	text = text[:len(before)]
	for next := 0; next < len(before); next += word {
		start := min(next, len(before)-word)
		differing := binary.LittleEndian.Uint64(text[start:]) ^ binary.LittleEndian.Uint64(before[start:])
		for differing != 0 {
			offset := bits.TrailingZeros64(differing) / 8
			differing &^= 0xff << (8 * offset)
			at := start + offset
			digit, place := text[at], u.places[at]
			if place.worth == 0 || !isDigit(digit) {
				return changed, false
			}
			u.values[place.column] += int64(place.worth) * (int64(digit) - int64(before[at]))
			changed |= 1 << (place.column % 64)
			before[at] = digit
		}
	}
	return changed, true
}

// markDigits notes the place value of each digit, in a field that is unsigned and has its
// column's decimals. Any other field is parsed again whenever it changes.
func markDigits(places []place, field []byte, column, decimals int) {
	const mostBytes = 9
	end := len(field)
	for isSeparator(field[end-1]) {
		end--
	}
	point := end
	if decimals > 0 {
		point = end - decimals - 1
	}
	if end > mostBytes || point < 1 {
		return
	}
	worth := int32(1)
	for at := end - 1; at >= 0; at-- {
		switch {
		case at == point && field[at] == '.':
		case at != point && isDigit(field[at]):
			places[at] = place{worth, uint8(column)}
			worth *= 10
		default:
			clear(places[:end])
			return
		}
	}
}

func badField(rest []byte, column engine.Column) error {
	if len(rest) == 0 {
		return fmt.Errorf("the row ends before the field %q", column.Label)
	}
	return fmt.Errorf("the field %q is not a number", column.Label)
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
		value, width = parseOddNumber(text, decimals)
		if width == 0 {
			return 0, 0
		}
	}
	// A second bar would open an empty field, which is left to fail.
	for bar := false; width < len(text) && isSeparator(text[width]) && (!bar || text[width] != '|'); width++ {
		bar = bar || text[width] == '|'
	}
	return value, width
}

// parseOddNumber takes signs and other decimals, and makes 0 of "inf" and "nan".
func parseOddNumber(text []byte, decimals int) (value int64, width int) {
	width = slices.IndexFunc(text, isSeparator)
	if width < 0 {
		width = len(text)
	}
	digits, negative := bytes.CutPrefix(text[:width], []byte("-")) // C prints "-nan", which Go refuses
	number, err := strconv.ParseFloat(string(digits), 64)
	scaled := math.Round(number * math.Pow10(decimals))
	switch {
	case err != nil:
		return 0, 0
	case math.IsNaN(number) || math.IsInf(number, 0):
		return 0, width
	case scaled < 0 || scaled > maxValue:
		return 0, 0
	case negative:
		return -int64(scaled), width
	}
	return int64(scaled), width
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isSeparator(c byte) bool { return c == '|' || c == ',' || c == '[' || c == ']' }
