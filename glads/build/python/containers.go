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

// onNewKey is for the code of a set's or a map's look-up, and runs its body before a key is added, if a
// condition holds. Storing under an old key must not disturb a loop over the table.
func onNewKey(lookUp uint32, condition code, body ...code) code {
	const table, key, purpose = 0, 1, 2
	isNew := do(opIsZero, call(lookUp, get(table), get(key), i32(finding)))
	return when(do(opEqual, get(purpose), i32(adding)), when(condition, when(isNew, body...)))
}

// keepSetsRoomy grows a set when it is three quarters full, not wholly.
func (a *adapter) keepSetsRoomy() {
	const table, smallSlots = 0, 8
	used, slots := field(get(table), setUsed), field(get(table), setSlots)
	crowded := do(opAnd, do(opAtLeast, do(opMultiply, used, i32(4)), do(opMultiply, slots, i32(3))), do(opAtLeast, slots, i32(smallSlots)))
	a.Functions[fnSetLookUp].Code = slices.Concat(onNewKey(fnSetLookUp, crowded, call(fnSetGrow, get(table))), a.Functions[fnSetLookUp].Code)
}
