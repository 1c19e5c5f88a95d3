package main

import (
	"fmt"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// BenchmarkPython gives the CPU time and the peak memory of commands on Python sources, of which no two are alike.
func BenchmarkPython(b *testing.B) {
	testkit.NeedCompiler(b, ".py")
	folder := newBenchFolder(b)
	measure := func(name, line string) {
		b.Run(name, func(b *testing.B) {
			var first, warm time.Duration
			var peakKiB int64
			for b.Loop() {
				w := benchFolder{dir: b.TempDir(), binary: folder.binary, cache: b.TempDir()}
				for _, cpu := range []*time.Duration{&first, &warm} {
					_, state := w.run(b, line)
					*cpu, peakKiB = *cpu+cpuOf(state), max(peakKiB, state.SysUsage().(*syscall.Rusage).Maxrss)
				}
			}
			b.ReportMetric(first.Seconds()/float64(b.N), "first-cpu-s")
			b.ReportMetric(warm.Seconds()/float64(b.N), "warm-cpu-s")
			b.ReportMetric(float64(peakKiB>>10), "MiB")
		})
	}
	handIns := func(masters, programsEach int) string {
		files := map[string]string{}
		for i := range masters * programsEach {
			files[fmt.Sprintf("master%d/bot%d.py", i/programsEach, i)] = studentProgram(".py", i)
		}
		return testkit.Folder(b, files)
	}
	pair := filepath.Join(handIns(1, 2), "master0")
	measure("fight", fmt.Sprintf("fight --seed 1 %s/bot0.py %[1]s/bot1.py", pair))
	for _, masters := range []int{40, 400} {
		measure(fmt.Sprint("run ", masters), "run --seed 1 --format groups "+handIns(masters, 3))
		measure(fmt.Sprint("ladder ", masters), "ladder "+handIns(masters, 1))
	}
}
