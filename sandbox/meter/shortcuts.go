package meter

// A shortcut, prefilled or deferred, is the part of a stub that serves a call without
// the host. It opens a block, and leaves that to fall back on the host.

func (rw *rewriter) prefilled(w *writer, index int, style Style) {
	signature := rw.Imports[index].Signature
	result, pair := rw.addGlobal(), rw.addGlobal()
	rw.result.Slots[index] = &Slots{rw.exportGlobal(result), rw.exportGlobal(pair)}
	w.ifFlag(result, Filled)
	if style == Storing {
		w.storePair(signature, result, pair)
	} else if signature.Params != "" {
		w.pair(signature)
		w.with(opGlobalGet, pair)
		w.op(opI64Ne, opBrIf, 0)
	}
	if signature.Results != "" {
		w.with(opGlobalGet, result)
		w.fromWord(signature.Results[0])
	}
}

// ifFlag opens a block that runs if a global has this flag or a higher one.
func (w *writer) ifFlag(global uint32, flag int64) {
	w.with(opGlobalGet, global)
	w.i64(flag)
	w.op(opI64GeS, opIf, emptyBlock)
}

func (w *writer) storePair(signature Signature, result, pair uint32) {
	const floatBytes = 4
	for param := range len(signature.Params) {
		// A bad address goes to the host, which words the fault.
		w.argument(signature, param)
		w.op(opI64Const, floatBytes, opI64Add, opMemorySize, 0, opI64ExtendU, opI64Const, pageBytesLog, opI64Shl)
		w.op(opI64GtU, opBrIf, 0)
	}
	w.ifFlag(result, Wrote)
	for param := range len(signature.Params) {
		w.op(opLocalGet, byte(param))
		w.with(opGlobalGet, pair)
		w.op(opI64Const, byte(32*param), opI64ShrU, opI64Store32, 0, 0)
	}
	w.op(opEnd)
}

func (rw *rewriter) addNotedGlobals() {
	for i := range MostNoted {
		note, names := &rw.added.notedCalls[i], &rw.result.NotedCalls[i]
		note.call, note.args = rw.addGlobal(), rw.addGlobal()
		names.Call, names.Args = rw.exportGlobal(note.call), rw.exportGlobal(note.args)
	}
}

// addNote adds the function that keeps the two words of a [NotedCall], after those noted before.
func (rw *rewriter) addNote() {
	const call, args = 0, 1
	g := &rw.added
	w := writer{noLocals}
	for i, note := range g.notedCalls {
		w.with(opGlobalGet, g.noted)
		w.op(opI64Const, byte(i+1), opI64LtS, opIf, emptyBlock, opLocalGet, call)
		w.with(opGlobalSet, note.call)
		w.op(opLocalGet, args)
		w.with(opGlobalSet, note.args)
		w.op(opI64Const, byte(i+1))
		w.with(opGlobalSet, g.noted)
		w.op(opReturn, opEnd)
	}
	rw.addFunction(Signature{Params: words(2)}, append(w, opEnd))
}

// handOverNoted pushes the count of the noted calls and the first of them, and starts the count afresh.
func (rw *rewriter) handOverNoted(w *writer) {
	g := &rw.added
	w.with(opGlobalGet, g.noted)
	w.with(opGlobalGet, g.notedCalls[0].call)
	w.with(opGlobalGet, g.notedCalls[0].args)
	w.i64(0)
	w.with(opGlobalSet, g.noted)
}

func (rw *rewriter) deferred(w *writer, index int) {
	signature := rw.Imports[index].Signature
	w.ifGlobal(rw.added.ahead)
	w.with(opLocalGet, uint32(len(signature.Params))) // the meter
	w.i64(int64(-oneFuel))                            // a mask that clears its depth
	w.op(opI64And)
	w.i64(int64(index))
	w.op(opI64Add)
	w.pair(signature)
	w.op(opCall, noteFunction)
	if signature.Results != "" { // the caller drops it
		w.i64(0)
		w.fromWord(signature.Results[0])
	}
}
