package python

import (
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// MicroPython has two kinds of map: a hash table, which loses the order of its keys, and
// a list of entries, which is searched from end to end. Here each dict and instance starts
// as such a list, and gains an index when it outgrows listSlots, as in CPython.
//
// The interpreter sees only the entries, and skips the deleted ones as in any hash table.
// After them in the same allocation come these fields.
const (
	// indexEnd is the number of entries up to the newest.
	indexEnd = 0
	// indexFilled counts the words in use. A deleted entry keeps its word until the next rebuild.
	indexFilled = 4
	// indexWords has two words for each slot: 0, or the offset in the table of an entry's end.
	indexWords = 8

	// slotBytes is a slot's share of the allocation.
	slotBytes = entryBytes + 2*4
	listSlots = 16
)

func usedOf(mapping code) code {
	return do(opShiftRight, field(mapping, mapFlags), i32(mapUsedShift))
}

func entryAt(table, place code) code { return do(opAdd, table, do(opMultiply, place, i32(entryBytes))) }

// indexOf is the address just past a map's entries.
func indexOf(mapping code) code { return entryAt(field(mapping, mapTable), field(mapping, mapSlots)) }

// entryOf is the entry that a word of the index leads to.
func entryOf(table, word code) code { return plus(do(opAdd, table, field(word, 0)), -entryBytes) }

func leadTo(table, word, entry code) code {
	return setField(word, 0, plus(do(opSubtract, entry, table), entryBytes))
}

func isList(mapping code) code {
	return do(opEqual, do(opAnd, field(mapping, mapFlags), i32(mapOrdered|mapFixed)), i32(mapOrdered))
}

func isLarge(mapping code) code { return do(opAtLeast, field(mapping, mapSlots), i32(listSlots+1)) }

func increase(of code, offset uint32, by int32) code {
	return setField(of, offset, plus(field(of, offset), by))
}

// forEachEntry runs its body with a local set to each entry in use of a map that has slots.
func forEachEntry(mapping code, entry uint32, body ...code) code {
	inUse := do(opAnd, field(get(entry), entryKey), i32(^deletedKey))
	return append(set(entry, field(mapping, mapTable)),
		repeat([]code{when(inUse, body...), set(entry, plus(get(entry), entryBytes))}, do(opUnequal, get(entry), indexOf(mapping)))...)
}

func (a *adapter) keepDictsInOrder() {
	const mapping, key, purpose, size, listGrowth = 0, 1, 2, 1, 4
	startAsList := a.define(anI32+anI32, "", "",
		call(fnMapInit, get(mapping), choose(do(opAtMost, get(size), i32(listSlots)), get(size), i32(listSlots))),
		setField(get(mapping), mapFlags, do(opOr, field(get(mapping), mapFlags), i32(mapOrdered))))
	for _, maker := range []uint32{fnCallDict, fnNewDict, fnDictFromKeys, fnNewInstance} {
		a.redirect(maker, fnMapInit, startAsList)
	}

	findWord := a.addFindWord()
	rebuild := a.addRebuild(findWord)
	lookUp := a.addIndexedLookUp(findWord, rebuild)
	slots := field(get(mapping), mapSlots)
	mustGrow := do(opAnd, do(opEqual, usedOf(get(mapping)), slots), do(opAtLeast, slots, i32(listSlots-listGrowth+1)))
	body := a.Functions[fnMapLookUp].Code
	afterCache := 1 + slices.IndexFunc(body, func(in meter.Instruction) bool { return in.Op() == opEnd })
	a.Functions[fnMapLookUp].Code = slices.Insert(body, afterCache, when(isList(get(mapping)),
		when(isLarge(get(mapping)), do(opReturn, call(lookUp, get(mapping), get(key), get(purpose)))),
		onNewKey(fnMapLookUp, mustGrow,
			call(rebuild, get(mapping)),
			do(opReturn, call(lookUp, get(mapping), get(key), get(purpose)))))...)

	a.copyIndexToo(rebuild)
	a.popNewestItem()
}

// addFindWord adds a function that returns the address of a key's word in the index, or of the empty one where it belongs.
func (a *adapter) addFindWord() uint32 {
	const table, slots, key, place, word, other = 0, 1, 2, 3, 4, 5
	const hashing, goldenRatio, weakBits = 6, -0x61c88647, 8 // MP_UNARY_OP_HASH, and 2^32 / φ
	return a.define(anI32+anI32+anI32, anI32, anI32+anI32+anI32,
		set(place, do(opShiftRight, do(opMultiply, call(fnUnary, i32(hashing), get(key)), i32(goldenRatio)), i32(weakBits))),
		repeat([]code{
			set(place, do(opRemainder, plus(get(place), 1), do(opMultiply, get(slots), i32(2)))),
			set(word, plus(do(opAdd, entryAt(get(table), get(slots)), do(opMultiply, get(place), i32(4))), indexWords)),
			when(do(opIsZero, field(get(word), 0)), do(opReturn, get(word))),
			set(other, field(entryOf(get(table), get(word)), entryKey)),
			when(do(opEqual, get(other), get(key)), do(opReturn, get(word))),
			when(do(opUnequal, get(other), i32(deletedKey)), when(call(fnEqual, get(other), get(key)), do(opReturn, get(word)))),
		}, i32(1)),
		do(opUnreachable))
}

// addRebuild adds a function that moves a map's entries to a roomier table with a new index.
// The map changes last, since hashing a key may raise an exception.
func (a *adapter) addRebuild(findWord uint32) uint32 {
	const mapping, slots, table, from, to = 0, 1, 2, 3, 4
	used, key := usedOf(get(mapping)), field(get(from), entryKey)
	return a.define(anI32, "", anI32+anI32+anI32+anI32,
		set(slots, do(opAdd, used, do(opShiftRight, used, i32(1)))),
		when(do(opAtMost, used, i32(listSlots)), set(slots, i32(listSlots*3/2))),
		set(table, call(fnAllocateZeros, plus(do(opMultiply, get(slots), i32(slotBytes)), indexWords))),
		set(to, get(table)),
		forEachEntry(get(mapping), from,
			leadTo(get(table), call(findWord, get(table), get(slots), key), get(to)),
			setField(get(to), entryKey, key),
			setField(get(to), entryValue, field(get(from), entryValue)),
			set(to, plus(get(to), entryBytes))),
		setField(get(mapping), mapTable, get(table)),
		setField(get(mapping), mapSlots, get(slots)),
		setField(get(mapping), mapFlags, do(opAnd, field(get(mapping), mapFlags), i32(^mapOnlyNames))),
		setField(indexOf(get(mapping)), indexEnd, used),
		setField(indexOf(get(mapping)), indexFilled, used))
}

// addIndexedLookUp adds what fnMapLookUp does for a map with an index.
func (a *adapter) addIndexedLookUp(findWord, rebuild uint32) uint32 {
	const mapping, key, purpose, word, entry = 0, 1, 2, 3, 4
	table, slots, index := field(get(mapping), mapTable), field(get(mapping), mapSlots), indexOf(get(mapping))
	find := set(word, call(findWord, table, slots, get(key)))
	cacheLine := do(opAnd, do(opShiftRight, get(key), i32(2)), i32(lookUpCacheLines-1))
	return a.define(anI32+anI32+anI32, anI32, anI32+anI32,
		find,
		when(field(get(word), 0),
			set(entry, entryOf(table, get(word))),
			when(do(opEqual, get(purpose), i32(removing)),
				setField(get(entry), entryKey, i32(deletedKey)),
				increase(get(mapping), mapFlags, -1<<mapUsedShift)),
			access(opStoreByte, atLookUpCache, cacheLine, do(opShiftRight, do(opSubtract, get(entry), table), i32(entryBytesLog))),
			do(opReturn, get(entry))),
		when(do(opUnequal, get(purpose), i32(adding)), do(opReturn, i32(0))),
		when(do(opEqual, field(index, indexFilled), slots), call(rebuild, get(mapping)), find),
		set(entry, entryAt(table, field(index, indexEnd))),
		leadTo(table, get(word), get(entry)),
		setField(get(entry), entryKey, get(key)),
		setField(get(entry), entryValue, i32(0)),
		increase(index, indexEnd, 1),
		increase(index, indexFilled, 1),
		increase(get(mapping), mapFlags, 1<<mapUsedShift),
		get(entry))
}

// copyIndexToo gives the copy of a large dict its index. The interpreter copies only the entries.
func (a *adapter) copyIndexToo(rebuild uint32) {
	const dict, twin = 0, 1
	mapping, copyEntries := plus(get(dict), dictMap), a.original(fnDictCopy)
	flags, slots := field(mapping, mapFlags), field(mapping, mapSlots)
	a.replace(fnDictCopy, anI32,
		when(do(opAnd, isList(mapping), isLarge(mapping)),
			// A stand-in has so many slots that they span the index.
			store(atScratch, field(get(dict), 0)),
			store(atScratch+dictMap+mapFlags, flags),
			store(atScratch+dictMap+mapSlots, plus(do(opMultiply, slots, i32(slotBytes/entryBytes)), indexWords/entryBytes)),
			store(atScratch+dictMap+mapTable, field(mapping, mapTable)),
			set(twin, call(copyEntries, i32(atScratch))),
			setField(get(twin), dictMap+mapSlots, slots),
			do(opReturn, get(twin))),
		set(twin, call(copyEntries, get(dict))),
		// A read-only dict, such as a built-in module's, is a list of any size with no index.
		when(do(opAnd, isList(plus(get(twin), dictMap)), isLarge(mapping)), call(rebuild, plus(get(twin), dictMap))),
		get(twin))
}

// popNewestItem lets popitem step back over deleted entries, which the interpreter's own lists never have.
func (a *adapter) popNewestItem() {
	const dict, cursor, entry = 0, 1, 2
	mapping := plus(get(dict), dictMap)
	a.redirect(fnDictPopItem, fnDictNext, a.define(anI32+anI32, anI32, anI32,
		when(do(opIsZero, do(opAnd, isList(mapping), isLarge(mapping))), do(opReturn, call(fnDictNext, get(dict), get(cursor)))),
		repeat([]code{
			increase(indexOf(mapping), indexEnd, -1),
			set(entry, entryAt(field(mapping, mapTable), field(indexOf(mapping), indexEnd))),
		}, do(opEqual, field(get(entry), entryKey), i32(deletedKey))),
		get(entry)))
}
