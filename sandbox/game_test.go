package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// player is a game of one number, which step changes and where reads.
type player struct {
	ready    bool
	position float64
	// heard lists the calls that reached the game since it was last emptied.
	heard []string
	quiet bool
	// farCalls counts the calls of far that the module did not serve itself, and farPeeks the fills of its gauge.
	farCalls, farPeeks int
}

func (p *player) Ready() error            { return nil }
func (p *player) Profile() engine.Profile { return engine.Profile{} }

func (p *player) hear(what string, value any) {
	if !p.quiet {
		p.heard = append(p.heard, fmt.Sprint(what, " ", value))
	}
}

func function(name string, kind engine.Kind, result engine.Type, run func(*player, *engine.Call), types ...engine.Type) engine.Func {
	f := engine.Func{Name: name, Kind: kind, Result: result, Run: func(p engine.Player, c *engine.Call) { run(p.(*player), c) }}
	for i, t := range types {
		f.Params = append(f.Params, engine.Param{Name: string(rune('x' + i)), Type: t})
	}
	return f
}

// withOutcome makes an action return the position at its end.
func withOutcome(f engine.Func) engine.Func {
	f.Outcome = func(p engine.Player) float64 { return p.(*player).position }
	return f
}

var testAPI = &engine.API{Module: "game", Funcs: []engine.Func{
	function("step", engine.Action, engine.Void, func(p *player, c *engine.Call) {
		switch {
		case !p.ready:
			c.Note = notInSetup
		case c.Args[0] == 0:
			c.Note = noStep
		default:
			p.position += c.Args[0]
			c.Acted = true
			if !p.quiet {
				p.hear("step", c.Args[0])
			}
		}
	}, engine.Int),
	function("where", engine.Gauge, engine.Int, func(p *player, c *engine.Call) { c.Result = p.position }),
	function("say", engine.Instant, engine.Void, func(p *player, c *engine.Call) { p.hear("say", int(c.Args[0])) }, engine.Int),
	function("half", engine.Instant, engine.Float, func(_ *player, c *engine.Call) { c.Result = c.Args[0] / 2 }, engine.Float),
	function("find", engine.Gauge, engine.Bool, func(p *player, c *engine.Call) {
		c.Args[0], c.Args[1], c.Wrote = 1.5, 2, p.position > 0
		c.ReturnBool(c.Wrote)
	}, engine.FloatOut, engine.FloatOut),
	function("name", engine.Instant, engine.Void, func(p *player, c *engine.Call) { p.hear("name", c.Text) }, engine.Text),
	function("scan", engine.Instant, engine.Int, func(_ *player, c *engine.Call) {
		c.Result = float64(copy(c.Buffer, "map"))
	}, engine.Buffer),
	withOutcome(function("walk", engine.Action, engine.Float, func(p *player, c *engine.Call) {
		c.Result, c.Acted = -1, p.ready && c.Args[0] != 0
		if c.Acted {
			p.position += c.Args[0]
			p.hear("walk", c.Args[0])
		}
	}, engine.Int)),
	withOutcome(function("drink", engine.Action, engine.Int, func(p *player, c *engine.Call) {
		c.Acted = p.ready
		p.hear("drink", c.Text)
	}, engine.Text)),
	// leap returns the position and its argument, and adds 1 to a position that is odd.
	function("leap", engine.Gauge, engine.Int, func(p *player, c *engine.Call) {
		c.Result, c.Changes = p.position+c.Args[0], int(p.position)%2 == 1
		if c.Commits() {
			p.position++
		}
	}, engine.Int),
	function("ahead", engine.Gauge, engine.Bool, func(p *player, c *engine.Call) {
		c.Args[0], c.Args[1], c.Wrote = p.position+1, -p.position, int(p.position)%5 > 0
		c.ReturnBool(c.Wrote)
	}, engine.FloatOut, engine.FloatOut),
	function("far", engine.Gauge, engine.Float, func(p *player, c *engine.Call) {
		c.Result = c.Args[0] - c.Args[1]*p.position
		if c.Peeking {
			p.farPeeks++
		} else {
			p.farCalls++
		}
	}, engine.Float, engine.Float),
	function("title", engine.Gauge, engine.Text, func(_ *player, c *engine.Call) { c.Text = "champion" }),
}}

type fn = wasmtest.Func

// program returns a module that imports the test API and some of WASI.
func program(setup, loop string, more ...fn) wasmtest.Module {
	m := wasmtest.Module{
		Funcs:   append([]fn{{Name: "setup", Locals: "ii", Code: setup}, {Name: "loop", Locals: "ii", Code: loop}}, more...),
		Globals: "ii",
	}
	for module, functions := range []string{
		"step=i where=:i say=i half=f:f find=ii:i name=i scan=ii:i walk=i:f drink=i:i title=ii:i leap=i:i far=ff:f ahead=ii:i",
		"fd_write=iiii:i fd_read=iiii:i random_get=ii:i clock_time_get=iIi:i poll_oneoff=iiii:i proc_exit=i " +
			"environ_sizes_get=ii:i fd_prestat_get=ii:i path_open=iiiiiIIii:i",
	} {
		for f := range strings.FieldsSeq(functions) {
			name, signature, _ := strings.Cut(f, "=")
			m.Imports = append(m.Imports, wasmtest.Import{Module: []string{"game", wasiModule}[module], Name: name, Signature: signature})
		}
	}
	return m
}

// waitingInHost returns a program whose loop reaches this code by an indirect call, so that it cannot pause.
func waitingInHost(code string, more ...fn) wasmtest.Module {
	return withTable(program("", "i32.const 0 call_indirect () 0", append(more, fn{Name: "inner", Locals: "ii", Code: code})...), "inner")
}

// printing is code that prints the start of the memory. It uses addresses 1000 to 1011.
func printing(length int) string {
	return fmt.Sprintf(" i32.const 1000 i64.const %d i64.store i32.const 1 i32.const 1000 i32.const 1 i32.const 1008 call $fd_write drop ",
		int64(length)<<32)
}

// counting is code that costs 2 fuel and then 5 a time, through local 0.
func counting(times int) string {
	return fmt.Sprintf(" i32.const %d local.set 0 loop local.get 0 i32.const 1 i32.sub local.tee 0 br_if 0 end ", times)
}

func newSandbox(t testing.TB, options Options) *Sandbox {
	t.Helper()
	if options.Limits == (Limits{}) {
		options.Limits = DefaultLimits()
	}
	s, err := New(testAPI, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func compile(t testing.TB, options Options, wasm []byte) *Module {
	t.Helper()
	m, err := newSandbox(t, options).Compile(t.Context(), wasm)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// turnRecord is all that can be seen of one turn.
type turnRecord struct {
	heard, output string
	fuel          int
	cause, stack  string
}

type seat struct {
	player
	*Guest
	turns []turnRecord
}

func sit(t testing.TB, m *Module, start Start) *seat {
	t.Helper()
	s := &seat{}
	start.Player = &s.player
	var err error
	if s.Guest, err = m.Start(t.Context(), start); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	s.player.ready = true
	return s
}

// table gives each living seat a turn in each tick.
type table struct {
	seats           []*seat
	tick, ticks, at int
	// atTick, if set, hears of each tick as it begins.
	atTick func(tick int)
}

func (d *table) Next() (*Guest, int) {
	for {
		if d.at++; d.at >= len(d.seats) {
			d.at = 0
			d.tick++
			if d.atTick != nil {
				d.atTick(d.tick)
			}
		}
		if d.tick > d.ticks {
			return nil, 0
		}
		if s := d.seats[d.at]; s.instance != nil {
			return s.Guest, d.tick
		}
	}
}

func (d *table) Turned(fuel int, fault *Fault) {
	s := d.seats[d.at]
	if s.quiet {
		return
	}
	record := turnRecord{heard: strings.Join(s.heard, ", "), output: string(s.TakeOutput()), fuel: fuel}
	if fault != nil {
		record.cause, record.stack = fault.Error(), strings.Join(fault.Stack, " ")
		s.Close()
	}
	s.turns, s.heard = append(s.turns, record), nil
}

func play(ticks int, seats ...*seat) {
	for _, s := range seats {
		s.BeginRound()
	}
	Run(&table{seats: seats, ticks: ticks, at: len(seats)})
}

// playEveryWay plays a module on both engines, plainly and traced (which takes no shortcuts), and
// returns the turns on which they all agree.
func playEveryWay(t testing.TB, limits Limits, wasm []byte, ticks int) []turnRecord {
	t.Helper()
	var seats []*seat
	for _, interpreter := range []bool{false, true} {
		m := compile(t, Options{Limits: limits, Interpreter: interpreter}, wasm)
		seats = append(seats, sit(t, m, Start{}), sit(t, m, Start{Trace: func(*Moment) {}, Locate: true}))
	}
	play(ticks, seats...)
	for i, way := range []string{"traced", "interpreted", "interpreted and traced"} {
		if got, want := seats[i+1].turns, seats[0].turns; !slices.Equal(got, want) {
			t.Fatalf("%s, the turns are\n%+v\nand not\n%+v", way, got, want)
		}
	}
	return seats[0].turns
}

var notInSetup, noStep = new(message.Of("not in setup")), new(message.Of("no step"))
