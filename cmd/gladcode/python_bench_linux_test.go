package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// BenchmarkPython gives the CPU time and the peak memory of commands on Python sources.
func BenchmarkPython(b *testing.B) {
	testkit.NeedCompiler(b, ".py")
	w := newBenchFolder(b)
	samples := testkit.Must(filepath.Glob(filepath.Join(w.dir, "glads/src/python/*.py")))(b)
	class := map[string]string{}
	for i := range 120 {
		source := string(testkit.Must(os.ReadFile(samples[i%len(samples)]))(b))
		class[fmt.Sprintf("master%d/bot%d.py", i/3, i)] = strings.Replace(source, "ticks = 0", fmt.Sprint("import random\nticks = ", i), 1)
	}
	fight := []string{"fight", "--seed", "1", samples[0], samples[1]}
	cup := []string{"run", "--seed", "1", testkit.Folder(b, class)}
	for _, job := range []struct {
		name string
		args []string
		warm bool
	}{{"first fight", fight, false}, {"warm fight", fight, true}, {"first cup of 120", cup, false}, {"warm cup of 120", cup, true}} {
		b.Run(job.name, func(b *testing.B) {
			run := func(cache string) *os.ProcessState {
				command := exec.Command(w.binary, job.args...)
				command.Dir, command.Env = b.TempDir(), append(os.Environ(), "GLADCODE_CACHE="+cache)
				if output, err := command.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, output)
				}
				return command.ProcessState
			}
			cache := b.TempDir()
			run(cache)
			var cpu time.Duration
			var peakKiB int64
			for b.Loop() {
				if !job.warm {
					cache = b.TempDir()
				}
				state := run(cache)
				cpu, peakKiB = cpu+state.UserTime()+state.SystemTime(), max(peakKiB, state.SysUsage().(*syscall.Rusage).Maxrss)
			}
			b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms")
			b.ReportMetric(float64(peakKiB>>10), "MiB")
		})
	}
}
