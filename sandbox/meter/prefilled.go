package meter

// prefilled writes the part of a stub that answers from the import's [Slots]. It opens a block,
// and leaves that block if the host must be asked after all.
func (rw *rewriter) prefilled(w *writer, index int, style Style) {
	signature := rw.Imports[index].Signature
	result, pair := rw.addGlobal(I64), rw.addGlobal(I64)
	rw.result.Slots[index] = &Slots{rw.exportGlobal(result), rw.exportGlobal(pair)}
	w.with(opGlobalGet, result)
	w.with(opGlobalGet, rw.added.acted) // below Filled, unless it is Ahead
	w.op(opI64GtU, opIf, emptyBlock)
	if style == Storing {
		w.storePair(signature, result, pair)
	} else if signature.Params != "" {
		w.with(opGlobalGet, pair)
		for param := range len(signature.Params) { // Taking the arguments from the pair leaves 0 if they are the same.
			w.argument(signature, param)
			w.op(opI64Const, byte(32*param), opI64Shl, opI64Sub)
		}
		w.op(opI64Const, 0, opI64Ne, opBrIf, 0)
	}
	if signature.Results != "" {
		w.with(opGlobalGet, result)
		w.fromWord(signature.Results[0])
	}
}

func (w *writer) storePair(signature Signature, result, pair uint32) {
	const floatBytes = 4
	for param := range len(signature.Params) {
		// A bad address goes to the host, which words the fault.
		w.argument(signature, param)
		w.op(opI64Const, floatBytes, opI64Add, opMemorySize, 0, opI64ExtendU, opI64Const, pageBytesLog, opI64Shl)
		w.op(opI64GtU, opBrIf, 0)
	}
	w.with(opGlobalGet, result)
	w.i64(Wrote)
	w.op(opI64GeS, opIf, emptyBlock)
	for param := range len(signature.Params) {
		w.op(opLocalGet, byte(param))
		w.with(opGlobalGet, pair)
		w.op(opI64Const, byte(32*param), opI64ShrU, opI64Store32, 0, 0)
	}
	w.op(opEnd)
}
