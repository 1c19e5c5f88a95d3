package meter

import (
	"cmp"
	"strconv"
)

// longFunction is the number of instructions past which a function checks the
// meter as it returns. Without that, a deep recursion could do a great deal on
// its way back, where it passes no function entry.
const longFunction = 256

// function rewrites one function after another.
//
// Fuel is exact wherever it is looked at: at function entries, loop heads and
// calls. In between, what is owed is a constant known while rewriting, so few
// subtractions are left in the code: most loops have one.
type function struct {
	*rewriter
	outline
	resumption
	// index is the function's in the original module.
	index uint32
	w     writer
	// meter is the index of the local that holds the Meter.
	meter  uint32
	owed   Meter
	labels []label
	// reachable is false just after a branch that is always taken.
	reachable bool
}

// label is an open block. Every path that leads to it must owe the same fuel there. The
// first path decides how much, and later ones pay the difference. Loop heads owe nothing;
// nor do the targets of a br_table, which has no place to pay for each target separately.
type label struct {
	op      byte
	decided bool
	owed    Meter
	// owedAtIf is what is owed on the way that skips an if's first arm.
	owedAtIf Meter
	// stopsOutside is the length of resumption.ahead when the block was opened.
	stopsOutside int
}

// The locals that each function gains after its own, for temporary values.
// The last holds a call site: the one that Plan.Locate has no global for while the function
// runs, or the one at which a resumable copy pauses.
var scratchTypes = [...]byte{I32, I64, F32, F64, v128, I64}

func (f *function) scratch(valueType byte) uint32 {
	return uint32(f.locals) + 1 + uint32(I32-valueType)
}

func (f *function) rewrite(index uint32, body body) error {
	f.index = index
	if err := f.read(f.Module, f.functions[index], body); err != nil {
		return err
	}
	cost := f.estimateCost(&f.outline)
	work := cost.work(len(f.code)+f.locals, int(f.globalSection.length)-len(f.added.sites))
	if work > maxFunctionWork || cost.bulky+cost.jumps > maxBulky {
		return errFunctionTooComplex
	}
	f.work += work
	if f.work > maxModuleWork {
		return errTooLarge
	}
	f.calls += cost.calls
	f.write(&cost)
	return nil
}

// write adds the metered form of the function that has been read, and returns its index.
func (f *function) write(cost *compileCost) uint32 {
	signature := f.functions[f.index]
	f.w, f.meter, f.owed, f.reachable = f.w[:0], uint32(len(signature.Params)), 0, true
	f.w.u32(f.declarations.length + uint32(len(scratchTypes)))
	f.w.op(f.declarations.writer...)
	for _, valueType := range scratchTypes {
		f.w.op(1, valueType)
	}

	var depth Meter
	if f.makesCalls {
		depth = cost.depth(f.locals)
		f.prologue(depth)
	}

	f.pushSite()
	if f.stops != nil {
		f.restoreLocals()
	}

	// A block takes the place of the function's own label, so that every way
	// out passes the code below. The function's last end closes it.
	f.w.op(opBlock)
	f.blockType(Signature{Results: signature.Results})
	f.labels = append(f.labels[:0], label{op: opBlock, decided: f.tableExit})
	f.jumpToStops(0)
	for i := range f.code {
		f.instruction(i)
	}
	if len(f.code) > longFunction {
		f.setSite(&f.code[len(f.code)-1])
		f.check()
	}
	f.popSite()
	f.w.reading(f.meter, f.owed-depth)
	if f.stops != nil {
		f.saveLocals(depth)
	}
	f.w.op(opEnd)
	index := f.addFunction(metered(signature), f.w)
	f.result.Names[index] = cmp.Or(f.names[f.index], "function "+strconv.Itoa(int(f.index)))
	return index
}

// prologue charges the function's depth and checks the meter. After refuelling, the
// function calls itself afresh rather than going on: if the two paths joined, wazero
// would save and reload registers on the common path too.
func (f *function) prologue(depth Meter) {
	w := &f.w
	w.charge(f.meter, depth)
	w.exhausted(f.meter)
	w.op(opIf, emptyBlock)
	w.refuel(f.meter)
	for param := range f.meter {
		w.with(opLocalGet, param)
	}
	w.reading(f.meter, -depth)
	w.with(opCall, f.nextFunction())
	w.op(opReturn, opEnd)
}

func (f *function) instruction(position int) {
	in, w := &f.code[position], &f.w
	switch in.op {
	case opNop:
		return
	case opBlock, opLoop:
		f.openBlock(in)
		return
	case opElse, opEnd:
		f.closeArm(in)
		return
	}

	f.owed += oneFuel
	if mayTrap(in.op) {
		f.setSite(in)
	}
	switch in.op {
	case opIf:
		f.openBlock(in)
	case opReturn:
		f.branch(&instruction{op: opBr, numbers: 1, x: uint32(len(f.labels) - 1)})
	case opBr, opBrIf, opBrTable:
		f.branch(in)
	case opUnreachable:
		w.op(opUnreachable)
		f.reachable = false
	case opCall, opCallIndirect:
		f.call(in)
	case opLocalGet, opLocalSet, opLocalTee:
		w.with(in.op, f.localAfterMeter(in.x))
	case opSelect, opSelectTyped:
		// On amd64, wazero 1.12 can lose the second float of a select, if other code in its basic block
		// wants the first in a certain register. Empty blocks give the select a basic block of its own.
		w.op(opBlock, emptyBlock, opEnd)
		in.encode(w)
		w.op(opBlock, emptyBlock, opEnd)
	case opRefFunc:
		w.with(opGlobalGet, f.reference(in.x))
	case opTableSet:
		f.result.Resettable = false
		in.encode(w)
	case opMemoryGrow:
		// A turn is priced by the size of the memory, so one that is out of fuel ends before it grows.
		f.check()
		f.grow(in)
	case opMisc:
		f.misc(in)
	default:
		if in.loads() && position > 0 && !f.code[position-1].makesAddress() {
			f.owed += (chasingLoadFuel - 1) * oneFuel
		}
		f.computation(position)
	}
}

// localAfterMeter returns a local's index once the meter has been put after the parameters.
func (f *function) localAfterMeter(local uint32) uint32 {
	if local >= f.meter {
		local++
	}
	return local
}

// pay charges what is owed beyond an amount.
func (f *function) pay(leaving Meter) {
	f.w.charge(f.meter, f.owed-leaving)
	f.owed = leaving
}

func (f *function) check() {
	f.pay(0)
	f.w.check(f.meter)
}

func (f *function) blockType(s Signature) {
	switch {
	case s.Params != "" || len(s.Results) > 1:
		f.w.signed(int64(f.typeIndex(s)))
	case s.Results != "":
		f.w.op(s.Results[0])
	default:
		f.w.op(emptyBlock)
	}
}

func (f *function) openBlock(in *instruction) {
	f.reachStop(in)
	if in.op == opLoop {
		f.pay(0)
	}
	f.labels = append(f.labels, label{op: in.op, decided: in.tableTarget || in.op == opLoop, owedAtIf: f.owed, stopsOutside: len(f.ahead)})
	f.w.op(in.op)
	if in.tail != nil {
		f.w.op(in.tail...)
	} else {
		f.blockType(f.types[in.x])
	}
	if in.op == opLoop {
		f.checkAtLoopHead(in)
	}
	f.jumpToStops(in.offset)
}

func (f *function) checkAtLoopHead(in *instruction) {
	f.w.overdrawn(f.meter)
	f.w.op(opIf, emptyBlock)
	f.setSite(in)
	f.w.refuel(f.meter)
	if in.tail != nil || f.types[in.x].Params == "" {
		// After a refill the loop starts over, so that wazero spills registers only on that rare path.
		f.w.op(opBr, 1)
	}
	f.w.op(opEnd)
}

// arrive pays fuel now, so that this path owes as much as the others that lead to a label.
func (f *function) arrive(l *label) {
	if !l.decided {
		l.decided, l.owed = true, f.owed
	}
	f.pay(l.owed)
}

func (f *function) branch(in *instruction) {
	if in.op == opBrTable {
		f.pay(0)
	} else {
		f.arrive(&f.labels[len(f.labels)-1-int(in.x)])
	}
	f.w.op(in.op)
	if in.op == opBrTable {
		f.w.u32(in.x)
	}
	in.eachLabel(func(depth uint32) { // past the blocks that were added for stops
		f.w.u32(depth + uint32(len(f.ahead)-f.labels[len(f.labels)-1-int(depth)].stopsOutside))
	})
	f.reachable = f.reachable && in.op == opBrIf
}

// closeArm handles an else or an end.
func (f *function) closeArm(in *instruction) {
	l := &f.labels[len(f.labels)-1]
	skippable := l.op == opIf && in.op == opEnd // an if without an else
	if skippable && !l.decided {
		l.decided, l.owed = true, l.owedAtIf
	}
	if f.reachable && l.op != opLoop {
		f.arrive(l)
	}
	if skippable && l.owed != l.owedAtIf {
		f.w.op(opElse)
		f.w.charge(f.meter, l.owedAtIf-l.owed)
	}
	f.w.op(in.op)
	f.reachable = true
	if in.op == opElse {
		l.op, f.owed = opElse, l.owedAtIf
		f.jumpToStops(in.offset)
		return
	}
	if l.op != opLoop {
		f.owed = l.owed
	}
	f.labels = f.labels[:len(f.labels)-1]
}

func (f *function) call(in *instruction) {
	w, stop := &f.w, f.reachStop(in)
	if in.op == opCall {
		if f.result.Watched != "" && f.names[in.x] == f.plan.Watch && f.plan.Concerns(f.names[f.index]) {
			w.i64(1)
			w.with(opGlobalSet, f.added.watched)
		}
		w.reading(f.meter, f.owed)
		callee := firstOwnFunction + in.x
		if stop != nil {
			callee = stop.callee
		}
		w.with(opCall, callee)
	} else {
		w.with(opLocalSet, f.scratch(I32))
		w.reading(f.meter, f.owed)
		w.with(opLocalGet, f.scratch(I32))
		w.with(opCallIndirect, f.typeIndex(metered(f.types[in.x])))
		w.u32(in.y)
	}
	w.with(opLocalSet, f.meter)
	f.owed = 0
	if stop != nil {
		f.pauseIfCalleeDid(in)
	}
}

func (f *function) misc(in *instruction) {
	switch in.sub {
	case miscDataDrop, miscElemDrop, miscTableInit, miscTableCopy, miscTableFill, miscTableGrow:
		f.result.Resettable = false
	}
	switch in.sub {
	case miscMemoryInit, miscMemoryCopy, miscMemoryFill:
		f.bulk(in, bytesPerFuelLog)
	case miscTableInit, miscTableCopy, miscTableFill:
		f.bulk(in, 0)
	case miscTableGrow:
		f.grow(in)
	default:
		in.encode(&f.w)
	}
}

// grow charges a flat price, since the limits bound all growth in a life.
func (f *function) grow(in *instruction) {
	f.owed += callFuel * oneFuel
	in.encode(&f.w)
}

// bulk charges by the length on top of the stack. It does so afterwards, so that
// a length out of bounds traps at once.
func (f *function) bulk(in *instruction, unitsPerFuelLog byte) {
	w := &f.w
	w.with(opLocalTee, f.scratch(I32))
	in.encode(w)
	w.with(opLocalGet, f.meter)
	w.with(opLocalGet, f.scratch(I32))
	w.op(opI32Const, unitsPerFuelLog, opI32ShrU, opI64ExtendU, opI64Const, depthBits, opI64Shl, opI64Sub)
	w.with(opLocalSet, f.meter)
	f.check()
}
