package python

import (
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// MicroPython's containers are made for a few kilobytes of memory. These changes
// bring them closer to what a student expects.

// sliceWithSteps hands a slice such as [::-1] of a str or a tuple to the prelude. Only lists have them built in.
func (a *adapter) sliceWithSteps() {
	const sequence, index, value, reading, sliceStep = 0, 1, 2, 4, 12
	for _, function := range []uint32{fnStrItem, fnTupleItem} {
		builtIn := a.original(function)
		a.replace(function, "",
			when(do(opIsZero, do(opAnd, get(index), i32(3))),
				when(do(opAnd, do(opEqual, field(get(index), 0), i32(typeSlice)), do(opEqual, get(value), i32(reading))),
					when(do(opUnequal, field(get(index), sliceStep), i32(valueNone)),
						store(atScratch, get(index)),
						do(opReturn, call(fnCallWithSelf, load(atSlice), get(sequence), i32(1), i32(0), i32(atScratch)))))),
			call(builtIn, get(sequence), get(index), get(value)))
	}
}

// spreadTuples mixes the hash of a tuple. As the plain sum of its items' hashes, it
// gives the cells of a map so few values that a set of them takes quadratic time.
func (a *adapter) spreadTuples() {
	const largePrime = 1_000_003
	body := a.Functions[fnTupleUnary].Code
	itemHash := slices.IndexFunc(body, func(in meter.Instruction) bool { return in.Op() == opCall })
	sum := itemHash + slices.IndexFunc(body[itemHash:], func(in meter.Instruction) bool { return in.Op() == opAdd })
	a.Functions[fnTupleUnary].Code = slices.Insert(body, sum+1, do(opMultiply, i32(largePrime))...)
}

// orderedItems is the size up to which a dict keeps its order. It is then searched from end to end.
const orderedItems = 16

// keepTablesRoomyAndSmallDictsInOrder grows a hash table when it is three quarters
// full, not wholly, and starts each dict as a list of pairs, as an OrderedDict is.
func (a *adapter) keepTablesRoomyAndSmallDictsInOrder() {
	const table, key, purpose, finding, adding = 0, 1, 2, 0, 1
	// onNewKey runs code before a key is added. Storing under an old key must not disturb a loop over the table.
	onNewKey := func(lookUp uint32, condition code, body ...code) {
		isNew := do(opIsZero, call(lookUp, get(table), get(key), i32(finding)))
		a.Functions[lookUp].Code = slices.Concat(
			when(do(opEqual, get(purpose), i32(adding)), when(condition, when(isNew, body...))), a.Functions[lookUp].Code)
	}
	crowded := func(used, slots code) code {
		const smallSlots = 8
		return do(opAnd, do(opAtLeast, do(opMultiply, used, i32(4)), do(opMultiply, slots, i32(3))), do(opAtLeast, slots, i32(smallSlots)))
	}
	onNewKey(fnSetLookUp, crowded(field(get(table), setUsed), field(get(table), setSlots)), call(fnSetGrow, get(table)))

	flags := field(get(table), mapFlags)
	used := do(opShiftRight, flags, i32(mapUsedShift))
	outgrown := do(opAnd, do(opAtLeast, used, i32(orderedItems)), do(opEqual, field(plus(get(table), -dictMap), 0), i32(typeDict)))
	onNewKey(fnMapLookUp, choose(do(opAnd, flags, i32(mapOrdered)), outgrown, crowded(used, field(get(table), mapSlots))),
		setField(get(table), mapFlags, do(opAnd, flags, i32(^mapOrdered))),
		call(fnMapGrow, get(table)))

	const size = 1
	startInOrder := a.define(anI32+anI32, "", "",
		call(fnMapInit, get(table), get(size)),
		when(do(opAtMost, get(size), i32(orderedItems)), setField(get(table), mapFlags, do(opOr, flags, i32(mapOrdered)))))
	for _, maker := range []uint32{fnCallDict, fnNewDict, fnDictFromKeys} {
		a.redirect(maker, fnMapInit, startInOrder)
	}
}
