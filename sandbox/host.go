package sandbox

import (
	"context"
	"slices"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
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
		f := g.module.imports[index].api
		g.environment.requireOwnLife()
		reading -= meter.New(g.serveArguments(f, args), 0)
		if gauge := g.gauges.byImport[index]; gauge != nil && g.ready && g.trace == nil {
			g.gauges.use(gauge, meter.PairOf(args[0], args[1]), &g.call)
		}
		g.report(Called, f)
		if g.call.Acted && g.ready {
			reading = g.runAhead(f, reading)
		}
		stack[1] = toBits(f.Result, g.call.Result)
	}
	stack[0] = uint64(reading)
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
