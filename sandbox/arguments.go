package sandbox

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// serveArguments is serve for the arguments of a call to the host. It reads and writes what
// they point to, and returns the fuel for the bytes moved.
func (g *Guest) serveArguments(f *engine.Func, args []uint64) (fuel int64) {
	call := &g.call
	var outs [engine.MaxParams]*[4]byte
	for i := range f.Params {
		switch param := &f.Params[i]; param.Type {
		case engine.Float:
			call.Args[i] = float64(math.Float32frombits(uint32(args[0])))
		case engine.Int, engine.Bool:
			call.Args[i] = float64(int32(args[0]))
		case engine.FloatOut:
			call.Args[i], outs[i] = 0, (*[4]byte)(g.bytesAt(f.Name, args[0], 4))
		case engine.Text:
			fuel += g.readText(f.Name, args[0])
			if param.IsName {
				call.Text = text.Name(call.Text)
			}
		case engine.Buffer:
			call.Buffer = g.bytesAt(f.Name, args[0], args[1])
			fuel += int64(len(call.Buffer)) / meter.BytesPerFuel
			args = args[1:]
		}
		args = args[1:]
	}
	g.serve(f)
	if call.Wrote {
		for i, out := range outs {
			if out != nil {
				binary.LittleEndian.PutUint32(out[:], uint32(floatBits(call.Args[i])))
			}
		}
	}
	if f.Result == engine.Text {
		fuel += g.returnText(g.bytesAt(f.Name, args[0], args[1]))
	}
	return fuel
}

// bytesAt returns part of the program's memory, which it passed to a function.
func (g *Guest) bytesAt(function string, address, length uint64) []byte {
	if address+length > uint64(len(g.memory.bytes)) {
		trap(passedBadAddress, ReadCause(function))
	}
	return g.memory.bytes[address : address+length : address+length]
}

// textByteFuel is for each byte of text that a game is given: tidying one for the
// logs takes far longer than moving it.
const textByteFuel = 32

// readText sets the call's Text, and returns the fuel for finding and using it.
func (g *Guest) readText(function string, address uint64) (fuel int64) {
	const longest = 64 << 10
	g.bytesAt(function, address, 1)
	given, _, ended := bytes.Cut(g.memory.bytes[address:], []byte{0})
	if !ended {
		trap(passedEndless, function)
	}
	g.call.Text = string(given[:min(len(given), longest)])
	return int64(len(given)/meter.BytesPerFuel + len(g.call.Text)*textByteFuel)
}

// returnText writes as much of the call's Text as fits before a NUL, and makes
// that length the result. It returns the fuel for the bytes moved.
func (g *Guest) returnText(room []byte) (fuel int64) {
	length := 0
	if len(room) > 0 {
		length = copy(room[:len(room)-1], g.call.Text)
		room[length] = 0
	}
	g.call.Result = float64(length)
	return int64(length / meter.BytesPerFuel)
}

// onlyNumbers reports whether a function has no parameter or result in the program's memory.
func onlyNumbers(f *engine.Func) bool {
	return f.Result != engine.Text && !slices.ContainsFunc(f.Params, func(p engine.Param) bool { return p.Type >= engine.FloatOut })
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
