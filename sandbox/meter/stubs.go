package meter

// addedGlobals are the indices of the globals that the stubs share. Noted counts the notedCalls in use.
type addedGlobals struct {
	ahead, noted, watched uint32
	notedCalls            [MostNoted]struct{ call, args uint32 }
	sites                 []uint32
}

const noLocals = 0

// addStubs adds catchUp, note, and a function in place of each import.
func (rw *rewriter) addStubs() {
	g, styles := &rw.added, rw.plan.Styles
	g.ahead, g.noted = rw.addGlobal(), rw.addGlobal()
	rw.exportSection.addExport(AheadName, kindGlobal, g.ahead)
	rw.addNotedGlobals()
	rw.addCatchUp()
	rw.addNote()
	rw.result.Slots = make([]*Slots, len(styles))
	for i, style := range styles {
		if style == Deferred && rw.Imports[i].Results != "" {
			style = Direct
			rw.droppingStubs = append(rw.droppingStubs, uint32(i))
		}
		rw.addStub(i, style)
	}
}

// addDroppingStubs adds a second stub for each Deferred import that has a result,
// for the calls that drop it.
func (rw *rewriter) addDroppingStubs() {
	for _, index := range rw.droppingStubs {
		rw.addStub(int(index), Deferred)
	}
}

// addCatchUp adds the function that every failed check calls. It takes and returns
// the meter. First the host hears of the noted calls, if any, which may well bring
// new fuel; then of exhaustion, if that still holds.
func (rw *rewriter) addCatchUp() {
	const meter = 0
	g := &rw.added
	w := writer{noLocals}
	credit := func() {
		w.op(opCall, hostFunction, opDrop, opLocalGet, meter, opI64Add, opLocalSet, meter)
	}

	w.ifGlobal(g.noted)
	w.i64(Noted)
	w.op(opLocalGet, meter)
	rw.handOverNoted(&w)
	w.zeros(MaxArgs - (EnterWords - 1))
	credit()
	w.op(opEnd)

	w.exhausted(meter)
	w.op(opIf, emptyBlock)
	w.i64(Exhausted)
	w.op(opLocalGet, meter)
	w.zeros(MaxArgs)
	credit()
	w.op(opEnd, opLocalGet, meter, opEnd)
	rw.addFunction(metered(Signature{}), w)
}

func (rw *rewriter) addStub(index int, style Style) {
	signature := rw.Imports[index].Signature
	meter := uint32(len(signature.Params))
	result := meter + 1
	w := writer{1, 1, I64}

	// It catches up if fuel has run out, or if this call cannot wait behind those already noted.
	w.charge(meter, callFuel*oneFuel)
	w.overdrawn(meter)
	w.with(opGlobalGet, rw.added.noted)
	if style == Deferred {
		w.op(opI64Const, MostNoted, opI64GeS)
	} else {
		w.op(opI32WrapI64)
	}
	w.op(opI32Or, opIf, emptyBlock)
	w.catchUp(meter)
	w.op(opEnd)

	if style != Direct {
		if style == Deferred {
			rw.deferred(&w, index)
		} else {
			rw.prefilled(&w, index, style)
		}
		w.with(opLocalGet, meter)
		w.op(opReturn, opEnd)
	}

	w.i64(int64(index))
	w.with(opLocalGet, meter)
	passed := min(len(signature.Params), MaxArgs)
	for i := range passed {
		w.argument(signature, i)
	}
	w.zeros(MaxArgs - passed)
	w.op(opCall, hostFunction)
	w.with(opLocalSet, result)
	w.with(opLocalGet, meter)
	w.op(opI64Add)
	w.with(opLocalSet, meter)
	if signature.Results != "" {
		w.with(opLocalGet, result)
		w.fromWord(signature.Results[0])
	}
	w.with(opLocalGet, meter)
	w.op(opEnd)
	rw.addFunction(metered(signature), w)
}

func (rw *rewriter) addEnter() {
	const meter, entry = 0, 1
	w := writer{noLocals, opBlock, emptyBlock}
	for i, name := range rw.plan.Entries {
		function, present := rw.entry(name)
		if !present {
			continue
		}
		w.op(opLocalGet, entry, opI32WrapI64)
		w.i32(int32(i))
		w.op(opI32Eq, opIf, emptyBlock)
		w.check(meter)
		w.op(opLocalGet, meter)
		w.with(opCall, firstOwnFunction+function)
		w.op(opLocalSet, meter, opBr, 1, opEnd) // The branch drops any results.
	}
	w.op(opEnd, opLocalGet, meter)
	rw.handOverNoted(&w)
	w.op(opEnd)
	rw.exportSection.addExport(EnterName, kindFunction, rw.addFunction(Signature{words(2), words(EnterWords)}, w))
}

// ifGlobal opens a block that runs unless a global is 0.
func (w *writer) ifGlobal(index uint32) {
	w.with(opGlobalGet, index)
	w.op(opI32WrapI64, opIf, emptyBlock)
}

func (w *writer) zeros(words int) {
	for range words {
		w.i64(0)
	}
}

// argument pushes the bits of an i32, i64 or f32 parameter, as an i64.
func (w *writer) argument(signature Signature, param int) {
	valueType := signature.Params[param]
	w.with(opLocalGet, uint32(param))
	if valueType == F32 {
		w.op(opF32Bits)
	}
	if valueType != I64 {
		w.op(opI64ExtendU)
	}
}

// pair pushes all the arguments as a [Pair].
func (w *writer) pair(signature Signature) {
	w.i64(0)
	for param := range len(signature.Params) {
		w.argument(signature, param)
		w.op(opI64Const, byte(32*param), opI64Shl, opI64Add)
	}
}

// fromWord turns bits in an i64 into an i32 or f32.
func (w *writer) fromWord(valueType byte) {
	w.op(opI32WrapI64)
	if valueType == F32 {
		w.op(opF32FromBits)
	}
}

// reading pushes the meter, less an amount.
func (w *writer) reading(meter uint32, less Meter) {
	w.with(opLocalGet, meter)
	if less != 0 {
		w.i64(int64(less))
		w.op(opI64Sub)
	}
}

func (w *writer) charge(meter uint32, amount Meter) {
	if amount != 0 {
		w.reading(meter, amount)
		w.with(opLocalSet, meter)
	}
}

func (w *writer) catchUp(meter uint32) {
	w.with(opLocalGet, meter)
	w.op(opCall, catchUpFunction)
	w.with(opLocalSet, meter)
}

// overdrawn pushes whether fuel has run out.
func (w *writer) overdrawn(meter uint32) {
	w.with(opLocalGet, meter)
	w.op(opI64Const, 0, opI64LtS)
}

// exhausted pushes whether fuel or depth has run out.
func (w *writer) exhausted(meter uint32) {
	w.with(opLocalGet, meter)
	w.i64(-1<<63 | int64(depthBorrow))
	w.op(opI64And, opI64Const, 0, opI64Ne)
}

// check pauses if fuel has run out.
func (w *writer) check(meter uint32) {
	w.overdrawn(meter)
	w.op(opIf, emptyBlock)
	w.catchUp(meter)
	w.op(opEnd)
}
