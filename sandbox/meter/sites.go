package meter

// wazero tells which functions were running at a trap, but not where in them. So
// under Plan.Locate a module keeps its own call stack, in a row of globals. A
// function shifts the row as it starts, keeps what falls off the end in a local,
// and shifts it back as it returns. The low half of each global is the instruction's offset,
// and the high half is where the function's variables begin in memory, or 0.

// siteCount is how many of the innermost calls are known.
const siteCount = 16

func (rw *rewriter) addSiteGlobals() {
	if !rw.plan.Locate {
		return
	}
	for range siteCount {
		global := rw.addGlobal(I64)
		rw.added.sites = append(rw.added.sites, global)
		rw.result.Sites = append(rw.result.Sites, rw.exportGlobal(global))
	}
}

// addSiteFunctions adds the two that shift the row: push, then pop.
func (rw *rewriter) addSiteFunctions() {
	if !rw.plan.Locate {
		return
	}
	sites, last := rw.added.sites, siteCount-1
	push, pop := writer{noLocals}, writer{noLocals}
	push.with(opGlobalGet, sites[last])
	for i := range last {
		push.with(opGlobalGet, sites[last-i-1])
		push.with(opGlobalSet, sites[last-i])
		pop.with(opGlobalGet, sites[i+1])
		pop.with(opGlobalSet, sites[i])
	}
	pop.op(opLocalGet, 0)
	pop.with(opGlobalSet, sites[last])
	rw.addFunction(Signature{Results: words(1)}, append(push, opEnd))
	rw.addFunction(Signature{Params: words(1)}, append(pop, opEnd))
}

func (f *function) savedSite() uint32 { return uint32(f.locals + len(scratchTypes)) }

func (f *function) pushSite() {
	if f.plan.Locate {
		f.w.with(opCall, f.afterOwn(0))
		f.w.with(opLocalSet, f.savedSite())
	}
}

func (f *function) popSite() {
	if f.plan.Locate {
		f.w.with(opLocalGet, f.savedSite())
		f.w.with(opCall, f.afterOwn(1))
	}
}

// setSite notes that the function is at this instruction.
func (f *function) setSite(in *instruction) {
	if !f.plan.Locate {
		return
	}
	w, site, opening := &f.w, f.added.sites[0], f.frameOpening()
	switch {
	case in == opening:
		w.with(opLocalTee, f.scratch(I32))
		w.with(opLocalGet, f.scratch(I32))
		w.op(opI64ExtendU, opI64Const, 32, opI64Shl)
		w.i64(int64(in.offset))
		w.op(opI64Or)
	case in.op == opGlobalSet:
		return
	case opening != nil && opening.offset < in.offset:
		w.with(opGlobalGet, site)
		w.i64(-1 << 32)
		w.op(opI64And)
		w.i64(int64(in.offset))
		w.op(opI64Or)
	default:
		w.i64(int64(in.offset))
	}
	w.with(opGlobalSet, site)
}

// frameOpening returns the instruction by which a function from clang moves the stack
// pointer, global 0, down to its variables. It returns nil if the function does not begin so.
func (f *function) frameOpening() *instruction {
	const longestOpening = 24
	subtracted := false
	for i := range f.code[:min(len(f.code), longestOpening)] {
		switch in := &f.code[i]; in.op {
		case opI32Sub:
			subtracted = true
		case opGlobalGet, opLocalGet, opLocalSet, opLocalTee, opI32Const, opI32And:
		default:
			if subtracted && in.op == opGlobalSet && in.x == 0 && f.globals[0].valueType == I32 {
				return in
			}
			return nil
		}
	}
	return nil
}

// mayTrap holds for every instruction that can trap or reach the host, and for a few more, as the one that opens a frame.
func mayTrap(op byte) bool {
	between := func(first, last byte) bool { return op >= first && op <= last }
	return op == opUnreachable || op == opGlobalSet || op >= opMisc || between(opCall, opCallIndirect) || between(opTableGet, opMemoryGrow) ||
		between(opI32DivS, opI32RemU) || between(opI64DivS, opI64RemU) || between(opI32TruncF32S, opI64TruncF64U)
}
