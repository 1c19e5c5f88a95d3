package sandbox

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// shaper writes valid functions of random shapes, with actions anywhere in their expressions and blocks.
// Types are wasmtest's letters.
type shaper struct {
	*rand.Rand
	// helpers has each helper's signature. A function calls later ones, and now and then any.
	helpers []string
	// firstCallee is the first helper after the function being written.
	firstCallee int
	locals      string
	// labels has the types that a branch to each open block takes, the innermost last.
	labels []string
}

// noise pushes the next of a fixed series of numbers from 0 to 15.
const noise = " global.get 0 i32.const 69069 i32.mul i32.const 1 i32.add global.set 0 global.get 0 i32.const 28 i32.shr_u "

var (
	typeWords = map[rune]string{'i': "i32", 'I': "i64", 'f': "f32", 'F': "f64"}
	toI32     = map[rune]string{'I': " i32.wrap_i64 ", 'f': " i32.reinterpret_f32 ", 'F': " f32.demote_f64 i32.reinterpret_f32 "}
	fromI32   = map[rune]string{'I': " #ac ", 'f': " f32.convert_i32_s ", 'F': " #b7 "}
)

func (s *shaper) oneOf(choices ...func() string) string {
	return " " + choices[s.IntN(len(choices))]() + " "
}

func just(code string) func() string { return func() string { return code } }

func (s *shaper) types(most int) (types string) {
	for range s.IntN(most + 1) {
		types += string("iIfF"[s.IntN(4)])
	}
	return types
}

func (s *shaper) local(t rune) int {
	return []int{strings.IndexRune(s.locals, t), strings.LastIndex(s.locals, string(t))}[s.IntN(2)]
}

// saying tells the game the values on top of the stack.
func saying(types string) (code string) {
	for _, t := range slices.Backward([]rune(types)) {
		code += toI32[t] + " call $say "
	}
	return code
}

func (s *shaper) values(types string, depth int) (code string) {
	for _, t := range types {
		code += s.value(t, depth)
	}
	return code
}

func (s *shaper) value(t rune, depth int) string {
	choices := []func() string{
		just(fmt.Sprint(typeWords[t], ".const ", s.IntN(4))), just(fmt.Sprint("local.get ", s.local(t))), just(noise + fromI32[t]),
		just("call $where" + fromI32[t]), just(noise + "i32.const 3 i32.and call $walk i32.trunc_f32_s" + fromI32[t]),
	}
	if depth > 0 {
		choices = append(choices,
			func() string { return s.value(t, depth-1) + s.value(t, depth-1) + typeWords[t] + ".add" },
			func() string { return s.value(t, depth-1) + fmt.Sprint("local.tee ", s.local(t)) },
			func() string { return s.value(t, depth-1) + s.value(t, 0) + s.condition() + "select" },
			func() string { return s.value(t, 0) + s.statement(depth-1) },
			func() string { return s.block(string(t), depth-1) })
	}
	return s.oneOf(choices...)
}

func (s *shaper) condition() string { return noise + "i32.const 1 i32.and " }

// arm is the inside of a block, from its parameters to its results.
func (s *shaper) arm(label, params, results string, depth int) string {
	s.labels = append(s.labels, label)
	code := saying(params)
	for range 1 + s.IntN(3) {
		code += s.statement(depth)
	}
	code += s.values(results, depth)
	s.labels = s.labels[:len(s.labels)-1]
	return code
}

func (s *shaper) block(results string, depth int) string {
	params := s.types(s.IntN(8) / 7 * 2)
	blockType := " (" + params + ":" + results + ") "
	if params == "" && len(results) <= 1 { // the short form, which compilers write
		blockType = map[string]string{"": " ", "i": " #7f ", "I": " #7e ", "f": " #7d ", "F": " #7c "}[results]
	}
	open := func(word, raw string) string {
		if blockType != " " && blockType[1] == '#' {
			word = raw // after which wasmtest adds no type of its own
		}
		return " " + word + blockType
	}
	arm := func(label string) string { return s.arm(label, params, results, depth) }
	return s.values(params, 0) + s.oneOf(
		func() string { return open("block", "#02") + arm(results) + "end" },
		func() string { return open("loop", "#03") + arm(params) + "end" },
		func() string { return s.condition() + open("if", "#04") + arm(results) + "else" + arm(results) + "end" })
}

// branch leaves for any open block, with its values. Code after it is often never reached.
func (s *shaper) branch(depth int) string {
	target := s.IntN(len(s.labels))
	types := s.labels[len(s.labels)-1-target]
	alike := len(s.labels) - 1 - slices.Index(s.labels, types)
	return s.values(types, depth) + s.oneOf(
		just(fmt.Sprint(s.condition(), "br_if ", target, " ", saying(types))),
		just(fmt.Sprint(s.condition(), "br_table 1 ", target, " ", alike)),
		just(fmt.Sprint(noise, "i32.eqz br_if ", target, " ", saying(types))))
}

func (s *shaper) call(depth int) string {
	callee, guard, end := s.IntN(len(s.helpers)), "", ""
	if callee < s.firstCallee {
		guard, end = noise+"i32.const 3 i32.lt_u if", "end"
		s.labels = append(s.labels, "")
		defer func() { s.labels = s.labels[:len(s.labels)-1] }()
	}
	params, results, _ := strings.Cut(s.helpers[callee], ":")
	call := fmt.Sprint(" call $h", callee, " ")
	if s.IntN(8) == 0 {
		call = fmt.Sprint(" i32.const ", callee, " call_indirect (", s.helpers[callee], ") 0 ")
	}
	return guard + s.values(params, depth) + call + saying(results) + end
}

func (s *shaper) statement(depth int) string {
	t := rune("iIfF"[s.IntN(4)])
	choices := []func() string{
		just(noise + "i32.const 3 i32.and call $step"), just("i32.const 1 call $step"), just(counting(1 + s.IntN(250))),
		func() string { return s.value(t, depth) + saying(string(t)) },
		func() string { return s.value(t, depth) + fmt.Sprint("local.set ", s.local(t)) },
		func() string {
			return "i32.const 64" + s.value(t, depth) + typeWords[t] + ".store i32.const 64 i32.load call $say"
		},
		func() string { return s.call(max(depth-1, 0)) },
		func() string {
			return s.oneOf(just(printing(3)), just(noise+"i32.eqz memory.grow call $say"), just("i32.const 1"+noise+noise+"i32.or i32.div_u drop"),
				just("i32.const 2000 i32.const 0 i32.const 6000 memory.fill"), just("i32.const 900 call $drink call $say"),
				just(strings.Repeat("global.get 1 drop ", 300))) // so many values take more call depth
		},
	}
	if depth > 0 {
		results := s.types(s.IntN(3))
		choices = append(choices,
			func() string { return s.branch(depth - 1) },
			func() string { return s.block(results, depth-1) + saying(results) },
			func() string { return s.condition() + "if" + s.arm("", "", "", depth-1) + "end" },
			func() string { return "loop" + s.arm("", "", "", depth-1) + s.condition() + "br_if 0 end" })
	}
	return s.oneOf(choices...)
}

func (s *shaper) function(name, signature string, depth int) fn {
	params, results, _ := strings.Cut(signature, ":")
	f := fn{Name: name, Signature: signature, Locals: "iIfF" + []string{"v", "r", "", "", "", "", "", ""}[s.IntN(8)] + "iIfF"}
	s.locals = params + f.Locals
	var ending string
	for i, t := range s.locals {
		if typeWords[t] != "" {
			f.Code += fmt.Sprint(" local.get ", i, noise, fromI32[t], typeWords[t], ".add local.set ", i, " ")
			ending += fmt.Sprint(" local.get ", i, " ", saying(string(t)))
		}
	}
	f.Code += s.arm(results, "", results, depth) + ending
	return f
}

func shapedProgram(r *rand.Rand) wasmtest.Module {
	s, m := &shaper{Rand: r}, program("", "")
	for range 4 {
		s.helpers = append(s.helpers, "i"+s.types(2)+":"+s.types(2)) // counting needs local 0
	}
	m.Funcs[1] = s.function("loop", ":"+s.types(1), 3)
	for i, signature := range s.helpers {
		s.firstCallee = i + 1
		m.Table = append(m.Table, fmt.Sprint("h", i))
		m.Funcs = append(m.Funcs, s.function(m.Table[i], signature, 1+r.IntN(2)))
	}
	return m
}

// A program that locates its calls takes no shortcut: it waits in the host at every action.
func TestProgramsOfAnyShapePlayTheSamePausedAndWaiting(t *testing.T) {
	const ticks = 80
	pauses, waits := 0, 0
	for seed := range uint64(testkit.Count(30, 400)) {
		r := rand.New(rand.NewPCG(seed, 2))
		limits := smallLimits()
		limits.CallDepth, limits.FuelPerTick, limits.StalledTicks = 10, 1000+r.IntN(6000), 20
		box := newSandbox(t, Options{Limits: limits, Interpreter: seed%4 == 3})
		m, err := box.Compile(t.Context(), shapedProgram(r).Bytes())
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var traces [2][]string
		tracing := func(i int) func(*Moment) {
			return func(m *Moment) { traces[i] = append(traces[i], fmt.Sprint(m.Tick, m.Kind, m)) }
		}
		waiting, plain, traced := sit(t, m, Start{Trace: tracing(0), Locate: true}), sit(t, m, Start{}), sit(t, m, Start{Trace: tracing(1)})
		Run(&table{seats: []*seat{waiting, plain, traced}, ticks: ticks, at: 3, atTick: func(int) {
			if plain.instance != nil && plain.pausedAt != nil {
				pauses++
			} else if plain.instance != nil && plain.waitingOn != nil {
				waits++
			}
		}})
		if !slices.Equal(plain.turns, waiting.turns) || !slices.Equal(traced.turns, waiting.turns) {
			t.Fatalf("seed %d: the turns are\n%+v\nand, traced,\n%+v\nand not\n%+v", seed, plain.turns, traced.turns, waiting.turns)
		}
		if !slices.Equal(traces[1], traces[0]) {
			t.Fatalf("seed %d: the trace is\n%q\nand not\n%q", seed, traces[1], traces[0])
		}
	}
	if total := pauses + waits; min(pauses, waits) < total/5 || total == 0 {
		t.Errorf("%d turns paused and %d waited, so one of the two is hardly tried", pauses, waits)
	}
}
