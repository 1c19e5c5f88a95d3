package meter

// addedGlobals are the indices of the globals that the stubs share.
type addedGlobals struct {
	// action and arguments hold the call at which the program has paused, and outcome its result.
	action, outcome uint32
	arguments       [2]uint32
	acted, watched  uint32
	sites           []uint32
}

const noLocals = 0

// addStubs adds refuel, and a function in place of each import.
func (rw *rewriter) addStubs() {
	g := &rw.added
	g.arguments = [...]uint32{rw.addGlobal(F64), rw.addGlobal(F64)}
	g.action, g.outcome, g.acted = rw.addGlobal(I64), rw.addGlobal(I64), rw.addGlobal(I64)
	rw.exportSection.addExport(ActedName, kindGlobal, g.acted)
	rw.addRefuel()
	rw.result.Slots = make([]*Slots, len(rw.Imports))
	for i, style := range rw.plan.Styles {
		rw.addStub(i, style)
	}
}

// addRefuel adds the function that is called when fuel or depth has run out. It takes and returns the meter.
func (rw *rewriter) addRefuel() {
	const meter = 0
	w := writer{noLocals}
	w.i64(Exhausted)
	w.op(opLocalGet, meter)
	w.zeros(words(MaxArgs))
	w.op(opCall, hostFunction, opDrop, opEnd)
	rw.addFunction(metered(Signature{}), w)
}

func (rw *rewriter) addStub(index int, style Style) {
	signature := rw.Imports[index].Signature
	meter, result := uint32(len(signature.Params)), uint32(len(signature.Params)+1)
	w := writer{1, 1, I64}
	w.charge(meter, callFuel*oneFuel)
	w.check(meter)
	if style == Prefilled || style == Storing {
		rw.prefilled(&w, index, style)
		w.with(opLocalGet, meter)
		w.op(opReturn, opEnd)
	}

	w.i64(int64(index))
	w.with(opLocalGet, meter)
	passed := min(len(signature.Params), MaxArgs)
	for i := range passed {
		w.argument(signature, i)
	}
	w.zeros(words(MaxArgs - passed))
	w.op(opCall, hostFunction)
	w.with(opLocalSet, result)
	w.with(opLocalSet, meter)
	if signature.Results != "" {
		w.with(opLocalGet, result)
		w.fromWord(signature.Results[0])
	}
	w.with(opLocalGet, meter)
	w.op(opEnd)
	rw.addFunction(metered(signature), w)
}

// addEnter adds the function named [EnterName].
func (rw *rewriter) addEnter() {
	const meter, entry, outcome = 0, 1, 2
	g := &rw.added
	w := writer{noLocals, opLocalGet, outcome}
	w.with(opGlobalSet, g.outcome)
	w.op(opLocalGet, outcome, opI64Const, 32, opI64ShrU)
	w.with(opGlobalGet, g.acted)
	w.op(opI64Or)
	w.with(opGlobalSet, g.acted)
	w.op(opBlock, emptyBlock)
	for i, name := range rw.plan.Entries {
		function, present := rw.exports[name]
		if !present {
			continue
		}
		callee := firstOwnFunction + function
		if i == 0 && !rw.plan.Locate && rw.copyOf(function, 0) != 0 {
			callee, rw.result.Pauses = rw.copies[function], true
		}
		w.op(opLocalGet, entry, opI32WrapI64)
		w.i32(int32(i))
		w.op(opI32Eq, opIf, emptyBlock, opLoop, emptyBlock)
		const again, out = 0, 2 // Either branch drops the function's results.
		w.check(meter)
		w.op(opLocalGet, meter)
		w.with(opCall, callee)
		w.op(opLocalSet, meter)
		w.paused(meter)
		w.op(opBrIf, out)
		w.with(opGlobalGet, g.acted)
		w.i64(0)
		w.with(opGlobalSet, g.acted)
		w.op(opI32WrapI64, opBrIf, again, opBr, out, opEnd, opEnd)
	}
	w.op(opEnd, opLocalGet, meter)
	w.with(opGlobalGet, g.action)
	w.with(opGlobalGet, g.arguments[0])
	w.with(opGlobalGet, g.arguments[1])
	w.op(opEnd)
	rw.exportSection.addExport(EnterName, kindFunction, rw.addFunction(Signature{words(3), words(2) + string([]byte{F64, F64})}, w))
}

// zeros pushes a zero of each of these number types.
func (w *writer) zeros(types string) {
	for _, valueType := range []byte(types) {
		w.op(opI32Const + (I32 - valueType))
		w.op(make([]byte, [...]int{1, 1, 4, 8}[I32-valueType])...)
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

func (w *writer) refuel(meter uint32) {
	w.with(opLocalGet, meter)
	w.op(opCall, refuelFunction)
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

// check refuels if fuel has run out.
func (w *writer) check(meter uint32) {
	w.overdrawn(meter)
	w.op(opIf, emptyBlock)
	w.refuel(meter)
	w.op(opEnd)
}
