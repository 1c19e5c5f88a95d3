package sandbox

import (
	"slices"

	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// styleOf picks the cheapest way to serve an API function, or WASI for nil. Leaving
// the program for the host costs more than all the rest of a short turn.
func styleOf(f *engine.Func) meter.Style {
	inMemory := func(p engine.Param) bool { return p.Type >= engine.FloatOut }
	switch {
	case f == nil || f.Result == engine.Text:
	case f.Kind == engine.Action && !slices.ContainsFunc(f.Params, inMemory):
		return meter.Deferred
	case f.Kind == engine.Gauge:
		return meter.Prefilled
	case f.Peek != nil:
		return meter.Peeked
	}
	return meter.Direct
}

// gauge holds the globals from which a program answers its own calls of a function.
type gauge struct {
	function *engine.Func
	slots    []slot
}

func newGauge(function *engine.Func, globals []api.MutableGlobal) gauge {
	slots := make([]slot, len(globals))
	for i, global := range globals {
		slots[i].global = global
	}
	return gauge{function, slots}
}

// slot is a global, and what it holds.
type slot struct {
	global api.MutableGlobal
	bits   uint64
}

func (s *slot) set(bits uint64) {
	if bits != s.bits {
		s.bits = bits
		s.global.Set(bits)
	}
}

// fillGauges leaves the program this turn's answers, laid out as each meter.Style says.
func (g *Guest) fillGauges() {
	call := &g.gaugeCall
	for _, gauge := range g.gauges {
		f, slots := gauge.function, gauge.slots
		if f.Peek != nil {
			bits := uint64(meter.Unknown)
			if result, ok := f.Peek(g.player); ok {
				bits = toBits(f.Result, result)
			}
			slots[0].set(bits)
			continue
		}
		call.Result, call.Wrote = 0, false
		f.Run(g.player, call)
		result := toBits(f.Result, call.Result)
		if call.Wrote {
			result |= meter.Wrote
			for i := range slots[1:] {
				slots[1+i].set(toBits(engine.Float, call.Args[i]))
			}
		}
		slots[0].set(result)
	}
}
