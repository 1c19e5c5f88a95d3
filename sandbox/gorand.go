package sandbox

import (
	"bytes"
	"math/rand/v2"
	"strings"
)

// goGenerator is the address of the Go runtime's random generator in a program's
// memory. It stands behind math/rand, and the order of maps and of select.
type goGenerator int

// goDraw is the function that draws from it.
const goDraw = "runtime.rand"

// outsideGoRuntime reports whether a function may keep what it draws as data. The
// runtime and the standard library's internals draw only to vary the layout of maps.
func outsideGoRuntime(function string) bool {
	return !strings.HasPrefix(function, "runtime.") && !strings.HasPrefix(function, "internal_")
}

// The runtime seeds a ChaCha8 stream with the bytes it is given, and from that a
// second one, which is laid out like this.
const (
	goOutputBytes = 256 // numbers made ready
	goSeedBytes   = 32
	goCountersAt  = goOutputBytes + goSeedBytes
	goCheapAt     = goCountersAt + 16 // a word of state for select and the like
	goCheapBytes  = 8
)

// findGoGenerator looks for the generator by its content, which follows from the
// seed. It returns nil for any other runtime or layout, and start-up is then run in
// every life.
func findGoGenerator(memory, seed []byte) *goGenerator {
	if len(seed) != goSeedBytes {
		return nil
	}
	stream := func(seed []byte, length int) []byte {
		output := make([]byte, length)
		_, _ = rand.NewChaCha8([goSeedBytes]byte(seed)).Read(output) // never fails
		return output
	}
	// The first stream's first four numbers go to the hash function of maps.
	second := stream(seed, 2*goSeedBytes)[goSeedBytes:]
	state := append(stream(second, goOutputBytes), second...)
	at := bytes.Index(memory, state)
	if at < 0 || at+goCheapAt+goCheapBytes > len(memory) {
		return nil
	}
	return new(goGenerator(at))
}

// reseed gives the generator a life's own randomness.
func (at goGenerator) reseed(memory []byte, e *environment) {
	e.fillRandom(memory[at : at+goCountersAt])
	e.fillRandom(memory[at+goCheapAt:][:goCheapBytes])
}
