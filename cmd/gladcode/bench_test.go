package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
)

// benchFolder is a folder made by init, and a gladcode built as users build it.
type benchFolder struct{ dir, binary, cache string }

func newBenchFolder(b *testing.B) benchFolder {
	w := benchFolder{dir: b.TempDir(), binary: filepath.Join(b.TempDir(), "gladcode.exe"), cache: b.TempDir()}
	if output, err := exec.Command("go", "build", "-o", w.binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	if err := os.CopyFS(filepath.Join(w.dir, "untuned"), os.DirFS("../../tournament/arena/testdata")); err != nil {
		b.Fatal(err)
	}
	w.run(b, "init")
	return w
}

func (w benchFolder) run(b *testing.B, line string) ([]byte, *os.ProcessState) {
	command := exec.Command(w.binary, strings.Fields(line)...)
	command.Dir, command.Env = w.dir, append(os.Environ(), "GLADCODE_CACHE="+w.cache)
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v: %s", line, err, &complaints)
	}
	return output, command.ProcessState
}

func cpuOf(ended *os.ProcessState) time.Duration { return ended.UserTime() + ended.SystemTime() }

// BenchmarkLeague gives the CPU time of a bot's tick in a league, and its matches a CPU
// second, from the start of the process to its exit. Like a bare turn, it is the quickest run that counts.
func BenchmarkLeague(b *testing.B) {
	w := newBenchFolder(b)
	for _, field := range [][2]string{
		{"idioms", "--matches 1500 glads/idioms"},
		{"idioms of 2.x", "--matches 1500 glads/gladiator2/idioms"},
		{"idioms with logs", "--matches 500 glads/idioms --logs"},
		{"samples", "--matches 5000 glads"},
		{"ladder", "--matches 4000 glads/ladder"},
		{"senses in C", "untuned/scout.c untuned/scout.c"},
		{"actions in C", "--matches 500 untuned/dancer.c untuned/dancer.c"},
		{"a first program in C", "--matches 500 untuned/drifter.c untuned/drifter.c"},
		{"senses in Go", "untuned/scout.go untuned/scout.go"},
		{"actions in Go", "--matches 500 untuned/dancer.go untuned/dancer.go"},
		{"compute in C", "--matches 50 untuned/planner.c untuned/planner.c"},
		{"compute in Go", "--matches 50 untuned/planner.go untuned/planner.go"},
		{"samples in Python", "--matches 1000 glads/src/python/ram.py glads/src/python/shade.py glads/src/python/warlock.py"},
		{"samples in fives", "glads --matches 2000 --size 5"},
		{"samples in sixties", "--matches 300 --size 60" + strings.Repeat(" glads/ram.wasm glads/ember.wasm glads/shade.wasm", 20)},
		{"samples with logs", "glads --matches 3000 --logs"},
		{"samples in fives with logs", "glads --matches 1500 --size 5 --logs"},
		{"gladiator2", "glads/gladiator2"},
		{"gladiator2 in fives", "glads/gladiator2 --size 5"},
		{"gladiator2 with logs", "glads/gladiator2 --matches 3000 --logs"},
		{"marines", "--game marines --matches 3000 glads/marines"},
		{"marines with logs", "--game marines --matches 1000 glads/marines --logs"},
		{"grid", "--game grid --matches 3000 glads/grid/forager.wasm glads/grid/hunter.wasm"},
		{"grid with logs", "--game grid --matches 3000 glads/grid/forager.wasm glads/grid/hunter.wasm --logs"},
	} {
		b.Run(field[0], func(b *testing.B) {
			testkit.NeedCompiler(b, filepath.Ext(field[1]))
			line := "league --json --seed 1 --workers 1 --matches 10000 --log-dir " + b.TempDir() + " " + field[1]
			w.run(b, line+" --matches 2") // fills the caches
			var result struct {
				BotTicks int `json:"bot_ticks"`
				Matches  int `json:"matches"`
			}
			cpu, bareTurn := time.Duration(math.MaxInt64), math.Inf(1)
			for b.Loop() {
				output, state := w.run(b, line)
				if err := json.Unmarshal(output, &result); err != nil {
					b.Fatal(err)
				}
				cpu, bareTurn = min(cpu, cpuOf(state)), min(bareTurn, bareturn.Nanoseconds(b))
			}
			each := float64(cpu) / float64(result.BotTicks)
			b.ReportMetric(each, "ns/tick")
			b.ReportMetric(float64(result.Matches)/cpu.Seconds(), "matches/s")
			b.ReportMetric(each/bareTurn, "bare-turns/tick")
		})
	}
}

// BenchmarkCommands times the other commands, on a small field and on one ten times its size.
func BenchmarkCommands(b *testing.B) {
	w := newBenchFolder(b)
	measure := func(name, line string) {
		b.Run(name, func(b *testing.B) {
			w.run(b, line)
			for b.Loop() {
				w.run(b, line)
			}
		})
	}
	for _, game := range []struct {
		name, samples, settings string
		// A round robin of 20 has ten times the rounds of one of 7.
		masters [2]int
	}{
		{"gladiator", "glads", "format = 'groups'", [2]int{40, 400}},
		{"marines", "glads/marines", "", [2]int{7, 20}},
		{"grid", "glads/grid", "[rules]\nwidth = 100\nheight = 80", [2]int{12, 120}},
	} {
		samples, _ := filepath.Glob(filepath.Join(w.dir, game.samples, "*.wasm"))
		pair := fmt.Sprintf(" --seed 1 --game %s %s %s", game.name, samples[0], samples[1])
		for _, command := range []string{"fight", "check", "compare"} {
			measure(game.name+"/"+command, command+pair)
		}
		for _, masters := range game.masters {
			config := fieldConfig(b, game.name, game.settings, samples, masters)
			logs := filepath.Join(filepath.Dir(config), "log")
			w.run(b, "run "+config)
			for _, command := range [][2]string{
				{"check", config}, {"run", config + " --log-dir " + b.TempDir()}, {"verify", logs},
				{"stats", logs}, {"export", logs + " -o cup.html"},
			} {
				measure(fmt.Sprint(game.name, "/", command[0], " ", masters, " masters"), command[0]+" "+command[1])
			}
		}
	}
}
