package meter

import "bytes"

// CPUs differ in the sign and payload of the NaNs that they compute. A program can
// see those bits only where a float is stored, reinterpreted, lends its sign or
// enters a vector, so only there is a NaN replaced by the standard one.

var (
	nan32 = []byte{0, 0, 0xc0, 0x7f}
	nan64 = []byte{0, 0, 0, 0, 0, 0, 0xf8, 0x7f}
)

// computation copies an instruction that neither branches nor costs extra.
func (f *function) computation(position int) {
	in := &f.code[position]
	switch in.op {
	case opF32Store, opF32Bits, opF32Copysign:
		f.standardise(position, F32, opF32Const, nan32, opF32Ge)
	case opF64Store, opF64Bits, opF64Copysign:
		f.standardise(position, F64, opF64Const, nan64, opF64Ge)
	}
	in.encode(&f.w)
	if in.op != opVector {
		return
	}
	switch vectorFloats(in.sub) {
	case F32:
		f.standardiseLanes(nan32, vecF32Eq)
	case F64:
		f.standardiseLanes(nan64, vecF64Eq)
	}
}

// standardise replaces a NaN on top of the stack, unless the instruction before
// took its bits from the program.
func (f *function) standardise(position int, valueType, constant byte, nan []byte, atLeast byte) {
	if position > 0 {
		switch f.code[position-1].op {
		case opF32Const, opF64Const, opF32Load, opF64Load, opF32FromBits, opF64FromBits:
			return
		}
	}
	w, value := &f.w, f.scratch(valueType)
	w.with(opLocalTee, value)
	w.op(constant)
	w.op(nan...)
	w.with(opLocalGet, value)
	w.with(opLocalGet, value)
	w.op(atLeast, opSelect)
}

func (f *function) standardiseLanes(nan []byte, equal byte) {
	w, value := &f.w, f.scratch(v128)
	w.with(opLocalTee, value)
	w.op(opVector, vecConst)
	w.op(bytes.Repeat(nan, 16/len(nan))...)
	w.with(opLocalGet, value)
	w.with(opLocalGet, value)
	w.op(opVector, equal, opVector, vecBitselect)
}
