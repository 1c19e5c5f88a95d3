package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

func TestWASIHasTheSignaturesOfWazeros(t *testing.T) {
	runtime := wazero.NewRuntime(t.Context())
	defer runtime.Close(t.Context())
	reference, err := wasi_snapshot_preview1.NewBuilder(runtime).Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, f := range reference.ExportedFunctions() {
		want := meter.Signature{Params: string(f.ParamTypes()), Results: string(f.ResultTypes())}
		if got := wasiFunctions()[name]; got.signature != want || got.serve == nil {
			t.Errorf("%s is %s, and should be %s", name, got.signature, want)
		}
	}
}

// clock is code that says a clock's reading in tenths of a second, less the first that it took.
func clock(id int) string {
	return fmt.Sprintf(` i32.const %d i64.const 0 i32.const 8 call $clock_time_get drop
		i32.const 16 i64.load i64.eqz if i32.const 16 i32.const 8 i64.load i64.store end
		i32.const 8 i64.load i32.const 16 i64.load i64.sub i64.const 100000000 i64.div_u i32.wrap_i64 call $say `, id)
}

func heard(s *seat) string {
	var all []string
	for _, turn := range s.turns {
		all = append(all, turn.heard)
	}
	return strings.Join(all, "; ")
}

func TestClocksGiveGameTime(t *testing.T) {
	const sleepASecond = " i32.const 124 i64.const 1000000000 i64.store i32.const 100 i32.const 200 i32.const 1 i32.const 300 call $poll_oneoff drop "
	s := sit(t, compile(t, Options{}, program(clock(0), clock(0)+clock(1)+sleepASecond).Bytes()), Start{})
	play(2, s)
	play(1, s)
	if got, want := heard(s), "say 0, say 1, say 1; say 2, say 12; say 3, say 23"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheSeedDecidesEpochAndRandomness(t *testing.T) {
	for name, code := range map[string]string{
		"epoch":  "i32.const 0 i64.const 0 i32.const 0 call $clock_time_get drop i32.const 0 i64.load i64.const 1000000000 i64.div_u i32.wrap_i64",
		"random": "i32.const 1 i32.const 3 call $random_get drop i32.const 0 i32.load",
	} {
		m := compile(t, Options{}, program("", "", fn{Name: "_initialize", Code: code + " call $say"}).Bytes())
		said := func(seed uint64) string { return sit(t, m, Start{Seed: seed}).heard[0] }
		if one, again, other := said(1), said(1), said(2); one != again || one == other {
			t.Errorf("%s: seed 1 gives %q and %q, and seed 2 %q", name, one, again, other)
		}
	}
}

func TestWASIIsClosed(t *testing.T) {
	m := program("", `
		i32.const 0 i32.const 4 call $environ_sizes_get call $say i32.const 0 i32.load call $say
		i32.const 3 i32.const 0 call $fd_prestat_get call $say
		i32.const 3 i32.const 0 i32.const 0 i32.const 1 i32.const 0 i64.const 0 i64.const 0 i32.const 0 i32.const 0 call $path_open call $say
		i32.const 3 i32.const 0 i32.const 0 i32.const 0 call $fd_write call $say`)
	m.Data = strings.Repeat("\xff", 8)
	if got, want := playEveryWay(t, DefaultLimits(), m.Bytes(), 1)[0].heard, "say 0, say 0, say 8, say 8, say 8"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
