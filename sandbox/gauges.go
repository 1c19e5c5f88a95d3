package sandbox

import (
	"slices"

	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// stylesOf says how each import is served. A function gets one gauge however often it is imported,
// since filling costs no fuel: a module could otherwise slow the host by importing it many times.
func stylesOf(imports []binding) []meter.Style {
	styles, hasGauge := make([]meter.Style, len(imports)), map[*engine.Func]bool{}
	for i, b := range imports {
		if !hasGauge[b.api] {
			styles[i] = styleOf(b.api)
			hasGauge[b.api] = styles[i] == meter.Prefilled || styles[i] == meter.Storing
		}
	}
	return styles
}

// styleOf picks the cheapest way to serve an API function, or a WASI function for nil.
// A call to the host costs as much as filling five gauges.
func styleOf(f *engine.Func) meter.Style {
	switch {
	case f == nil || f.Result == engine.Text || len(f.Params) > 2:
	case f.Kind == engine.Action && onlyNumbers(f):
		return meter.Pausing
	case f.Kind == engine.Gauge && onlyNumbers(f):
		return meter.Prefilled
	case f.Kind == engine.Gauge:
		return meter.Storing
	}
	return meter.Direct
}

// gauges holds the answers with which a program serves its own calls of Gauge functions.
// A program may import many that it never reads, so a gauge is filled only once the
// program has had to ask the host for it.
type gauges struct {
	// byImport has nil for the other imports.
	byImport []*gauge
	// inUse are filled on each turn. The rest are empty.
	inUse []*gauge
}

// gauge is the ready answer of one function, kept in globals of the module: its [meter.Slots].
type gauge struct {
	function     *engine.Func
	result, pair slot
	// stores says that its arguments are addresses.
	stores bool
	// call is passed to the game to fill it. Its arguments are the last that came to the host twice in a row.
	call      engine.Call
	lastAsked uint64
}

// slot is a global and a copy of what it holds, since setting a global is slow and most answers seldom change.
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

// use is told of a call that had to ask the host. Its gauge is filled from the next turn on,
// unless the call has numbers that change from one time to the next.
func (gs *gauges) use(g *gauge, asked uint64, served *engine.Call) {
	if !g.stores && asked != g.pair.bits {
		if asked != g.lastAsked {
			g.lastAsked = asked
			return
		}
		g.result.set(0)
		g.pair.set(asked)
		g.call.Args = served.Args
	}
	if !slices.Contains(gs.inUse, g) {
		gs.inUse = append(gs.inUse, g)
	}
}

// empty sends the rest of the turn's calls to the host, since their answers may have changed.
func (gs *gauges) empty() {
	for _, g := range gs.inUse {
		g.result.set(0)
	}
}

// fill asks the game for each answer in use, as a turn begins.
func (gs *gauges) fill(player engine.Player) {
	for _, g := range gs.inUse {
		f, call := g.function, &g.call
		call.Result, call.Wrote, call.Changes, call.Peeking = 0, false, false, true
		f.Run(player, call)
		bits := meter.Filled | toBits(f.Result, call.Result)
		switch {
		case call.Changes:
			bits = 0
		case call.Wrote:
			bits |= meter.Wrote
			g.pair.set(meter.PairOf(floatBits(call.Args[0]), floatBits(call.Args[1])))
		}
		g.result.set(bits)
	}
}
