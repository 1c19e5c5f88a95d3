package meter

import (
	"slices"
	"strings"
)

// A program that calls an action must wait for its next turn in the middle of its loop. Waiting
// in the host takes a coroutine, and costs as much as all the rest of a turn. So loop, and the
// functions between it and an action, get a second copy that can pause and resume:
//
//   - The action's stub keeps the call in globals, and returns with [Paused] set in the meter.
//   - Each caller sees that, saves its locals and its place in globals, and returns too.
//   - The host plays the action, and later enters with Paused set. Each function then restores
//     its locals, jumps to its place and makes the same call again.
//   - The stub clears Paused and returns the action's result.
//
// None of this costs fuel. Recursive and indirect calls go to the original functions, which wait in the host.

const (
	// Bounds on the copies, so that no module takes long to compile them.
	mostCopyNesting, mostCopyBytes, mostCopyWork = 8, 32 << 10, 3e8
	// Resuming costs no fuel, so its steps are bounded: one for each stop and local, and more for each function.
	mostResumeSteps, resumeStepsOfFunction = 500, 16
	// A step may add a global, which slows the compiling of every call in the module.
	mostResumeStepsTimesCalls = 2_000_000
)

// resumption is what a function needs while it is written as a resumable copy.
type resumption struct {
	// stops is nil for an original function.
	stops map[uint32][]*stop
	// ahead has the stops that are still to come in the open arms, the next one last.
	// For each there is an added block, which ends just before it.
	ahead []*stop
	// firstSaved is the global that holds the offset of the call that paused. One for each local follows it.
	firstSaved uint32
}

// copyOf returns the function to call in place of this one so that its actions pause, or 0.
func (rw *rewriter) copyOf(original uint32, nesting int) uint32 {
	if _, tried := rw.copies[original]; !tried {
		rw.copies[original] = 0
		switch own := int(original) - len(rw.Imports); {
		case own < 0 && rw.plan.Styles[original] == Pausing:
			rw.copies[original] = rw.addPausingStub(original)
		case own >= 0 && nesting < mostCopyNesting && len(rw.bodies[own].code) <= mostCopyBytes:
			rw.copies[original] = rw.addCopy(original, rw.bodies[own], nesting)
		}
	}
	return rw.copies[original]
}

// addCopy returns 0 for a function that has no call that can pause, or is too costly to copy.
func (rw *rewriter) addCopy(original uint32, body body, nesting int) uint32 {
	f, signature := function{rewriter: rw, index: original}, rw.functions[original]
	const numbers = string(rune(I32)) + string(rune(I64)) + string(rune(F32)) + string(rune(F64)) // only these can be saved
	if f.read(rw.Module, signature, body) != nil || strings.Trim(string(f.localTypes)+signature.Results, numbers) != "" {
		return 0
	}
	stops := f.findStops(nesting)
	if stops == 0 {
		return 0
	}
	cost := f.estimateCost(&f.outline)
	// The copy takes the same call depth as the original, and more work to compile.
	cost.crossingLocals, cost.branches = f.locals+1, cost.branches+4*stops
	rw.resumeSteps += stops + f.locals + resumeStepsOfFunction
	rw.copyWork += cost.work(len(f.code), int(rw.globalSection.length)+f.locals)
	if rw.copyWork > mostCopyWork || rw.resumeSteps > min(mostResumeSteps, mostResumeStepsTimesCalls/rw.calls) {
		return 0
	}
	f.firstSaved = rw.addGlobal(I64)
	for _, valueType := range f.localTypes {
		rw.addGlobal(valueType)
	}
	return f.write(&cost)
}

// eachSaved visits the locals that a pause saves, each with its global.
func (f *function) eachSaved(visit func(local, global uint32)) {
	visit(f.savedSite(), f.firstSaved)
	for local := range uint32(f.locals) {
		visit(f.localAfterMeter(local), f.firstSaved+1+local)
	}
}

// addPausingStub adds the function that a copy calls for a Pausing import.
func (rw *rewriter) addPausingStub(index uint32) uint32 {
	signature := rw.Imports[index].Signature
	meter := uint32(len(signature.Params))
	w := writer{noLocals}
	w.paused(meter)
	w.op(opIf, emptyBlock)
	if signature.Results != "" {
		w.with(opGlobalGet, rw.added.outcome)
		w.fromWord(signature.Results[0])
	}
	w.reading(meter, Paused)
	w.op(opReturn, opEnd)

	w.charge(meter, callFuel*oneFuel)
	w.check(meter)
	w.i64(int64(index))
	w.with(opGlobalSet, rw.added.action)
	for param, valueType := range []byte(signature.Params) {
		w.op(opLocalGet, byte(param), map[byte]byte{I32: opF64FromI32, F32: opF64FromF32}[valueType])
		w.with(opGlobalSet, rw.added.arguments[param])
	}
	w.zeros(signature.Results)
	w.reading(meter, -Paused)
	w.op(opEnd)
	return rw.addFunction(metered(signature), w)
}

// paused pushes whether the meter has [Paused] set.
func (w *writer) paused(meter uint32) {
	w.with(opLocalGet, meter)
	w.op(opI32WrapI64)
	w.i32(int32(Paused))
	w.op(opI32And)
}

// restoreLocals begins a copy, and opens the block that a pause leaves. The local savedSite
// then has the offset of the call to resume, or 0.
func (f *function) restoreLocals() {
	w := &f.w
	w.paused(f.meter)
	w.op(opIf, emptyBlock)
	f.eachSaved(func(local, global uint32) {
		w.with(opGlobalGet, global)
		w.with(opLocalSet, local)
	})
	w.op(opEnd, opBlock, emptyBlock)
}

// saveLocals ends a copy with the code that a pause leads to.
func (f *function) saveLocals(depth Meter) {
	w := &f.w
	w.op(opReturn, opEnd)
	f.eachSaved(func(local, global uint32) {
		w.with(opLocalGet, local)
		w.with(opGlobalSet, global)
	})
	w.zeros(f.functions[f.index].Results)
	w.reading(f.meter, -depth)
}

// jumpToStops begins an arm. Wasm can only jump to the end of a block, so it opens one block for
// each of the arm's stops. A resuming function leaves that of the stop which holds its call.
func (f *function) jumpToStops(opening uint32) {
	w, stops := &f.w, f.stops[opening]
	if len(stops) == 0 {
		return
	}
	for _, s := range slices.Backward(stops) {
		f.ahead = append(f.ahead, s)
		w.op(opBlock)
		f.blockType(Signature{Results: strings.Repeat(string(rune(I32)), len(s.constants)) + s.operands})
	}
	resumesBefore := func(offset int64) {
		w.with(opLocalGet, f.savedSite())
		w.i64(offset)
		w.op(opI64LtS)
	}
	w.with(opLocalGet, f.savedSite())
	w.op(opI32WrapI64, opIf, emptyBlock)
	for i, s := range stops {
		resumesBefore(int64(s.endOffset) + 1)
		w.op(opIf, emptyBlock)
		for _, constant := range s.constants {
			constant.encode(w)
		}
		if s.in.op == opIf {
			resumesBefore(int64(s.elseOffset))
		} else {
			w.zeros(s.operands) // the callee restores its parameters
		}
		w.with(opBr, uint32(i+2))
		w.op(opEnd)
	}
	w.op(opEnd)
}

// reachStop closes the block that ends before an instruction, if that is a stop.
func (f *function) reachStop(in *instruction) *stop {
	last := len(f.ahead) - 1
	if last < 0 || f.ahead[last].in != in {
		return nil
	}
	s := f.ahead[last]
	f.ahead = f.ahead[:last]
	f.pay(0) // within the block, so that resuming does not pay again
	f.w.op(opEnd)
	return s
}

// pauseIfCalleeDid follows a call that is a stop.
func (f *function) pauseIfCalleeDid(in *instruction) {
	w := &f.w
	w.i64(int64(in.offset))
	w.with(opLocalSet, f.savedSite())
	w.paused(f.meter)
	w.with(opBrIf, uint32(len(f.labels)+len(f.ahead)))
	w.i64(0)
	w.with(opLocalSet, f.savedSite())
}
