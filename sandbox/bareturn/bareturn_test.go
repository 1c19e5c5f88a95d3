package bareturn

import "testing"

func BenchmarkBareTurn(b *testing.B) {
	turn := Start(b)
	for b.Loop() {
		turn()
	}
}
