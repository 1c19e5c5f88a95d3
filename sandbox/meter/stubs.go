package meter

// addedGlobals are the indices of the globals that the stubs share.
type addedGlobals struct {
	ahead, noted, notedMeter, watched uint32
	notedArgs, sites                  []uint32
}

const noLocals = 0

// addStubs adds catchUp, and a function in place of each import.
func (rw *rewriter) addStubs() {
	g, styles := &rw.added, rw.plan.Styles
	g.ahead, g.noted, g.notedMeter = rw.addGlobal(), rw.addGlobal(), rw.addGlobal()
	rw.exportSection.addExport(AheadName, kindGlobal, g.ahead)
	for i, style := range styles {
		for style == Deferred && len(g.notedArgs) < len(rw.Imports[i].Params) {
			g.notedArgs = append(g.notedArgs, rw.addGlobal())
		}
	}
	rw.addCatchUp()
	rw.result.Slots = make([][]string, len(styles))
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
// the meter. First the host hears of the noted call, if any, which may well bring
// new fuel; then of exhaustion, if that still holds.
func (rw *rewriter) addCatchUp() {
	const meter = 0
	g := &rw.added
	w := writer{noLocals}
	credit := func() {
		w.op(opCall, hostFunction, opDrop, opLocalGet, meter, opI64Add, opLocalSet, meter)
	}

	w.ifGlobal(g.noted)
	w.with(opGlobalGet, g.noted)
	w.op(opI64Const, 1, opI64Sub, opI64Const, 0)
	w.with(opGlobalSet, g.noted)
	w.with(opGlobalGet, g.notedMeter)
	w.globals(g.notedArgs, MaxArgs)
	credit()
	w.op(opEnd)

	w.exhausted(meter)
	w.op(opIf, emptyBlock)
	w.i64(Exhausted)
	w.op(opLocalGet, meter)
	w.globals(nil, MaxArgs)
	credit()
	w.op(opEnd, opLocalGet, meter, opEnd)
	rw.addFunction(metered(Signature{}), w)
}

func (rw *rewriter) addStub(index int, style Style) {
	signature := rw.Imports[index].Signature
	meter := uint32(len(signature.Params))
	result := meter + 1
	w := writer{1, 1, I64}

	w.charge(meter, CallFuel*oneFuel)
	w.overdrawn(meter)
	w.with(opGlobalGet, rw.added.noted)
	w.op(opI32WrapI64, opI32Or, opIf, emptyBlock)
	w.catchUp(meter)
	w.op(opEnd)

	if style != Direct {
		switch style {
		case Prefilled:
			rw.prefilled(&w, index, len(signature.Params))
		case Peeked:
			rw.prefilled(&w, index, 0)
		case Deferred:
			rw.deferred(&w, index)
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
	w.globals(nil, MaxArgs-passed)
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
	g := &rw.added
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
	w.globals(append([]uint32{g.noted, g.notedMeter}, g.notedArgs...), EnterWords-1)
	w.i64(0)
	w.with(opGlobalSet, g.noted)
	w.op(opEnd)
	rw.exportSection.addExport(EnterName, kindFunction, rw.addFunction(Signature{words(2), words(EnterWords)}, w))
}

// ifGlobal opens a block that runs unless a global is 0.
func (w *writer) ifGlobal(index uint32) {
	w.with(opGlobalGet, index)
	w.op(opI32WrapI64, opIf, emptyBlock)
}

// globals pushes n words: these globals, and then zeros.
func (w *writer) globals(indices []uint32, n int) {
	for _, index := range indices {
		w.with(opGlobalGet, index)
	}
	for range n - len(indices) {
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
