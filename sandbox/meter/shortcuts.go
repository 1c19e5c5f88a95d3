package meter

// Each shortcut is the part of a stub that serves a call without the host. It
// opens a block, and leaves that to fall back on the host.

// slots adds the globals that the host fills for an import.
func (rw *rewriter) slots(index, n int) []uint32 {
	slots := make([]uint32, n)
	for i := range slots {
		slots[i] = rw.addGlobal()
		rw.result.Slots[index] = append(rw.result.Slots[index], rw.exportGlobal(slots[i]))
	}
	return slots
}

// prefilled serves an import, of which so many parameters have a slot.
func (rw *rewriter) prefilled(w *writer, index, params int) {
	const floatBytes = 4
	signature := rw.Imports[index].Signature
	slots := rw.slots(index, 1+params)
	result, byParam := slots[0], slots[1:]
	w.with(opGlobalGet, result)
	w.i64(Filled)
	w.op(opI64GeS, opIf, emptyBlock)
	var addresses []uint32
	for param, slot := range byParam {
		w.argument(signature, param)
		if signature.Params[param] == F32 {
			w.with(opGlobalGet, slot)
			w.op(opI64Ne, opBrIf, 0)
			continue
		}
		// A bad address goes to the host, which words the fault.
		addresses = append(addresses, uint32(param))
		w.op(opI64Const, floatBytes, opI64Add, opMemorySize, 0, opI64ExtendU, opI64Const, pageBytesLog, opI64Shl)
		w.op(opI64GtU, opBrIf, 0)
	}
	if len(addresses) > 0 {
		w.with(opGlobalGet, result)
		w.i64(Wrote)
		w.op(opI64GeS, opIf, emptyBlock)
		for _, param := range addresses {
			w.with(opLocalGet, param)
			w.with(opGlobalGet, byParam[param])
			w.op(opI64Store32, 0, 0)
		}
		w.op(opEnd)
	}
	if signature.Results != "" {
		w.with(opGlobalGet, result)
		w.fromWord(signature.Results[0])
	}
}

func (rw *rewriter) deferred(w *writer, index int) {
	g, signature := &rw.added, rw.Imports[index].Signature
	w.ifGlobal(g.ahead)
	w.i64(int64(index) + 1)
	w.with(opGlobalSet, g.noted)
	for param := range len(signature.Params) {
		w.argument(signature, param)
		w.with(opGlobalSet, g.notedArgs[param])
	}
	w.with(opLocalGet, uint32(len(signature.Params)))
	w.with(opGlobalSet, g.notedMeter)
	if signature.Results != "" { // the caller drops it
		w.i64(0)
		w.fromWord(signature.Results[0])
	}
}
