package python_test

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
)

// BenchmarkTick plays whole duels, start-up included.
func BenchmarkTick(b *testing.B) {
	starter := string(testkit.Must(sdk.Python.Starter(gladiator.Game))(b))
	for _, program := range [][2]string{
		{"starter", starter},
		{"arithmetic", emptySetup + "import math\ndef loop():\n    for a in range(20):\n        x = getMyX() + math.sin(a * 0.3) * 2\n    turn(x)\n"},
		{"never returns", starter + "\nstep = loop\ndef loop():\n    while True:\n        step()\n"},
	} {
		b.Run(program[0], func(b *testing.B) {
			module := load(b, gladiator.Game, build(b, gladiator.Game, files{"mine.py": program[1]}))
			var seed uint64
			var ticks, turns, fuel int
			for b.Loop() {
				seed++
				played := round{game: gladiator.Game, seed: seed}.play(b, module, module)
				ticks, turns, fuel = ticks+played.botTicks, turns+played.turns, fuel+played.fuel
			}
			bareturn.Report(b, ticks, "tick")
			b.ReportMetric(float64(fuel)/float64(turns), "fuel/turn")
		})
	}
}

// BenchmarkBuild is a build in a process that has made one before.
func BenchmarkBuild(b *testing.B) {
	program := files{"mine.py": string(testkit.Must(sdk.Python.Starter(gladiator.Game))(b))}
	build(b, gladiator.Game, program)
	for b.Loop() {
		build(b, gladiator.Game, program)
	}
}
