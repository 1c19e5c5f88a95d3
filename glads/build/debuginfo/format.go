package debuginfo

import (
	"bytes"
	"debug/dwarf"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"
)

// mostValueBytes is about where the text of a value is cut short.
const mostValueBytes = 400

const unknown, more = "?", "…"

// formatter writes a value as C would initialise it.
type formatter struct {
	text   []byte
	value  value
	memory []byte
}

func formatValue(t dwarf.Type, v value, memory []byte) string {
	f := formatter{value: v, memory: memory}
	f.write(t, 0)
	return string(f.text)
}

// underlying strips qualifiers and typedefs.
func underlying(t dwarf.Type) dwarf.Type {
	for {
		switch wrapped := t.(type) {
		case *dwarf.QualType:
			t = wrapped.Type
		case *dwarf.TypedefType:
			t = wrapped.Type
		default:
			return t
		}
	}
}

// isText holds for plain char: signed and unsigned ones usually hold numbers.
func isText(t dwarf.Type) bool { return underlying(t).Common().Name == "char" }

func (f *formatter) write(t dwarf.Type, offset int64) {
	switch t := underlying(t).(type) {
	case *dwarf.ArrayType:
		if t.Count < 0 { // its length is a variable
			f.text = append(f.text, unknown...)
			return
		}
		if chars := f.value.at(offset, t.Count); isText(t.Type) && looksLikeText(chars) {
			f.text = append(f.text, quote(chars)...)
			return
		}
		f.list(t.Count, func(i int64) { f.write(t.Type, offset+i*t.Type.Size()) })
	case *dwarf.StructType:
		f.list(int64(len(t.Field)), func(i int64) { f.field(t.Field[i], offset) })
	default:
		word := unknown
		if bits := f.value.at(offset, t.Size()); len(bits) > 0 && len(bits) <= 8 {
			word = f.scalar(t, littleEndian(bits), 8*t.Size())
		}
		f.text = append(f.text, word...)
	}
}

func (f *formatter) list(count int64, item func(i int64)) {
	f.text = append(f.text, '{')
	for i := range count {
		if i > 0 {
			f.text = append(f.text, ", "...)
		}
		if len(f.text) > mostValueBytes {
			f.text = append(f.text, more...)
			break
		}
		item(i)
	}
	f.text = append(f.text, '}')
}

func (f *formatter) field(field *dwarf.StructField, offset int64) {
	if field.Name != "" {
		f.text = append(f.text, field.Name+" = "...)
	}
	if field.BitSize == 0 {
		f.write(field.Type, offset+field.ByteOffset)
		return
	}
	firstBit := field.DataBitOffset
	if field.ByteSize != 0 { // the older form counts from the top of a word
		firstBit = 8*(field.ByteOffset+field.ByteSize) - field.BitOffset - field.BitSize
	}
	word := unknown
	if bits := f.value.at(offset+firstBit/8, (firstBit%8+field.BitSize+7)/8); bits != nil && firstBit >= 0 {
		word = f.scalar(underlying(field.Type), littleEndian(bits)>>(firstBit%8), field.BitSize)
	}
	f.text = append(f.text, word...)
}

// scalar words the low bits of a word.
func (f *formatter) scalar(t dwarf.Type, word uint64, bits int64) string {
	unused := uint64(64 - bits)
	unsigned, signed := word<<unused>>unused, int64(word)<<unused>>unused
	switch t := t.(type) {
	case *dwarf.BoolType:
		return strconv.FormatBool(unsigned != 0)
	case *dwarf.FloatType:
		if bits == 32 {
			return strconv.FormatFloat(float64(math.Float32frombits(uint32(unsigned))), 'g', -1, 32)
		}
		return strconv.FormatFloat(math.Float64frombits(unsigned), 'g', -1, 64)
	case *dwarf.UintType, *dwarf.UcharType:
		return strconv.FormatUint(unsigned, 10)
	case *dwarf.CharType:
		if isText(t) && signed >= ' ' && signed <= '~' {
			return fmt.Sprintf("%d %q", signed, rune(signed))
		}
	case *dwarf.EnumType:
		for _, constant := range t.Val {
			if constant.Val == signed || constant.Val == int64(unsigned) {
				return constant.Name
			}
		}
	case *dwarf.PtrType:
		return f.pointer(t, unsigned)
	case *dwarf.IntType:
	default:
		return unknown
	}
	return strconv.FormatInt(signed, 10)
}

func (f *formatter) pointer(t *dwarf.PtrType, address uint64) string {
	switch target := memoryAt(f.memory, address); {
	case address == 0:
		return "NULL"
	case isText(t.Type) && target != nil:
		return quote(target)
	}
	return fmt.Sprintf("%#x", address)
}

// looksLikeText tells a string from an array of small numbers, such as a map of cells.
func looksLikeText(chars []byte) bool {
	text, rest, _ := bytes.Cut(chars[:min(len(chars), mostValueBytes)], []byte{0})
	if len(text) == 0 {
		return chars != nil && len(bytes.Trim(rest, "\x00")) == 0
	}
	first, _ := utf8.DecodeRune(text)
	return first >= ' ' && first != utf8.RuneError
}

// quote words the text before a NUL.
func quote(chars []byte) string {
	text, _, _ := bytes.Cut(chars[:min(len(chars), mostValueBytes+1)], []byte{0})
	if len(text) > mostValueBytes {
		return strconv.Quote(string(text[:mostValueBytes])) + more
	}
	return strconv.Quote(string(text))
}
