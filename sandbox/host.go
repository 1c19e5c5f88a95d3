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

// host is the one function that metered modules import. See [meter.HostName] for its arguments.
type host struct{}

func (*host) Call(ctx context.Context, stack []uint64) {
	g := ctx.(*guestContext).guest
	index, reading, args := stack[0], meter.Meter(stack[1]), stack[2:]
	if g.lentFuel != 0 {
		reading = g.catchUp(reading)
	}
	switch {
	case index == meter.Exhausted:
		reading = g.refill(reading)
	case g.module.imports[index].api == nil:
		call := wasiCall{Guest: g, args: args}
		stack[1] = uint64(g.module.imports[index].wasi(&call))
		reading -= meter.New(call.movedBytes/meter.BytesPerFuel, 0)
	default:
		b := &g.module.imports[index]
		g.environment.requireOwnLife()
		if gauge := g.gauges.byImport[index]; gauge != nil && g.ready && g.trace == nil {
			g.gauges.use(b, gauge, args)
		}
		if b.onlyNumbers {
			setNumbers(&g.call, b.api, args)
			g.serve(b.api)
		} else {
			reading -= meter.New(g.serveWithMemory(b.api, args), 0)
		}
		g.report(Called, b.api)
		if g.call.Acted && g.ready {
			reading = g.runAhead(b.api, reading)
		}
		stack[1] = toBits(b.api.Result, g.call.Result)
	}
	stack[0] = uint64(reading)
}

// runAhead ends the turn of a program whose action reached the host. Waiting there is slow, so if
// the result is known it goes on with fuel lent from its next turn: most programs just return
// from loop. Whatever else it does that could be seen brings it back to the host, and to catchUp.
func (g *Guest) runAhead(f *engine.Func, reading meter.Meter) meter.Meter {
	g.stalls, g.lentFuel = 0, min(g.allowance, reserveFuel)
	reading = reading.WithFuel(g.endTurn(reading.Fuel()) + g.lentFuel)
	if f.Outcome == nil && g.trace == nil && !g.code.metered.Pauses {
		g.acted.Set(meter.Ahead)
		return reading
	}
	reading = g.catchUp(reading)
	g.endAction(f)
	return reading
}

// catchUp waits for the turn that lent the program its fuel.
func (g *Guest) catchUp(reading meter.Meter) meter.Meter {
	g.acted.Set(1)
	g.fuel, g.lentFuel = reading.Fuel()-g.lentFuel, 0
	g.wait()
	return reading.WithFuel(g.fuel)
}

// endAction leaves in g.call the result of an action that began on the program's last turn.
func (g *Guest) endAction(f *engine.Func) {
	if f.Outcome != nil {
		g.inGame = true
		g.call.Result = f.Outcome(g.player)
		g.inGame = false
	}
	g.report(Returned, f)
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
	g.inGame = false
	if !call.Acted && (call.Changes || f.Kind == engine.Action) {
		g.gauges.empty()
	}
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
