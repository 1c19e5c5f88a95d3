package sandbox

import (
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// numberOf returns a number as the game gets it.
func numberOf(t engine.Type, bits uint64) float64 {
	if t == engine.Float {
		return float64(math.Float32frombits(uint32(bits)))
	}
	return float64(int32(bits))
}

// onlyNumbers reports whether a function has no parameter or result in the program's memory.
func onlyNumbers(f *engine.Func) bool {
	return f.Result != engine.Text && !slices.ContainsFunc(f.Params, func(p engine.Param) bool { return p.Type >= engine.FloatOut })
}

// setNumbers gives a call its arguments, for a function that has only numbers.
func setNumbers(call *engine.Call, f *engine.Func, args []uint64) {
	for i := range f.Params {
		call.Args[i] = numberOf(f.Params[i].Type, args[i])
	}
}

// toBits returns a number as the program gets it.
func toBits(t engine.Type, value float64) uint64 {
	if t == engine.Float {
		return floatBits(value)
	}
	return uint64(uint32(int64(value)))
}

func floatBits(value float64) uint64 {
	const standardNaN = 0x7fc00000
	if math.IsNaN(value) {
		return standardNaN
	}
	return uint64(math.Float32bits(float32(value)))
}
