package sandbox

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// host is the one function that metered modules import.
type host struct{}

func addHost(runtime wazero.Runtime) error {
	words := slices.Repeat([]api.ValueType{api.ValueTypeI64}, 2+meter.MaxArgs)
	_, err := runtime.NewHostModuleBuilder(meter.HostModule).NewFunctionBuilder().
		WithGoFunction(host{}, words, words[:2]).Export(meter.HostName).Instantiate(context.Background())
	return err
}

func (host) Call(ctx context.Context, stack []uint64) {
	g := ctx.(*guestContext).guest
	reading, args := meter.Meter(stack[1]), stack[2:]
	if stack[0] == meter.Exhausted {
		stack[0] = uint64(g.refill(reading) - reading)
		return
	}
	var credit int64
	if b := &g.module.imports[stack[0]]; b.api == nil {
		call := wasiCall{Guest: g, args: args}
		stack[1] = uint64(b.wasi(&call))
		credit = -call.movedBytes / meter.BytesPerFuel
	} else {
		g.environment.requireOwnLife()
		if g.ready && g.trace == nil {
			g.gauges.use(stack[0], args)
		}
		credit = -g.callAPI(b.api, args)
		if g.call.Acted && g.ready {
			credit += g.awaitAction(b.api, reading.Fuel()+credit)
		}
		stack[1] = toBits(b.api.Result, g.call.Result)
	}
	stack[0] = uint64(meter.New(credit, 0))
}

// awaitAction ends the turn with this much on the meter. It returns on the next, with
// the fuel that brings, and leaves the action's result in g.call.
func (g *Guest) awaitAction(f *engine.Func, onMeter int64) (credit int64) {
	g.acted, g.stalls = true, 0
	credit = g.wait(onMeter)
	if f.Outcome != nil {
		g.call.Result = f.Outcome(g.player)
	}
	if g.trace != nil {
		g.report(Moment{Kind: Returned, Func: f, Call: &g.call})
	}
	return credit
}

// callAPI lets the game serve a call, and leaves the outcome in g.call. It returns
// the fuel for the bytes moved.
func (g *Guest) callAPI(f *engine.Func, args []uint64) (fuel int64) {
	call := &g.call
	call.Result, call.Wrote, call.Acted = 0, false, false
	var outs [engine.MaxParams]*[4]byte
	for i, param := range f.Params {
		switch arg := uint32(args[0]); param.Type {
		case engine.Float:
			call.Args[i] = floatOf(args[0])
		case engine.Int, engine.Bool:
			call.Args[i] = float64(int32(arg))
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

	g.inGame = true
	f.Run(g.player, call)
	g.inGame = false

	if call.Wrote {
		for i, out := range outs {
			if out != nil {
				binary.LittleEndian.PutUint32(out[:], uint32(toBits(engine.Float, call.Args[i])))
			}
		}
	}
	if f.Result == engine.Text {
		fuel += g.returnText(g.bytesAt(f.Name, args[0], args[1]))
	}
	switch {
	case g.trace != nil:
		g.report(Moment{Kind: Called, Func: f, Call: call})
	case f.Peek != nil || f.Kind == engine.Action && !call.Acted:
		g.gauges.fill(g.player)
	}
	if call.Note != "" {
		g.console.note(call.Note)
		call.Note = ""
	}
	return fuel
}

// bytesAt returns part of the program's memory, which it passed to a function.
func (g *Guest) bytesAt(function string, address, length uint64) []byte {
	if address+length > uint64(len(g.memory.bytes)) {
		trap("passed a bad address to %s", function)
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
		trap("passed a text without an end to %s", function)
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

func floatOf(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) }

// toBits returns a number as the program gets it.
func toBits(t engine.Type, value float64) uint64 {
	const standardNaN = 0x7fc00000
	switch {
	case t != engine.Float:
		return uint64(uint32(int64(value)))
	case math.IsNaN(value):
		return standardNaN
	}
	return uint64(math.Float32bits(float32(value)))
}
