package python

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// How much of a value is shown.
const (
	mostShownItems = 20
	mostShownDepth = 3
	mostShownBytes = 400
)

// show writes a value as repr would, but runs none of the program's code to do so.
func (m memory) show(value uint32) string {
	shown := m.repr(value, mostShownDepth)
	if len(shown) > mostShownBytes {
		shown = strings.ToValidUTF8(shown[:mostShownBytes], "") + "…"
	}
	return text.Printable(shown)
}

func (m memory) repr(value uint32, depth int) string {
	kind := m.typeOf(value)
	switch {
	case value&1 == 1:
		return strconv.Itoa(int(int32(value) >> 1))
	case isName(value), kind == typeStr:
		return quoted(m.str(value))
	case kind == 0:
		return map[uint32]string{valueNone: "None", valueFalse: "False", valueTrue: "True"}[value]
	case kind == typeFloat:
		const bits = 8
		return floatRepr(math.Float64frombits(uint64(m.word(value+bits)) | uint64(m.word(value+bits+4))<<32))
	case kind == typeBigInt:
		return m.bigInt(value).String()
	case depth == 0:
		return "…"
	}
	return m.reprContainer(value, kind, func(inner uint32) string { return m.repr(inner, depth-1) })
}

func (m memory) reprContainer(value, kind uint32, repr func(uint32) string) string {
	const isInstance = 0x200 // MP_TYPE_FLAG_INSTANCE_TYPE
	var parts []string
	opening, closing := "{", "}"
	switch name := m.typeName(kind); {
	case kind == typeList, kind == typeTuple:
		for _, item := range m.items(value, mostShownItems+1) {
			parts = append(parts, repr(item))
		}
		switch {
		case kind == typeList:
			opening, closing = "[", "]"
		case len(parts) == 1:
			opening, closing = "(", ",)"
		default:
			opening, closing = "(", ")"
		}
	case kind == typeDict, name == "OrderedDict":
		for _, e := range m.entries(value+dictMap, mostShownItems+1) {
			parts = append(parts, repr(e.key)+": "+repr(e.value))
		}
	case m.word(kind+typeFlags)&isInstance != 0:
		for _, e := range m.entries(value+instanceMap, mostShownItems+1) {
			parts = append(parts, m.str(e.key)+"="+repr(e.value))
		}
		slices.Sort(parts)
		opening, closing = name+"(", ")"
	case name == "set", name == "frozenset":
		members := value + 4
		for _, item := range m.occupied(m.word(members+setTable), m.word(members+setSlots), 4, mostShownItems+1) {
			parts = append(parts, repr(m.word(item)))
		}
		if parts == nil {
			return name + "()"
		}
	case name == "bytearray":
		const length, data = 8, 12
		for _, b := range m.bytes(m.word(value+data), min(m.word(value+length), mostShownItems+1)) {
			parts = append(parts, strconv.Itoa(int(b)))
		}
		opening, closing = "bytearray([", "])"
	default:
		return "<" + name + ">"
	}
	if len(parts) > mostShownItems {
		parts[mostShownItems] = "…"
	}
	return opening + strings.Join(parts, ", ") + closing
}

func quoted(s string) string {
	inner := strconv.Quote(s[:min(len(s), mostShownBytes)])
	return "'" + strings.NewReplacer(`\"`, `"`, `'`, `\'`).Replace(inner[1:len(inner)-1]) + "'"
}

func floatRepr(x float64) string {
	const smallest, largest = 1e-4, 1e16
	switch size := math.Abs(x); {
	case math.IsNaN(x), math.IsInf(x, 0):
		return strings.ToLower(strings.TrimPrefix(fmt.Sprint(x), "+"))
	case x != 0 && (size < smallest || size >= largest):
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Trunc(x):
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// bigInt reads an mpz_t, whose digits have 16 bits and start with the least.
func (m memory) bigInt(value uint32) *big.Int {
	const sign, length, digits, mostDigits = 4, 8, 12, 1000
	bytes := slices.Clone(m.bytes(m.word(value+digits), 2*min(m.word(value+length), mostDigits)))
	slices.Reverse(bytes)
	n := new(big.Int).SetBytes(bytes)
	if m.word(value+sign)&1 == 1 {
		n.Neg(n)
	}
	return n
}
