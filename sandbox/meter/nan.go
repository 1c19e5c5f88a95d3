package meter

import "bytes"

// CPUs differ in the sign and payload of the NaNs that they compute. A program can
// see those bits only where a float is stored, reinterpreted, lends its sign or
// enters a vector, so only there is a NaN replaced by the standard one.

// floatType is what differs between f32 and f64.
type floatType struct {
	nan                           []byte
	constant, atLeast, lanesEqual byte
}

var floatTypes = map[byte]floatType{
	F32: {[]byte{0, 0, 0xc0, 0x7f}, opF32Const, opF32Ge, vecF32Eq},
	F64: {[]byte{0, 0, 0, 0, 0, 0, 0xf8, 0x7f}, opF64Const, opF64Ge, vecF64Eq},
}

// exposedFloat returns the type of the last operand, if an instruction shows its bits, or 0.
func exposedFloat(op byte) byte {
	switch op {
	case opF32Store, opF32Bits, opF32Copysign:
		return F32
	case opF64Store, opF64Bits, opF64Copysign:
		return F64
	}
	return 0
}

// hasOwnBits reports whether an instruction's result is a float that the CPU only copied, and so needs no replacing.
func hasOwnBits(op byte) bool {
	return op == opF32Const || op == opF64Const || op == opF32Load || op == opF64Load || op == opF32FromBits || op == opF64FromBits
}

// computation copies an instruction that neither branches nor costs extra.
func (f *function) computation(position int) {
	in := &f.code[position]
	if t := exposedFloat(in.op); t != 0 && position > 0 && !hasOwnBits(f.code[position-1].op) {
		f.standardise(t)
	}
	in.encode(&f.w)
	if t := vectorFloats(in.sub); in.op == opVector && t != 0 {
		f.standardiseLanes(t)
	}
}

func (f *function) standardise(valueType byte) {
	w, value, t := &f.w, f.scratch(valueType), floatTypes[valueType]
	w.with(opLocalTee, value)
	w.with(opLocalGet, value)
	w.op(t.atLeast, opIf, valueType) // quicker in wazero than a select
	w.with(opLocalGet, value)
	w.op(opElse, t.constant)
	w.op(t.nan...)
	w.op(opEnd)
}

func (f *function) standardiseLanes(laneType byte) {
	const vectorBytes = 16
	w, value, t := &f.w, f.scratch(v128), floatTypes[laneType]
	w.with(opLocalTee, value)
	w.op(opVector, vecConst)
	w.op(bytes.Repeat(t.nan, vectorBytes/len(t.nan))...)
	w.with(opLocalGet, value)
	w.with(opLocalGet, value)
	w.op(opVector, t.lanesEqual, opVector, vecBitselect)
}
