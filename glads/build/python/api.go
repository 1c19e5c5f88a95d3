package python

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// The parameters of a function that Python calls, and then its locals.
const (
	localSelf = iota
	localCount
	localKeywords
	localArgs
	localResult
)

// newModule is the one native function that is not the game's.
const newModule = "new_module"

// floatDecimals scales a result for rounding, so that the f32 nearest to 12.3 becomes
// 12.3, as a student would write it, and not 12.300000190734863.
const floatDecimals = 1e4

// serveAPI gives each function of the table a native Python function.
func (a *adapter) serveAPI() {
	const value, rounded = 0, 1
	newFloat := a.define(anF32, anI32, anF64,
		set(rounded, do(opDivideF64, do(opNearestF64, do(opMultiplyF64, do(opF32ToF64, get(value)), f64(floatDecimals))), f64(floatDecimals))),
		call(fnNewFloat, choose(do(opEqualF32, do(opF64ToF32, get(rounded)), get(value)), get(rounded), do(opF32ToF64, get(value)))))
	// A float loses its fraction, as in C: 4 / 2 is a float in Python.
	toInt := a.define(anI32, anI32, "",
		when(do(opIsZero, do(opAnd, get(value), i32(3))),
			when(do(opEqual, field(get(value), 0), i32(typeFloat)), set(value, call(fnCall1, i32(typeBigInt), get(value))))),
		call(fnToInt, get(value)))
	for _, f := range sdk.Offered(a.api) {
		a.addNative(f.Name, sandbox.SignatureOf(&f).Results, a.serve(f, newFloat, toInt))
	}
	a.addNative(newModule, "", call(fnNewModule, call(fnIntern, call(fnStrData, field(get(localArgs), 0), i32(atScratch)))))
}

func (a *adapter) addNative(name, locals string, body code) {
	a.Table = append(a.Table, a.define(strings.Repeat(anI32, localResult), anI32, locals, body))
	a.slots[name] = uint32(len(a.Table))
}

// inputs returns the parameters that a function has in Python.
func inputs(f engine.Func) []engine.Param {
	return slices.DeleteFunc(slices.Clone(f.Params), func(p engine.Param) bool { return p.Type == engine.FloatOut })
}

func (a *adapter) serve(f engine.Func, newFloat, toInt uint32) code {
	// The prelude puts keywords in order, or says what is wrong.
	body := when(do(opOr, get(localKeywords), do(opUnequal, get(localCount), i32(int32(len(inputs(f)))))),
		do(opReturn, call(fnCallWithSelf, load(atMendCall), get(localSelf), get(localCount), get(localKeywords), get(localArgs))))

	const outputsAt, itemsAt = atText, atText + 4*engine.MaxParams
	var outputs, given uint32
	for _, param := range f.Params {
		if param.Type == engine.FloatOut {
			body = append(body, i32(int32(outputsAt+4*outputs))...)
			outputs++
		} else {
			body = append(body, fromPython(param.Type, field(get(localArgs), 4*given), toInt)...)
			given++
		}
	}
	if f.Result == engine.Text {
		body = slices.Concat(body, i32(atText), i32(textBytes))
	}
	body = call(a.addImport(a.api.Module, f.Name, sandbox.SignatureOf(&f)), body)
	if f.Result != engine.Void {
		body = set(localResult, body)
	}
	if outputs == 0 {
		return append(body, toPython(f, newFloat)...)
	}

	if f.Result != engine.Void {
		body = append(body, when(do(opIsZero, get(localResult)), do(opReturn, i32(valueNone)))...)
	}
	for i := range outputs {
		body = append(body, store(itemsAt+4*i, call(newFloat, access(opLoadF32, outputsAt+4*i, i32(0))))...)
	}
	return append(body, call(fnNewTuple, i32(int32(outputs)), i32(itemsAt))...)
}

// fromPython pushes what the import takes for one argument, or raises a TypeError.
func fromPython(t engine.Type, value code, toInt uint32) code {
	const writeOrRaise, bufferStart, bufferLength = 6, atScratch, atScratch + 4
	switch t {
	case engine.Float:
		return do(opF64ToF32, call(fnToFloat, value))
	case engine.Bool:
		return call(fnIsTrue, value)
	case engine.Text:
		return call(fnStrData, call(fnCall1, i32(typeStr), value), i32(atScratch))
	case engine.Buffer:
		return slices.Concat(do(opDrop, call(fnToBuffer, value, i32(atScratch), i32(writeOrRaise))), load(bufferStart), load(bufferLength))
	}
	return call(toInt, value)
}

// toPython pushes the import's result as an object.
func toPython(f engine.Func, newFloat uint32) code {
	result := get(localResult)
	switch f.Result {
	case engine.Int:
		return call(fnNewInt, result)
	case engine.Bool:
		return choose(result, i32(valueTrue), i32(valueFalse))
	case engine.Float:
		if f.FalseForNone {
			return append(when(do(opEqualF32, result, do(opF64ToF32, f64(-1))), do(opReturn, i32(valueFalse))), call(newFloat, result)...)
		}
		return call(newFloat, result)
	case engine.Text:
		return call(fnNewStr, i32(atText), result)
	}
	return i32(valueNone)
}
