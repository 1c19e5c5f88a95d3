// Package python builds Python programs into ordinary modules, on MicroPython's
// own WebAssembly build.
//
// That build expects JavaScript round it. The adapter closes its imports inside the
// module and gives it a game's API. A build then runs it once, to compile the
// sources, and keeps its memory as the module's data. So all programs of a game
// have the same code, and none holds its source.
package python

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// adapter is the interpreter, fitted to one API.
type adapter struct {
	draft
	api *engine.API
	// thrown is the global that holds the jmp_buf of an exception on its way up, or 0.
	thrown uint32
	// crashed is the global that is set once an exception has reached the top.
	crashed uint32
	// slots has the table slot of each function that Python can call, by name.
	slots map[string]uint32
}

func adapt(interpreter []byte, api *engine.API) (*adapter, error) {
	listing, err := meter.List(interpreter)
	if err != nil {
		return nil, err
	}
	a := &adapter{draft: draft{*listing, map[uint32]string{}, map[uint32]string{}}, api: api, slots: map[string]uint32{}}
	a.Globals = a.Globals[:globalsInUse]
	a.Globals[globalStackPointer].Value = stackTop
	a.thrown = a.addGlobal(meter.Global{Mutable: true})
	a.crashed = a.addGlobal(meter.Global{Mutable: true})
	a.exportedGlobals[a.addGlobal(meter.Global{Value: atFaultText})] = meter.FaultTextName

	a.trimDispatch()
	a.callDirectly()
	a.closeImports()
	a.serveClocksAndRandomness()
	a.sliceWithSteps()
	a.spreadTuples()
	a.keepSetsRoomy()
	a.keepDictsInOrder()
	a.padByCharacters()
	a.showAccentsInRepr()
	a.printShortestFloats()
	a.groupThousands()
	a.roundTiesToEven()
	collect := a.addCollector()
	a.serveAPI()
	a.unwindByReturning()
	a.addEntries(collect) // They catch what the rest pass on, so they come last.
	return a, nil
}

func (a *adapter) addGlobal(g meter.Global) uint32 {
	a.Globals = append(a.Globals, g)
	return uint32(len(a.Globals) - 1)
}

func (a *adapter) add(f meter.Function) uint32 {
	a.Functions = append(a.Functions, f)
	return uint32(len(a.Functions) - 1)
}

func (a *adapter) addImport(module, name string, s meter.Signature) uint32 {
	return a.add(meter.Function{Import: meter.Import{Module: module, Name: name, Signature: s}})
}

// define adds a function.
func (a *adapter) define(params, results, locals string, body ...code) uint32 {
	index := a.addImport("", "", meter.Signature{Params: params, Results: results})
	a.replace(index, locals, body...)
	return index
}

// replace gives a function or an import a new body.
func (a *adapter) replace(function uint32, locals string, body ...code) {
	a.Functions[function].Locals, a.Functions[function].Code = locals, append(code{}, slices.Concat(body...)...)
}

// original copies a function, for its replacement to call.
func (a *adapter) original(function uint32) uint32 { return a.add(a.Functions[function]) }

// redirect changes whom one function calls.
func (a *adapter) redirect(caller, from, to uint32) {
	for i, in := range a.Functions[caller].Code {
		if in.Op() == opCall && in.Operand() == from {
			a.Functions[caller].Code[i] = instruction(opCall, to)
		}
	}
}

// versionExport is a function that does nothing, by which DebugInfo knows a module.
const versionExport = "micropython_" + Version

const wasi = "wasi_snapshot_preview1"

// closeImports leaves only WASI's: there are no files, and no JavaScript.
func (a *adapter) closeImports() {
	const noSuchFile = -44
	for i, f := range a.Functions {
		switch function := uint32(i); {
		case f.Module != "env":
		case isInvoke(f):
			args := params(uint32(len(f.Params)))[1:]
			callee := a.typeIndex(meter.Signature{Params: f.Params[1:], Results: f.Results})
			a.replace(function, "", args, get(0), code{instruction(opCallIndirect, callee, 0)})
		case strings.HasPrefix(f.Name, "__syscall_"):
			a.replace(function, "", i32(noSuchFile))
		default:
			a.replace(function, "", do(opUnreachable))
		}
	}
	const wantedBytes, pageBytesLog, refused = 0, 16, -1
	wantedPages := do(opShiftRight, plus(get(wantedBytes), pageBytes-1), i32(pageBytesLog))
	a.replace(fnGrowMemory, "",
		do(opUnequal, with(opMemoryGrow, 0, do(opSubtract, wantedPages, with(opMemorySize, 0))), i32(refused)))
}

// serveClocksAndRandomness takes both from WASI, and so from the seed.
func (a *adapter) serveClocksAndRandomness() {
	const wallClock, nanosPerMilli = 0, 1e6
	readClock := a.addImport(wasi, "clock_time_get", meter.Signature{Params: anI32 + anI64 + anI32, Results: anI32})
	a.replace(fnDate, "",
		do(opDrop, call(readClock, i32(wallClock), zeros(anI64), i32(atScratch))),
		do(opDivideF64, do(opI64ToF64, access(opLoadI64, atScratch, i32(0))), f64(nanosPerMilli)))
	a.replace(fnMilliseconds, "", do(opI64ToI32, do(opF64ToI64, call(fnDate))))
	// These two wait on a clock that stands still within a turn.
	a.replace(fnSleepMillis, "")
	a.replace(fnSleepMicros, "")

	fill := a.addImport(wasi, "random_get", meter.Signature{Params: anI32 + anI32, Results: anI32})
	a.replace(fnRandomSeed, "", do(opDrop, call(fill, i32(atScratch), i32(4))), load(atScratch))
	// Seeding on the first draw, not on import, lets all lives share a top level that imports random.
	seedOnce, reseed, draw := a.original(fnRandomImport), a.original(fnRandomReseed), a.original(fnRandomDraw)
	a.replace(fnRandomImport, "", i32(valueNone))
	a.replace(fnRandomReseed, "", access(opStoreByte, atRandomSeeded, i32(0), i32(1)), call(reseed, get(0), get(1)))
	a.replace(fnRandomDraw, "", do(opDrop, call(seedOnce)), call(draw))
}

// addEntries adds the exports. While atGiven is set, setup builds the program; after that they play it.
func (a *adapter) addEntries(collect uint32) {
	const function, exception = 0, 4 // nlr_buf_t's ret_val
	catch := do(opDrop, call(fnPushHandler, i32(atHandler)))
	attempt := a.define(anI32, "", "",
		do(opDrop, call(fnCall0, get(function))),
		when(with(opGlobalGet, a.thrown),
			with(opGlobalSet, a.thrown, i32(0)),
			with(opGlobalSet, a.crashed, i32(1)),
			with(opGlobalSet, globalStackPointer, i32(stackTop)),
			catch,
			do(opDrop, call(fnCall1, load(atReport), load(atHandler+exception))),
			do(opUnreachable)))

	givenName := field(field(load(atGiven), tupleItems), strData)
	build := slices.Concat(
		rewindCursors,
		call(fnConstructors),
		call(fnInit, i32(valueWords), i32(heapBytes)),
		store(atStackLimit, i32(stackBytes)),
		// fnInit has just taken the stack of values from malloc: keep its last slot for the collector.
		store(atValuesEnd, plus(load(atValuesEnd), -pinSlotBytes)),
		call(fnStoreGlobal, call(fnIntern, givenName), load(atGiven)),
		call(fnRunText, field(load(atPrelude), strData), field(load(atPrelude), strLength), i32(atScratch)),
		call(collect),
		catch)

	export := func(name string, body ...code) {
		a.exportedFunctions[a.define("", "", "", body...)] = name
	}
	export("_initialize", when(load(atGiven), do(opReturn)), call(attempt, load(atRunTopLevel)))
	export("setup", when(load(atGiven), build, do(opReturn)), call(attempt, load(atRunSetup)))
	export("loop", when(load(atRequests), call(collect)), call(attempt, load(atLoop)))
	export(versionExport)
}
