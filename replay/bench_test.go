package replay_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/replay"
)

// BenchmarkRead plays a round into memory and reads it back, turn about, so
// that the ratio of the two holds on a busy machine.
func BenchmarkRead(b *testing.B) {
	for name, bots := range map[string][]string{
		"duel":     {"ram", "hawk"},
		"five-way": {"ram", "ember", "shade", "hawk", "warlock"},
	} {
		b.Run(name, func(b *testing.B) {
			play := sampleRounds(b, "gladiator", bots...)
			var playing, reading time.Duration
			var seed uint64
			rows := 0
			for b.Loop() {
				seed++
				start := time.Now()
				outcome := play(seed)
				played := time.Now()
				if _, err := replay.Scan("log", bytes.NewReader(outcome.Files.Log), bytes.NewReader(outcome.Files.Events), nil); err != nil {
					b.Fatal(err)
				}
				playing, reading, rows = playing+played.Sub(start), reading+time.Since(played), rows+outcome.BotTicks
			}
			b.ReportMetric(float64(playing)/float64(rows), "play-ns/row")
			b.ReportMetric(float64(reading)/float64(rows), "read-ns/row")
			b.ReportMetric(float64(reading)/float64(playing), "read/play")
		})
	}
}
