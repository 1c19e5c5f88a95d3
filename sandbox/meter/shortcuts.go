package meter

// Each shortcut is the part of a stub that serves a call without the host. It
// runs inside a block, and leaves that to fall back on the host.

// slots adds the globals that the host fills for an import.
func (rw *rewriter) slots(index, n int) []uint32 {
	slots := make([]uint32, n)
	for i := range slots {
		slots[i] = rw.addGlobal()
		rw.result.Slots[index] = append(rw.result.Slots[index], rw.exportGlobal(slots[i]))
	}
	return slots
}

func (rw *rewriter) prefilled(w *writer, index int) {
	const pageBytesLog, floatBytes = 16, 4
	signature := rw.Imports[index].Signature
	slots := rw.slots(index, 1+len(signature.Params))
	result, outs := slots[0], slots[1:]
	for param := range outs {
		// The host has words for a bad address.
		w.argument(signature, param)
		w.op(opI64Const, floatBytes, opI64Add, opMemorySize, 0, opI64ExtendU, opI64Const, pageBytesLog, opI64Shl)
		w.op(opI64GtU, opBrIf, 0)
	}
	if len(outs) > 0 {
		w.with(opGlobalGet, result)
		w.i64(Wrote)
		w.op(opI64GeS, opIf, emptyBlock)
		for param, out := range outs {
			w.with(opLocalGet, uint32(param))
			w.with(opGlobalGet, out)
			w.op(opI64Store32, 0, 0)
		}
		w.op(opEnd)
	}
	if signature.Results != "" {
		w.with(opGlobalGet, result)
		w.fromWord(signature.Results[0])
	}
}

// distance keeps its result in the stub's f64 local.
func (rw *rewriter) distance(w *writer, index int, local uint32) {
	for axis, origin := range rw.slots(index, 2) {
		w.with(opLocalGet, uint32(axis))
		w.op(opF64Promote)
		w.with(opGlobalGet, origin)
		w.op(opF64FromBits, opF64Sub)
		w.with(opLocalTee, local)
		w.with(opLocalGet, local)
		w.op(opF64Mul)
	}
	w.op(opF64Add, opF64Sqrt)
	w.with(opLocalTee, local)
	w.op(opF32Const, 0xff, 0xff, 0x7f, 0x7f, opF64Promote) // the largest f32
	w.op(opF64Le, opI32Eqz, opBrIf, 0)
	w.with(opLocalGet, local)
	w.op(opF32Demote)
}

func (rw *rewriter) deferred(w *writer, index int) {
	g, signature := &rw.added, rw.Imports[index].Signature
	w.i64(int64(index) + 1)
	w.with(opGlobalSet, g.noted)
	for param := range len(signature.Params) {
		w.argument(signature, param)
		w.with(opGlobalSet, g.notedArgs[param])
	}
	w.with(opLocalGet, uint32(len(signature.Params)))
	w.with(opGlobalSet, g.notedMeter)
}
