package sandbox

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

func addHost(runtime wazero.Runtime) error {
	words := slices.Repeat([]api.ValueType{api.ValueTypeI64}, 2+meter.MaxArgs)
	_, err := runtime.NewHostModuleBuilder(meter.HostModule).NewFunctionBuilder().
		WithGoFunction(new(host), words, words[:2]).Export(meter.HostName).Instantiate(context.Background())
	return err
}

// host is the one function that metered modules import.
type host struct{}

func (*host) Call(ctx context.Context, stack []uint64) {
	g := ctx.(*guestContext).guest
	index, reading, args := stack[0], meter.Meter(stack[1]), stack[2:]
	var credit int64
	switch {
	case index == meter.Exhausted:
		stack[0] = uint64(g.refill(reading) - reading)
		return
	case index == meter.Noted:
		credit = g.catchUp(reading, args)
	case g.module.imports[index].api == nil:
		stack[1], credit = g.callWASI(&g.module.imports[index], args)
	default:
		b := &g.module.imports[index]
		g.environment.requireOwnLife()
		if gauge := g.gauges.byImport[index]; gauge != nil && g.ready && g.trace == nil {
			g.gauges.use(gauge, args)
		}
		if b.onlyNumbers {
			setNumbers(&g.call, b.api, args)
			g.serve(b.api)
		} else {
			credit = -g.serveWithMemory(b.api, args)
		}
		if g.trace != nil {
			g.report(Moment{Kind: Called, Func: b.api, Call: &g.call})
		}
		if g.call.Acted && g.ready {
			credit += g.awaitAction(b.api, reading.Fuel()+credit)
		}
		stack[1] = toBits(b.api.Result, g.call.Result)
	}
	stack[0] = uint64(meter.New(credit, 0))
}

func (g *Guest) callWASI(b *binding, args []uint64) (result uint64, credit int64) {
	call := wasiCall{Guest: g, args: args}
	result = uint64(b.wasi(&call))
	return result, -call.movedBytes / meter.BytesPerFuel
}

// awaitAction ends the turn with this much on the meter. It returns on the next, with
// the fuel that brings, and leaves the action's result in g.call.
func (g *Guest) awaitAction(f *engine.Func, onMeter int64) (credit int64) {
	g.acted, g.stalls = true, 0
	credit = g.wait(onMeter)
	if f.Outcome != nil {
		g.inGame = true
		g.call.Result = f.Outcome(g.player)
		g.inGame = false
	}
	if g.trace != nil {
		g.report(Moment{Kind: Returned, Func: f, Call: &g.call})
	}
	return credit
}

// serveWithMemory is serve for a function that reads or writes the program's memory. It
// returns the fuel for the bytes moved.
func (g *Guest) serveWithMemory(f *engine.Func, args []uint64) (fuel int64) {
	call := &g.call
	var outs [engine.MaxParams]*[4]byte
	for i, param := range f.Params {
		switch param.Type {
		case engine.Float, engine.Int, engine.Bool:
			call.Args[i] = numberOf(param.Type, args[0])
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

// serve runs a function on the arguments in g.call, and leaves its outcome there.
func (g *Guest) serve(f *engine.Func) {
	call := &g.call
	call.Result, call.Wrote, call.Changes, call.Acted, call.Note = 0, false, false, false, nil
	g.inGame = true
	f.Run(g.player, call)
	if !call.Acted && (call.Changes || f.Kind == engine.Action) {
		g.gauges.refill(g.player)
	}
	g.inGame = false
	if call.Note != nil {
		g.console.note(call.Note)
	}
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
