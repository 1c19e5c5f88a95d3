package python

import (
	"slices"
)

// The collector cannot see WebAssembly's locals, so the interpreter never collects
// as it allocates: it asks for a collection, and grows the heap meanwhile. Between
// two calls of loop nothing is in locals, and that is where most collections are.
//
// A function that stays in a long loop collects at one of its jumps instead. Its
// callers may be C functions with objects in their locals, but only objects that
// are older than its own frame. So if it has such callers, its first jump pins all
// objects that exist, and from then on it frees only newer ones.
const (
	// longLived is the number of requests that a frame sees before it collects.
	longLived = 2
	// pinSlotBytes is the room on the stack of values from which the pins are marked.
	pinSlotBytes = 8
)

// addCollector returns the function that collects.
func (a *adapter) addCollector() (collect uint32) {
	wakeAtNextJump := when(do(opAtLeast, load(atRequests), i32(longLived)), access(opStoreU16, atScheduler, i32(0), i32(0)))
	const area = 0
	a.replace(fnAskToCollect, anI32,
		// The collection may be long in coming, and what has been freed meanwhile can be used again.
		rewindCursors,
		store(atFreeArea, i32(atFirstArea)),
		forEachArea(area, setField(get(area), areaFreeIndex, i32(0))),
		store(atAllocated, i32(0)),
		store(atRequests, plus(load(atRequests), 1)),
		store(atAge, plus(load(atAge), 1)),
		wakeAtNextJump)

	// Doubling the heap may be what failed, while the report of that needs only a little.
	const reportBytes, anyBytes = 256 << 10, 128 << 20
	a.replace(fnLargestGrowth, "", choose(with(opGlobalGet, a.crashed), i32(reportBytes), i32(anyBytes)))

	a.allocateOnward()
	a.deepenMarking()
	a.wipeFreedAreas()
	collect = a.addCollect()
	atJump := a.addCollectAtJump(collect, wakeAtNextJump)
	a.redirect(fnExecute, fnHandlePending, atJump)
	execute := a.original(fnExecute)

	const codeState, injected, frame = 0, 1, 2
	a.replace(fnExecute, anI32,
		set(frame, plus(with(opGlobalGet, globalStackPointer), -frameBytes)),
		with(opGlobalSet, globalStackPointer, get(frame)),
		setField(get(frame), frameCode, get(codeState)),
		setField(get(frame), frameCaller, load(atFrame)),
		setField(get(frame), frameAge, load(atAge)),
		setField(get(frame), framePins, i32(0)),
		store(atFrame, get(frame)),
		call(execute, get(codeState), get(injected)),
		store(atFrame, field(get(frame), frameCaller)),
		with(opGlobalSet, globalStackPointer, plus(get(frame), frameBytes)))
	return collect
}

// forEachArea runs its body with a local set to each area of the heap.
func forEachArea(area uint32, body ...code) code {
	return append(set(area, i32(atFirstArea)), repeat(append(body, set(area, field(get(area), areaNext))), get(area))...)
}

const cursorIndex, cursorBytes = 4, 8

var rewindCursors = slices.Concat(
	store(atCursors, i32(atFirstArea)), store(atCursors+cursorIndex, i32(0)),
	store(atCursors+cursorBytes, i32(atFirstArea)), store(atCursors+cursorBytes+cursorIndex, i32(0)))

// allocateOnward makes each search for room start where the last one ended, until the
// next request for a collection. The interpreter's own starts at the first hole, so that filling
// a heap takes quadratic time. Objects of one block have their own cursor, and fill the holes.
func (a *adapter) allocateOnward() {
	const bytes, flags, cursor, area, object, bytesPerTableByteLog = 0, 1, 2, 3, 4, 6
	allocate := a.original(fnAllocate)
	inArea := do(opAnd, do(opAtLeast, get(object), field(get(area), areaBlocks)), do(opAtMost, get(object), field(get(area), areaEnd)))
	a.replace(fnAllocate, anI32+anI32+anI32,
		set(cursor, choose(do(opAtMost, get(bytes), i32(blockBytes)), i32(atCursors), i32(atCursors+cursorBytes))),
		set(area, field(get(cursor), 0)),
		store(atFreeArea, get(area)),
		setField(get(area), areaFreeIndex, field(get(cursor), cursorIndex)),
		set(object, call(allocate, get(bytes), get(flags))),
		when(do(opIsZero, get(object)), do(opReturn, i32(0))),
		set(area, load(atFreeArea)),
		do(opLoop),
		when(do(opIsZero, inArea), set(area, field(get(area), areaNext)), with(opBr, 1)),
		do(opEnd),
		setField(get(cursor), 0, get(area)),
		setField(get(cursor), cursorIndex, do(opShiftRight, do(opSubtract, get(object), field(get(area), areaBlocks)), i32(bytesPerTableByteLog))),
		get(object))
}

// addCollect adds a collection. The next request comes once an eighth of the heap
// has been allocated, so that the work stays in proportion.
func (a *adapter) addCollect() uint32 {
	const area, tableBytes = 0, 1 // A byte of table is for four blocks.
	return a.define("", "", anI32+anI32,
		call(fnMark),
		call(fnSweep),
		rewindCursors,
		store(atRequests, i32(0)),
		forEachArea(area, set(tableBytes, do(opAdd, get(tableBytes), field(get(area), areaTableSize)))),
		store(atCollectAfter, do(opShiftRight, get(tableBytes), i32(1))))
}

func (a *adapter) addCollectAtJump(collect uint32, wakeAtNextJump code) uint32 {
	const mayRaise, frame, valuesTop = 0, 1, 2
	listObjects, isUnderC, pins := a.addListObjects(), a.addIsUnderC(), field(get(frame), framePins)
	isOld := do(opAtLeast, do(opSubtract, load(atAge), field(get(frame), frameAge)), i32(longLived))
	return a.define(anI32, "", anI32+anI32,
		set(frame, load(atFrame)),
		when(do(opAnd, isOld, do(opAtLeast, load(atRequests), i32(longLived))),
			when(do(opAnd, do(opIsZero, pins), call(isUnderC, get(frame))),
				setField(get(frame), framePins, call(fnAllocate, call(listObjects, i32(0)), i32(0))),
				when(pins, do(opDrop, call(listObjects, pins))),
				setField(get(frame), frameAge, load(atAge)),
				do(opReturn)),
			set(valuesTop, load(atValuesTop)),
			setField(get(valuesTop), 0, pins),
			store(atValuesTop, plus(get(valuesTop), pinSlotBytes)),
			call(collect),
			store(atValuesTop, get(valuesTop))),
		call(fnHandlePending, get(mayRaise)),
		wakeAtNextJump)
}

// addIsUnderC adds a function that says whether any of a frame's callers may be in C.
// Where a Python function calls another, their frames are a fixed distance apart.
func (a *adapter) addIsUnderC() uint32 {
	const frame, caller = 0, 1
	isGenerator := do(opAtLeast, field(get(frame), frameCode), load(atValuesEnd)) // Its state is in the heap.
	return a.define(anI32, anI32, anI32,
		repeat([]code{
			set(caller, field(get(frame), frameCaller)),
			when(do(opIsZero, get(caller)), do(opReturn, i32(0))),
			when(do(opOr, isGenerator, do(opUnequal, get(caller), plus(get(frame), frameBytes+callStackBytes))), do(opReturn, i32(1))),
			set(frame, get(caller)),
		}, i32(1)),
		do(opUnreachable))
}

// deepenMarking moves the stacks of objects still to be marked to a larger place. The
// interpreter's hold 64, and each overflow has it mark the whole heap once more.
func (a *adapter) deepenMarking() {
	moved := map[uint32]uint32{markBlocks: atMarkStacks - state, markAreas: atMarkStacks - state + 4*markDepth}
	for _, function := range []uint32{fnMarkFrom, fnSweep} {
		for i, in := range a.Functions[function].Code {
			switch op, operand := in.Op(), in.Operand(); {
			case op == opConst && operand == lastMark:
				a.Functions[function].Code[i] = i32(markDepth - 1)[0]
			case (op == opLoad || op == opStore) && moved[operand] != 0:
				a.Functions[function].Code[i] = instruction(op, 0, moved[operand])
			}
		}
	}
}

// wipeFreedAreas keeps out of a built module what the compiler left in an area that the heap gave back.
func (a *adapter) wipeFreedAreas() {
	const area, at = 0, 1
	a.redirect(fnSweep, fnFree, a.define(anI32, "", anI32,
		when(load(atGiven),
			set(at, field(get(area), areaBlocks)),
			repeat([]code{setField(get(at), 0, i32(0)), set(at, plus(get(at), 4))}, do(opUnequal, get(at), field(get(area), areaEnd)))),
		call(fnFree, get(area))))
}

// addListObjects adds a function that writes the address of every object to a list,
// unless that is 0. It returns the bytes that they take, with the list's own.
func (a *adapter) addListObjects() uint32 {
	const list, area, block, size = 0, 1, 2, 3
	tableByte := access(opLoadByte, 0, do(opAdd, field(get(area), areaTable), do(opShiftRight, get(block), i32(2))))
	kind := do(opAnd, do(opShiftRight, tableByte, do(opAnd, do(opShiftLeft, get(block), i32(1)), i32(6))), i32(3))
	address := do(opAdd, field(get(area), areaBlocks), do(opMultiply, get(block), i32(blockBytes)))
	return a.define(anI32, anI32, anI32+anI32+anI32,
		forEachArea(area,
			set(block, i32(0)),
			repeat([]code{
				when(do(opEqual, kind, i32(firstBlock)),
					when(get(list), setField(do(opAdd, get(list), get(size)), 0, address)),
					set(size, plus(get(size), 4))),
				set(block, plus(get(block), 1)),
			}, do(opAtMost, get(block), field(get(area), areaLastUsed)))),
		plus(get(size), 4))
}
