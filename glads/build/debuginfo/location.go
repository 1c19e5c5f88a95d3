package debuginfo

import "encoding/binary"

// The operations that clang uses in the location of a variable.
const (
	opAddress     = 0x03
	opDeref       = 0x06
	opUnsigned    = 0x10
	opMultiply    = 0x1e
	opPlus        = 0x22
	opPlusConst   = 0x23
	opLiteral0    = 0x30
	opLiteral31   = 0x4f
	opFrameOffset = 0x91
	opPiece       = 0x93
	opDerefSize   = 0x94
	opValueItself = 0x9f

	addressBytes = 4
)

// value is the bytes from the start of a variable. The optimiser may have split it
// into pieces, some of which are gone.
type value []piece

type piece struct {
	size int64
	// bytes is nil if they are unknown.
	bytes []byte
}

// at returns part of a value, or nil if it is unknown.
func (v value) at(offset, size int64) []byte {
	for _, p := range v {
		if offset >= 0 && size >= 0 && offset+size <= min(p.size, int64(len(p.bytes))) {
			return p.bytes[offset : offset+size]
		}
		offset -= p.size
	}
	return nil
}

// memoryAt returns nil for an address outside the memory.
func memoryAt(memory []byte, address uint64) []byte {
	if address >= uint64(len(memory)) {
		return nil
	}
	return memory[address:]
}

// littleEndian reads up to the first 8 bytes.
func littleEndian(bytes []byte) uint64 {
	var word [8]byte
	copy(word[:], bytes)
	return binary.LittleEndian.Uint64(word[:])
}

// evaluate finds a variable's bytes. It returns nil for an expression that it does not know.
// The base is where the variables of its function begin.
func evaluate(expression, memory []byte, base uint32) (result value) {
	// clang's expressions need only the top two numbers of the stack.
	var top, below uint64
	// bytes is what the expression gives if it ends here: the memory at top, or top itself.
	var bytes []byte
	push := func(n uint64) { below, top, bytes = top, n, memoryAt(memory, n) }
	take := func(n int) []byte {
		taken := expression[:min(max(n, 0), len(expression))]
		expression = expression[len(taken):]
		return taken
	}
	number := func() uint64 {
		n, size := binary.Uvarint(expression)
		take(size)
		return n
	}
	load := func(size uint64) {
		top = littleEndian(bytes[:min(size, uint64(len(bytes)))])
		bytes = memoryAt(memory, top)
	}
	for len(expression) > 0 {
		switch op := take(1)[0]; {
		case op == opAddress:
			push(littleEndian(take(addressBytes)))
		case op == opFrameOffset && base != 0:
			push(uint64(base) + number()) // it is signed, and in WebAssembly never negative
		case op == opUnsigned:
			push(number())
		case op >= opLiteral0 && op <= opLiteral31:
			push(uint64(op - opLiteral0))
		case op == opPlusConst:
			push(top + number())
		case op == opPlus:
			push(below + top)
		case op == opMultiply:
			push(below * top)
		case op == opDeref:
			load(addressBytes)
		case op == opDerefSize:
			load(littleEndian(take(1)))
		case op == opValueItself:
			bytes = binary.LittleEndian.AppendUint64(nil, top)
		case op == opPiece:
			result, bytes = append(result, piece{int64(number()), bytes}), nil
		default:
			return nil
		}
	}
	if bytes != nil {
		result = append(result, piece{int64(len(bytes)), bytes})
	}
	return result
}
