package sandbox

import (
	"math"

	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// styleOf picks the cheapest way to serve a function. Leaving the program for the
// host costs more than all the rest of a short turn.
func styleOf(f *engine.Func) meter.Style {
	switch {
	case f.Kind == engine.Action:
		return meter.Deferred
	case f.Kind == engine.Gauge:
		return meter.Prefilled
	case f.Origin != nil:
		return meter.Distance
	}
	return meter.Direct
}

// gauge holds the globals from which a program answers its own calls of a function.
type gauge struct {
	function *engine.Func
	slots    []slot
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
	call := &g.call
	for _, gauge := range g.gauges {
		f, slots := gauge.function, gauge.slots
		if f.Kind != engine.Gauge {
			origin := f.Origin(g.player)
			slots[0].set(math.Float64bits(origin.X))
			slots[1].set(math.Float64bits(origin.Y))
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
