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

// styleOf picks the cheapest way to serve an API function, or WASI for nil. Leaving
// the program for the host costs more than all the rest of a short turn.
func styleOf(f *engine.Func) meter.Style {
	switch {
	case f == nil || f.Result == engine.Text || len(f.Params) > 2:
	case f.Kind == engine.Action && onlyNumbers(f):
		return meter.Deferred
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
	// inUse are filled on each turn, in this order. Those that take numbers come last,
	// after any leader. The rest are empty.
	inUse []*gauge
	// refilled says that this turn has had its second fill.
	refilled bool
}

// gauge is the ready answer of one function, kept in globals of the module: its [meter.Slots].
type gauge struct {
	function     *engine.Func
	result, pair slot
	inUse        bool
	call         engine.Call

	// A gauge that takes numbers is filled for one guess at them. That is the point which
	// its leader gives, such as an enemy's position, if the program was seen to pass that
	// on. Otherwise it is the last numbers that came twice in a row.
	takesNumbers bool
	leader       *gauge
	lastAsked    meter.Pair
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

func newGauge(function *engine.Func, result, pair api.MutableGlobal) *gauge {
	return &gauge{
		function: function, result: slot{global: result}, pair: slot{global: pair}, call: engine.Call{Peeking: true},
		takesNumbers: len(function.Params) > 0 && onlyNumbers(function),
	}
}

// point returns the two numbers that the function would write to the program's memory, if any.
func (g *gauge) point() (meter.Pair, bool) {
	return meter.Pair(g.pair.bits), g.result.bits&meter.Wrote != 0
}

// guess sets the arguments for which the gauge is filled.
func (g *gauge) guess(args meter.Pair) {
	g.pair.set(uint64(args))
	setNumbers(&g.call, g.function, args.Split())
}

// use is told of a call that had to ask the host. Its gauge is filled from the next turn on.
func (gs *gauges) use(g *gauge, args []uint64) {
	if g.takesNumbers {
		asked, before := meter.PairOf(args[0], args[1]), g.lastAsked
		g.lastAsked = asked
		switch leader := gs.holderOf(asked); {
		case leader != nil:
			g.leader = leader
		case asked == before:
			g.leader = nil
			g.result.set(0)
			g.guess(asked)
		default:
			return
		}
	}
	if g.inUse {
		return
	}
	place := len(gs.inUse)
	for place > 0 && !g.takesNumbers && gs.inUse[place-1].takesNumbers {
		place--
	}
	g.inUse, gs.inUse = true, slices.Insert(gs.inUse, place, g)
}

// holderOf returns the first gauge that holds this point, or nil.
func (gs *gauges) holderOf(asked meter.Pair) *gauge {
	for _, g := range gs.inUse {
		if point, has := g.point(); has && point == asked {
			return g
		}
	}
	return nil
}

// refill is called when the answers may have changed in mid-turn. Filling takes time that no fuel
// pays for, so it is done once more at most. After that, the turn's calls go to the host.
func (gs *gauges) refill(player engine.Player) {
	if gs.refilled {
		gs.empty()
		return
	}
	gs.refilled = true
	gs.fill(player)
}

func (gs *gauges) empty() {
	for _, g := range gs.inUse {
		g.result.set(0)
	}
}

// reset puts every gauge out of use, for another life.
func (gs *gauges) reset() {
	gs.empty()
	for _, g := range gs.inUse {
		g.inUse = false
	}
	gs.inUse = gs.inUse[:0]
}

func (gs *gauges) beginTurn(player engine.Player) {
	gs.refilled = false
	gs.fill(player)
}

func (gs *gauges) fill(player engine.Player) {
	for _, g := range gs.inUse {
		if g.leader != nil {
			point, has := g.leader.point()
			if !has {
				g.result.set(0)
				continue
			}
			g.guess(point)
		}
		f, call := g.function, &g.call
		call.Result, call.Wrote, call.Changes = 0, false, false
		f.Run(player, call)
		bits := meter.Filled | toBits(f.Result, call.Result)
		switch {
		case call.Changes:
			bits = 0
		case call.Wrote:
			bits |= meter.Wrote
			g.pair.set(uint64(meter.PairOf(floatBits(call.Args[0]), floatBits(call.Args[1]))))
		}
		g.result.set(bits)
	}
}
