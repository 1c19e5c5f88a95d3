package sandbox

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// languages lists the programs in testdata, with their workloads in order.
var languages = []struct {
	name, compiler string
	args           []string
	workloads      []string
}{
	{
		"C", "clang", []string{"--target=wasm32-wasi", "-O2", "-mexec-model=reactor", "testdata/workloads.c"},
		[]string{"recursion", "backtracking", "minimax", "paths", "insertion", "library", "floats", "text"},
	},
	{
		"Go", "go", []string{"-buildmode=c-shared", "./testdata/workloads"},
		[]string{"recursion", "minimax", "sorting", "floats", "runtime"},
	},
}

func build(t testing.TB, compiler string, args ...string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("compiles a real program")
	}
	output := filepath.Join(t.TempDir(), "out.wasm")
	args = append([]string{"-o", output}, args...)
	if compiler == "go" {
		args = append([]string{"build", "-trimpath"}, args...) // as a bot is built, so that both share the standard library
	} else {
		testkit.NeedCompiler(t, ".c")
	}
	command := exec.Command(testkit.Need(t, compiler), args...)
	command.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if messages, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// unmetered returns a function that runs a workload on plain wazero.
func unmetered(t testing.TB, wasm []byte) func(workload int) string {
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	t.Cleanup(func() { runtime.Close(ctx) })
	wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
	var picked, said int32
	_, err := runtime.NewHostModuleBuilder("game").
		NewFunctionBuilder().WithFunc(func() int32 { return picked }).Export("where").
		NewFunctionBuilder().WithFunc(func(result int32) { said = result }).Export("say").Instantiate(ctx)
	var module api.Module
	if err == nil {
		module, err = runtime.InstantiateWithConfig(ctx, wasm, wazero.NewModuleConfig().WithStartFunctions("_initialize", "setup"))
	}
	if err != nil {
		t.Fatal(err)
	}
	loop := module.ExportedFunction("loop")
	return func(workload int) string {
		picked = int32(workload)
		if _, err := loop.Call(ctx); err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint("say ", said)
	}
}

// metered returns a function that runs a workload in the sandbox, over as many ticks as it takes.
func metered(t testing.TB, wasm []byte, fuelPerTick int) func(workload int) string {
	limits := DefaultLimits()
	limits.FuelPerTick, limits.StalledTicks = fuelPerTick, 10_000
	s := sit(t, compile(t, Options{Limits: limits}, wasm), Start{})
	return func(workload int) string {
		for s.position = float64(workload); ; {
			s.turns = s.turns[:0]
			if play(1, s); s.turns[0].heard+s.turns[0].cause != "" {
				return s.turns[0].heard + s.turns[0].cause
			}
		}
	}
}

func TestRealProgramsComputeTheSameMetered(t *testing.T) {
	for _, language := range languages {
		t.Run(language.name, func(t *testing.T) {
			testkit.OnlyThorough(t)
			t.Parallel()
			wasm := build(t, language.compiler, language.args...)
			plain, paused := unmetered(t, wasm), metered(t, wasm, 50_000)
			for i, name := range language.workloads {
				if got, want := paused(i), plain(i); got != want {
					t.Errorf("%s: metered %q, unmetered %q", name, got, want)
				}
			}
		})
	}
}

// BenchmarkMetering alternates the two, and compares the quickest run of each.
func BenchmarkMetering(b *testing.B) {
	for _, language := range languages {
		b.Run(language.name, func(b *testing.B) {
			wasm := build(b, language.compiler, language.args...)
			ways := []func(int) string{metered(b, wasm, 1_000_000_000), unmetered(b, wasm)}
			for i, name := range language.workloads {
				b.Run(name, func(b *testing.B) {
					quickest := []time.Duration{math.MaxInt64, math.MaxInt64}
					for b.Loop() {
						for way, run := range ways {
							began := time.Now()
							run(i)
							quickest[way] = min(quickest[way], time.Since(began))
						}
					}
					b.ReportMetric(float64(quickest[0])/float64(quickest[1]), "metered/unmetered")
				})
			}
		})
	}
}
