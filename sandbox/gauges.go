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

// gauges holds the answers with which a program serves its own calls of Gauge and
// Peek functions. A program reads few of those that it imports in any one stretch of
// a fight, so a gauge is filled only once the program has had to ask the host for it.
type gauges struct {
	// byImport has nil for the other imports.
	byImport []*gauge
	// inUse are filled on each turn. The rest are empty.
	inUse []*gauge
	// turns counts up to gaugeTurns.
	turns int
	call  engine.Call
}

// gaugeTurns is how often all gauges are emptied, to find out which are still read.
const gaugeTurns = 64

// gauge is one function's slots, laid out as its meter.Style says.
type gauge struct {
	function *engine.Func
	inUse    bool
	result   slot
	byParam  []slot
	// A gauge that takes numbers holds the answer for args only: the last arguments with
	// which the program called it twice in a row.
	takesNumbers bool
	args         [engine.MaxParams]float64
	lastAsked    [engine.MaxParams]uint64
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

func newGauge(function *engine.Func, globals []api.MutableGlobal) *gauge {
	made := &gauge{function: function, result: slot{global: globals[0]}}
	for i, global := range globals[1:] {
		made.byParam = append(made.byParam, slot{global: global})
		made.takesNumbers = made.takesNumbers || function.Params[i].Type == engine.Float
	}
	return made
}

// use hears of a call that reached the host, and has its gauge, if any, filled from the next fill on.
func (gs *gauges) use(index uint64, args []uint64) {
	g := gs.byImport[index]
	if g == nil {
		return
	}
	if g.takesNumbers {
		if asked := [engine.MaxParams]uint64(args); asked != g.lastAsked {
			g.lastAsked = asked
			return
		}
		g.expect(args)
	}
	if !g.inUse {
		g.inUse, gs.inUse = true, append(gs.inUse, g)
	}
}

// expect empties a gauge, and makes it one for these arguments.
func (g *gauge) expect(args []uint64) {
	g.result.set(0)
	for i := range g.byParam {
		if g.function.Params[i].Type == engine.Float {
			g.byParam[i].set(args[i])
			g.args[i] = floatOf(args[i])
		}
	}
}

func (gs *gauges) empty() {
	for _, g := range gs.inUse {
		g.inUse = false
		g.result.set(0)
	}
	gs.inUse, gs.turns = gs.inUse[:0], 0
}

func (gs *gauges) beginTurn(player engine.Player) {
	gs.turns++
	if gs.turns == gaugeTurns {
		gs.empty()
	}
	gs.fill(player)
}

func (gs *gauges) fill(player engine.Player) {
	call := &gs.call
	for _, g := range gs.inUse {
		f := g.function
		if f.Peek != nil {
			var bits uint64
			if result, ok := f.Peek(player); ok {
				bits = meter.Filled | toBits(f.Result, result)
			}
			g.result.set(bits)
			continue
		}
		call.Result, call.Wrote = 0, false
		if g.takesNumbers {
			call.Args = g.args
		}
		f.Run(player, call)
		bits := meter.Filled | toBits(f.Result, call.Result)
		if call.Wrote {
			bits |= meter.Wrote
			for i := range g.byParam {
				if f.Params[i].Type == engine.FloatOut {
					g.byParam[i].set(toBits(engine.Float, call.Args[i]))
				}
			}
		}
		g.result.set(bits)
	}
}
