package python

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// code is a run of instructions. The functions here write it as nested
// expressions, like the folded form of WebAssembly's text.
type code = []meter.Instruction

const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opLoad         = 0x28
	opLoadI64      = 0x29
	opLoadF32      = 0x2a
	opLoadByte     = 0x2d
	opStore        = 0x36
	opStoreByte    = 0x3a
	opStoreU16     = 0x3b
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opConst        = 0x41
	opConstF64     = 0x44
	opIsZero       = 0x45
	opEqual        = 0x46
	opUnequal      = 0x47
	opAtMost       = 0x4d // unsigned
	opAtLeast      = 0x4f // unsigned
	opEqualF32     = 0x5b
	opEqualF64     = 0x61
	opAdd          = 0x6a
	opSubtract     = 0x6b
	opMultiply     = 0x6c
	opRemainder    = 0x70 // unsigned
	opAnd          = 0x71
	opOr           = 0x72
	opShiftLeft    = 0x74
	opShiftRight   = 0x76
	opAbsF64       = 0x99
	opNearestF64   = 0x9e
	opSubtractF64  = 0xa1
	opMultiplyF64  = 0xa2
	opDivideF64    = 0xa3
	opI32ToI64     = 0xad
	opI64ToI32     = 0xa7
	opF64ToI64     = 0xb1 // unsigned
	opF64ToF32     = 0xb6
	opI64ToF64     = 0xba // unsigned
	opF32ToF64     = 0xbb
)

// instruction takes the numbers that follow the opcode. A block, loop or if has no result.
func instruction(op byte, following ...uint32) meter.Instruction {
	const noResult = 0x40
	if op >= opBlock && op <= opIf {
		following = []uint32{noResult}
	}
	return meter.Instruction(append([]byte{op}, numbers(following...)...))
}

// do follows its operands with an instruction that has no numbers.
func do(op byte, operands ...code) code {
	return append(slices.Concat(operands...), instruction(op))
}

// with follows its operands with an instruction that has one index.
func with(op byte, index uint32, operands ...code) code {
	return append(slices.Concat(operands...), instruction(op, index))
}

func i32(n int32) code {
	encoded := []byte{opConst}
	for ; n < -64 || n > 63; n >>= 7 {
		encoded = append(encoded, byte(n)|0x80)
	}
	return code{meter.Instruction(append(encoded, byte(n)&0x7f))}
}

func f64(x float64) code {
	return code{meter.Instruction(binary.LittleEndian.AppendUint64([]byte{opConstF64}, math.Float64bits(x)))}
}

func get(local uint32) code                   { return with(opLocalGet, local) }
func set(local uint32, value code) code       { return with(opLocalSet, local, value) }
func call(function uint32, args ...code) code { return with(opCall, function, args...) }
func plus(value code, n int32) code           { return do(opAdd, value, i32(n)) }

// params pushes the first parameters of a function, to pass them on.
func params(count uint32) (pushed code) {
	for param := range count {
		pushed = append(pushed, get(param)...)
	}
	return pushed
}

// access is any load or store.
func access(op byte, offset uint32, operands ...code) code {
	return append(slices.Concat(operands...), instruction(op, 0, offset))
}

func field(of code, offset uint32) code                { return access(opLoad, offset, of) }
func setField(of code, offset uint32, value code) code { return access(opStore, offset, of, value) }
func load(address uint32) code                         { return field(i32(0), address) }
func store(address uint32, value code) code            { return setField(i32(0), address, value) }

func when(condition code, body ...code) code {
	return do(opEnd, do(opIf, condition), slices.Concat(body...))
}

// repeat runs its body once, and again for as long as the condition holds.
func repeat(body []code, condition code) code {
	return do(opEnd, do(opLoop), slices.Concat(body...), with(opBrIf, 0, condition))
}

func choose(condition, ifSo, ifNot code) code { return do(opSelect, ifSo, ifNot, condition) }

// zeros pushes a value of each type.
func zeros(types string) (pushed code) {
	for _, valueType := range []byte(types) {
		pushed = append(pushed, map[byte]code{
			meter.I32: i32(0), meter.I64: do(opI32ToI64, i32(0)), meter.F32: do(opF64ToF32, f64(0)), meter.F64: f64(0),
		}[valueType]...)
	}
	return pushed
}

// The value types, as a signature spells them.
const (
	anI32 = string(rune(meter.I32))
	anI64 = string(rune(meter.I64))
	anF32 = string(rune(meter.F32))
	anF64 = string(rune(meter.F64))
)
