package sandbox

import (
	"encoding/binary"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
)

// world is all that a program learns through WASI.
type world struct {
	seed uint64
	// stream is started when first needed.
	stream *engine.Rand
	// earlierTicks is the game time of past rounds.
	earlierTicks int
	// slept is added to the monotonic clock, so that a runtime which sleeps
	// until a deadline finds it passed.
	slept time.Duration
	// rehearsal is nil in a life.
	rehearsal *rehearsal
}

const tickDuration = time.Second / engine.TicksPerSecond

// epoch is a whole second from 2001 to 2033, so that a 32-bit time_t holds it.
func (w *world) epoch() time.Duration {
	const earliest, span = 1_000_000_000, 1_000_000_000
	if w.rehearsal != nil {
		return earliest * time.Second
	}
	return time.Duration(earliest+engine.Derive(w.seed, "epoch")%span) * time.Second
}

func (w *world) fillRandom(buffer []byte) {
	if w.stream == nil {
		w.stream = new(engine.NewRand(w.seed, "random"))
	}
	var word [8]byte
	for len(buffer) > 0 {
		binary.LittleEndian.PutUint64(word[:], w.stream.Uint64())
		buffer = buffer[copy(buffer, word[:]):]
	}
}
