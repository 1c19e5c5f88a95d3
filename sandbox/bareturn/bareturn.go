// Package bareturn measures the unit of the speed targets: the least that raw
// wazero needs to enter an empty loop, take one host call, and suspend and
// resume the guest through iter.Pull.
package bareturn

import (
	"context"
	"iter"
	"math"
	"testing"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

// start returns a function that plays one bare turn, until the test ends.
func start(tb testing.TB) (turn func()) {
	tb.Helper()
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	var suspend func(struct{}) bool
	running := true
	act := api.GoFunc(func(context.Context, []uint64) { running = suspend(struct{}{}) })
	if _, err := runtime.NewHostModuleBuilder("host").NewFunctionBuilder().
		WithGoFunction(act, nil, nil).Export("act").Instantiate(ctx); err != nil {
		tb.Fatal(err)
	}
	guest, err := runtime.Instantiate(ctx, wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "host", Name: "act"}},
		Funcs:   []wasmtest.Func{{Name: "loop", Code: "call $act"}},
	}.Bytes())
	if err != nil {
		tb.Fatal(err)
	}
	loop := guest.ExportedFunction("loop")
	resume, stop := iter.Pull(func(yield func(struct{}) bool) {
		for suspend = yield; running; {
			if err := loop.CallWithStack(ctx, nil); err != nil {
				tb.Error(err)
				return
			}
		}
	})
	tb.Cleanup(func() {
		stop()
		runtime.Close(ctx)
	})
	return func() { resume() }
}

// Nanoseconds times a bare turn now, in about 50 ms. It takes the quickest of many
// batches, so a busy machine never flatters what is compared with it.
func Nanoseconds(tb testing.TB) float64 {
	tb.Helper()
	const batches, turns = 50, 5000
	turn, quickest := start(tb), time.Duration(math.MaxInt64)
	for range batches {
		began := time.Now()
		for range turns {
			turn()
		}
		quickest = min(quickest, time.Since(began))
	}
	return float64(quickest) / turns
}

// Report adds to a finished benchmark the cost of each of its units of work, in
// nanoseconds and in bare turns.
func Report(b *testing.B, units int, unit string) {
	b.Helper()
	b.StopTimer()
	each := float64(b.Elapsed()) / float64(units)
	b.ReportMetric(each, "ns/"+unit)
	b.ReportMetric(each/Nanoseconds(b), "bare-turns/"+unit)
}
