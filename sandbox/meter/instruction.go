package meter

import (
	"fmt"
	"math"
)

// instruction is a decoded instruction. Its opcode and indices are encoded afresh, never
// copied, so that an unusual spelling cannot mean one thing here and another to wazero.
type instruction struct {
	op byte
	// numbers says how many of x and y it has.
	numbers uint8
	// tableTarget marks a block that a br_table leads to. See [label].
	tableTarget bool
	// hasElse marks an if that has one.
	hasElse bool
	// sub is the opcode that follows opMisc or opVector.
	sub  uint32
	x, y uint32
	// offset is its place in the original code section, which DWARF calls its address.
	offset uint32
	// tail is what follows the numbers: a constant, a lane, a value type or
	// br_table's labels.
	tail []byte
}

func (in *instruction) encode(w *writer) {
	w.op(in.op)
	if in.op == opMisc || in.op == opVector {
		w.u32(in.sub)
	}
	if in.numbers > 0 {
		w.u32(in.x)
	}
	if in.numbers > 1 {
		w.u32(in.y)
	}
	w.op(in.tail...)
}

func (in *instruction) one(x uint32) { in.numbers, in.x = 1, x }

func (in *instruction) two(x, y uint32) { in.numbers, in.x, in.y = 2, x, y }

// decode reads an instruction, and checks its indices into the module. Those of
// locals and labels are left to the caller.
func (m *Module) decode(r *reader, in *instruction) {
	*in = instruction{op: r.byte()}
	switch op := in.op; op {
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect, opRefIsNull:
	case opBlock, opLoop, opIf:
		m.decodeBlockType(r, in)
	case opBr, opBrIf, opLocalGet, opLocalSet, opLocalTee, opTableGet, opTableSet:
		in.one(r.u32())
	case opBrTable:
		in.one(uint32(r.count(math.MaxInt32, nil)))
		labels := r.rest
		for range in.x + 1 {
			r.u32()
		}
		in.tail = labels[:len(labels)-len(r.rest)]
	case opCall, opRefFunc:
		in.one(r.index(len(m.functions), "function"))
	case opCallIndirect:
		in.two(r.index(len(m.types), "type"), r.u32())
	case opSelectTyped:
		in.one(r.u32())
		if in.x != 1 {
			r.damaged("a select has %d types", in.x)
		}
		in.tail = []byte{readValueType(r)}
	case opGlobalGet, opGlobalSet:
		in.one(r.index(len(m.globals), "global"))
	case opMemorySize, opMemoryGrow:
		in.one(r.index(1, "memory"))
	case opI32Const, opI64Const:
		in.tail = r.signed()
	case opF32Const:
		in.tail = r.take(4)
	case opF64Const:
		in.tail = r.take(8)
	case opRefNull:
		in.tail = []byte{readValueType(r)}
	case opMisc:
		decodeMisc(r, in)
	case opVector:
		decodeVector(r, in)
	default:
		switch {
		case op >= opI32Eqz && op <= opI64Extend32:
		case op >= opI32Load && op <= opI64Store32:
			decodeAddress(r, in)
		default:
			r.unsupported(usesOpcode, fmt.Sprintf("%02x", op))
		}
	}
}

// decodeBlockType leaves a type's index in x, or else its one byte in tail.
func (m *Module) decodeBlockType(r *reader, in *instruction) {
	// Both are signed numbers: an index is positive, and the others are negative and one byte long.
	const moreBit, signBit = 0x80, 0x40
	if len(r.rest) == 0 || r.rest[0]&(moreBit|signBit) != signBit {
		in.one(r.index(len(m.types), "type"))
		return
	}
	in.tail = r.rest[:1]
	if in.tail[0] == emptyBlock {
		r.byte()
	} else {
		readValueType(r)
	}
}

func decodeAddress(r *reader, in *instruction) {
	const widestAlignment = 4
	in.two(r.index(widestAlignment+1, "alignment"), r.u32())
}

func decodeMisc(r *reader, in *instruction) {
	switch in.sub = r.u32(); in.sub {
	case miscMemoryInit:
		in.two(r.u32(), r.index(1, "memory"))
	case miscMemoryCopy:
		in.two(r.index(1, "memory"), r.index(1, "memory"))
	case miscMemoryFill:
		in.one(r.index(1, "memory"))
	case miscTableInit, miscTableCopy:
		in.two(r.u32(), r.u32())
	case miscDataDrop, miscElemDrop, miscTableGrow, miscTableSize, miscTableFill:
		in.one(r.u32())
	default:
		if in.sub > miscTableFill {
			r.unsupported(usesPrefixed, in.sub)
		}
	}
}

func decodeVector(r *reader, in *instruction) {
	in.sub = r.u32()
	switch sub := in.sub; {
	case sub <= vecStore, sub == vecLoad32Zero, sub == vecLoad64Zero:
		decodeAddress(r, in)
	case sub == vecConst, sub == vecShuffle:
		in.tail = r.take(16)
	case sub >= vecFirstLane && sub <= vecF64Replace:
		in.tail = r.take(1)
	case sub >= vecLoad8Lane && sub <= vecStore64Lane:
		decodeAddress(r, in)
		in.tail = r.take(1)
	case sub > vecLastStandard:
		r.unsupported(usesSIMD)
	}
}

// loads reports whether it reads from the address on top of the stack.
func (in *instruction) loads() bool {
	return in.op >= opI32Load && in.op < opI32Store ||
		in.op == opVector && (in.sub < vecStore || in.sub == vecLoad32Zero || in.sub == vecLoad64Zero)
}

// makesAddress reports whether it pushes a variable, a constant or the result of arithmetic on two i32s.
func (in *instruction) makesAddress() bool {
	return in.op == opLocalGet || in.op == opGlobalGet || in.op == opI32Const || in.op >= opI32Add && in.op <= opI32Rotr
}

// eachLabel visits the labels that a branch may lead to.
func (in *instruction) eachLabel(visit func(depth uint32)) {
	if in.op != opBrTable {
		visit(in.x)
		return
	}
	for labels := (reader{rest: in.tail}); len(labels.rest) > 0; {
		visit(labels.u32())
	}
}
