package bareturn

import "testing"

func BenchmarkBareTurn(b *testing.B) {
	turn := start(b)
	for b.Loop() {
		turn()
	}
}
