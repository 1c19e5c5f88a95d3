package sandbox

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// numbered repeats code, with N counting from 0.
func numbered(times int, code string) string {
	var all strings.Builder
	for n := range times {
		all.WriteString(strings.ReplaceAll(code, "N", fmt.Sprint(n)) + " ")
	}
	return all.String()
}

// callTree has no loop and no recursion, and makes 2^60 calls.
func callTree() wasmtest.Module {
	m := program("", "call $f0", fn{Name: "f60"})
	for level := range 60 {
		m.Funcs = append(m.Funcs, fn{Name: fmt.Sprint("f", level), Code: strings.Repeat(fmt.Sprint(" call $f", level+1), 2)})
	}
	return m
}

func withPages(pages int, m wasmtest.Module) wasmtest.Module {
	m.ExtraPages = pages - 1
	return m
}

func withTable(m wasmtest.Module, names ...string) wasmtest.Module {
	m.Table = names
	return m
}

// allocationAtMost fails the test if it allocates more than this in all.
func allocationAtMost(t *testing.T, mebibytes uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	t.Cleanup(func() {
		if runtime.ReadMemStats(&after); (after.TotalAlloc-before.TotalAlloc)>>20 > mebibytes {
			t.Errorf("allocated %d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	})
}

func TestHostileProgramsForfeit(t *testing.T) {
	const stalled, deep, address, pointer = "ran out of fuel for 100 ticks in a row", "nested its calls too deeply", "bad address", "bad function pointer"
	forever := func(code string) wasmtest.Module { return program("", "loop "+code+" br 0 end") }
	const everything = "i32.const 0 i32.const 0 memory.size i32.const 16 i32.shl "
	const call = " call $f "
	for name, test := range map[string]struct {
		module wasmtest.Module
		want   string
	}{
		"endless loop":       {forever(""), stalled},
		"endless br_table":   {program("", "loop block i32.const 1 br_table 1 0 1 end end"), stalled},
		"loop with a value":  {program("", "i32.const 1 loop (i) br 0 end"), stalled},
		"endless senses":     {forever("call $where drop"), stalled},
		"refused actions":    {forever("i32.const 0 call $step"), stalled},
		"call tree":          {callTree(), stalled},
		"recursion":          {program("", "call $loop"), deep},
		"indirect recursion": {withTable(program("", "i32.const 0 call_indirect () 0"), "loop"), deep},
		"huge frames": {program("", call, fn{
			Name: "f", Locals: strings.Repeat("v", 400),
			Code: numbered(400, "i32.const N v128.load local.set N") + call + numbered(400, "i32.const 0 local.get N v128.store"),
		}), deep},
		"work on the way back": {program("", "i32.const 2000"+call, fn{
			Name: "f", Signature: "i",
			Code: "local.get 0 if local.get 0 i32.const 1 i32.sub" + call + "end " + strings.Repeat("i32.const 0 drop ", 1000),
		}), stalled},
		"memory.grow flood": {forever("i32.const 100 memory.grow drop"), stalled},
		"memory.fill flood": {withPages(64, program("", strings.Repeat(everything+"memory.fill ", 200))), stalled},
		"memory.copy flood": {withPages(64, forever(everything+"memory.copy")), stalled},
		"table.grow flood":  {forever("ref.null i32.const 30000 table.grow 0 drop"), stalled},
		"table.fill flood":  {forever("ref.null i32.const 30000 table.grow 0 drop i32.const 0 ref.null table.size 0 table.fill 0"), stalled},
		"ref.func flood":    {forever("ref.func $loop global.get 0 drop drop"), stalled},
		"print flood":       {withPages(64, forever(printing(4<<20))), stalled},
		"random flood":      {withPages(64, forever("i32.const 0 i32.const 4000000 call $random_get drop")), stalled},
		"endless sleeps":    {forever("i32.const 24 i64.const -1 i64.store i32.const 0 i32.const 100 i32.const 1 i32.const 200 call $poll_oneoff drop"), stalled},
		"endless reads":     {forever("i32.const 0 i32.const 0 i32.const -1 i32.const 0 call $fd_read drop"), stalled},
		"giant print":       {program("", printing(1<<31-1)), address},
		"giant random":      {program("", "i32.const 8 i32.const -1 call $random_get drop"), address},
		"giant poll":        {program("", "i32.const 0 i32.const 0 i32.const -1 i32.const 0 call $poll_oneoff drop"), address},
		"giant fill":        {program("", "i32.const 0 i32.const 0 i32.const -1 memory.fill"), address},
		"wild load":         {program("", "i32.const -4 i32.load drop"), address},
		"wild result":       {program("", "i32.const 0 i32.const 65533 call $find drop"), "passed a bad address to find"},
		"wild buffer":       {program("", "i32.const -1 i32.const 2 call $scan drop"), "passed a bad address to scan"},
		"wild text":         {program("", "i32.const 65536 call $name"), "passed a bad address to name"},
		"unterminated text": {program("", "i32.const 65532 i32.const -1 i32.store i32.const 65532 call $name"), "passed a text without an end to name"},
		"division":          {program("", "i32.const 1 i32.const 0 i32.rem_s drop"), "divided by zero"},
		"overflow":          {program("", "f32.const 1e30 i32.trunc_f32_s drop"), "no integer can hold"},
		"NaN to integer":    {program("", "f32.const nan i32.trunc_f32_s drop"), "no integer can hold"},
		"beyond the table":  {program("", "i32.const 5 call_indirect () 0"), pointer},
		"mistyped pointer":  {withTable(program("", "i32.const 0 call_indirect () 0"), "say"), pointer},
		"exit":              {program("", "i32.const 3 call $proc_exit"), "exited with status 3"},
	} {
		t.Run(name, func(t *testing.T) {
			limits := DefaultLimits()
			limits.FuelPerTick, limits.MemoryMiB = 20_000, 8
			if !testkit.Thorough() && test.want == stalled {
				limits.FuelPerTick = 1000
			}
			allocationAtMost(t, 300) // for four guests
			turns := playEveryWay(t, limits, test.module.Bytes(), 101)
			printed := 0
			for _, turn := range turns {
				printed += len(turn.output)
			}
			if cause := turns[len(turns)-1].cause; !strings.Contains(cause, test.want) || printed > 65<<10 {
				t.Errorf("after %d turns and %d bytes printed, the cause is %q", len(turns), printed, cause)
			}
		})
	}
}

func TestHostileStartsAreInvalid(t *testing.T) {
	const spin, unfinished = "loop br 0 end", "did not finish setup within 100000 fuel"
	inStartSection := program("", "", fn{Name: "f", Code: spin})
	inStartSection.Start = "f"
	for name, test := range map[string]struct {
		module wasmtest.Module
		want   string
	}{
		"setup":         {program(spin, ""), unfinished},
		"_initialize":   {program("", "", fn{Name: "_initialize", Code: spin}), unfinished},
		"start section": {inStartSection, unfinished},
		"actions":       {program("loop i32.const 1 call $step br 0 end", ""), unfinished},
		"last overdraft": {
			withPages(16, program("i32.const 0 i32.const 1000000 call $random_get drop", "")), unfinished,
		},
		"recursion": {program("call $setup", ""), "nested its calls too deeply"},
	} {
		t.Run(name, func(t *testing.T) {
			limits := DefaultLimits()
			limits.SetupFuel = 100_000
			_, err := compile(t, Options{Limits: limits}, test.module.Bytes()).Start(t.Context(), Start{Player: &player{}})
			if fault, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(fault.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestHostileModulesAreRefused(t *testing.T) {
	const tangled = "too long or too tangled"
	const branch = "global.get 0 if i32.const 1 global.set 0 end "
	functions := len(program("", "").Imports) + 2
	body := func(locals int, code string) []byte {
		return program("", "", fn{Name: "f", Locals: strings.Repeat("i", locals), Code: code}).Bytes()
	}
	many := program("", "")
	for i := range 40 {
		many.Funcs = append(many.Funcs, fn{Name: fmt.Sprint(i), Code: strings.Repeat("global.get 0 br_if 0 ", 2500)})
	}
	dataBeyondMemory := program("", "")
	dataBeyondMemory.Data = strings.Repeat("x", pageBytes+1)
	const header = "\x00asm\x01\x00\x00\x00"
	for name, test := range map[string]struct {
		wasm []byte
		want string
	}{
		"the meter's global":   {program("", "i64.const 1 global.set 2").Bytes(), "it names global 2, and has only 2"},
		"the meter's local":    {program("", "i64.const -1 local.set 2").Bytes(), "it names local 2, and has only 2"},
		"the meter's function": {program("", fmt.Sprint("call ", functions)).Bytes(), "it names function"},
		"a reference to it":    {program("", fmt.Sprint("ref.func ", functions, " drop")).Bytes(), "it names function"},
		"an index that wraps":  {program("", "call 4294967295").Bytes(), "it names function"},
		"the meter's type":     {program("", "i32.const 0 call_indirect 60 0").Bytes(), "it names type"},
		"the meter's label":    {program("", "br 1").Bytes(), "a branch leads nowhere"},
		"code after the end":   {program("", "end loop br 0").Bytes(), "goes on after its end"},
		"two elses":            {program("", "i32.const 0 if else else end").Bytes(), "an else has no if"},
		"a vast list":          {[]byte(header + "\x01\x05\xff\xff\xff\xff\x0f"), "cut short"},
		"a vast table":         {[]byte(header + "\x04\x08\x01\x70\x00\xff\xff\xff\xff\x0f"), "table elements"},
		"exceptions":           {[]byte(header + "\x0d\x01\x00"), "uses exceptions"},
		"shared memory":        {[]byte(header + "\x05\x04\x01\x03\x01\x01"), "threads"},
		"an imported memory":   {[]byte(header + "\x02\x06\x01\x00\x00\x02\x00\x01"), "must define its own"},
		"data beyond memory":   {dataBeyondMemory.Bytes(), "its data lies beyond its memory"},
		"many locals":          {body(6000, ""), "more than 5000 locals"},

		// Each of these takes wazero's compiler many seconds, or gigabytes.
		"many branches": {body(0, strings.Repeat(branch, 40_000)), tangled},
		"many loads":    {body(0, "i32.const 0 "+strings.Repeat("i32.load ", 150_000)+"drop"), tangled},
		"loads across branches": {
			body(0, strings.Repeat("i32.const 0 i32.const 0 f32.load f32.sqrt f32.store ", 8000)), tangled,
		},
		"locals across branches": {
			body(2000, numbered(2000, "call $where local.set N")+strings.Repeat(branch, 2000)+numbered(2000, "local.get N drop")), tangled,
		},
		"locals in nested loops": {
			body(400, strings.Repeat("loop ", 400)+numbered(400, "local.get N global.set 0")+strings.Repeat("global.get 0 br_if 0 end ", 400)), tangled,
		},
		"much code": {many.Bytes(), "too much code"},
	} {
		t.Run(name, func(t *testing.T) {
			allocationAtMost(t, 100)
			if _, err := newSandbox(t, Options{}).Compile(t.Context(), test.wasm); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestCallDepthIsExact(t *testing.T) {
	// loop is the first call, and down(n) makes n+1 more.
	nest := func(calls int) turnRecord {
		down := fn{Name: "down", Signature: "i", Code: "local.get 0 if local.get 0 i32.const 1 i32.sub call $down end"}
		return playEveryWay(t, DefaultLimits(), program("", fmt.Sprintf("i32.const %d call $down", calls-2), down).Bytes(), 2)[0]
	}
	if turn := nest(10_000); turn.cause != "" {
		t.Errorf("10,000 calls: %s", turn.cause)
	}
	if turn := nest(10_001); turn.cause != "nested its calls too deeply (the limit is 10000)" || turn.stack != "down" {
		t.Errorf("10,001 calls: %+v", turn)
	}
}

func TestNaNsHaveOneSpelling(t *testing.T) {
	// The operands come from memory, where no compiler can fold them.
	const zero32, zero64 = " i32.const 64 f32.load ", " i32.const 64 f64.load "
	const odd32, odd64 = " i32.const -77 f32.reinterpret_i32 ", " i64.const -77 f64.reinterpret_i64 "
	const stored32, stored64 = " i32.const 0 i32.load ", " i32.const 4 i32.load i32.const 0 i32.load i32.or "
	const nan32, nan64, one32 = 0x7fc00000, 0x7ff80000, 0x3f800000
	for name, test := range map[string]struct {
		code string
		want int
	}{
		"reinterpreted": {zero32 + zero32 + "f32.div i32.reinterpret_f32", nan32},
		"with payload":  {odd32 + zero32 + "f32.add i32.reinterpret_f32", nan32},
		"negated":       {zero32 + zero32 + "f32.div f32.neg i32.reinterpret_f32", nan32},
		"wide":          {zero64 + zero64 + "f64.div i64.reinterpret_f64 i64.const 32 i64.shr_u i32.wrap_i64", nan64},
		"stored":        {"i32.const 0" + odd32 + zero32 + "f32.min f32.store" + stored32, nan32},
		"stored wide":   {"i32.const 0" + odd64 + "f64.sqrt f64.store" + stored64, nan64},
		"demoted":       {odd64 + "f32.demote_f64 i32.reinterpret_f32", nan32},
		"as a sign":     {"f32.const 1" + zero32 + zero32 + "f32.div f32.copysign i32.reinterpret_f32", one32},
		"from the game": {odd32 + "call $half i32.reinterpret_f32", nan32},
		"splat":         {"i32.const 0" + zero32 + zero32 + "f32.div f32x4.splat v128.store" + stored32, nan32},
		"in lanes":      {"i32.const 0 i32.const 64 v128.load i32.const 64 v128.load f32x4.div v128.store" + stored32, nan32},
		"in wide lanes": {"i32.const 0 i32.const 64 v128.load i32.const 64 v128.load f64x2.div v128.store" + stored64, nan64},
		"merely copied": {"i32.const 8 i32.const -77 i32.store i32.const 0 i32.const 8 f32.load f32.store" + stored32, -77},
	} {
		t.Run(name, func(t *testing.T) {
			turn := playEveryWay(t, DefaultLimits(), program("", test.code+" call $say").Bytes(), 1)[0]
			if want := fmt.Sprint("say ", test.want); turn.heard != want {
				t.Errorf("got %+v, want %s", turn, want)
			}
		})
	}
}
