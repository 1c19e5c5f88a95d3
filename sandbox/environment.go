package sandbox

import (
	"encoding/binary"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
)

// environment is all that a program learns through WASI.
type environment struct {
	seed uint64
	// stream is started when first needed.
	stream *engine.Rand
	// earlierTicks is the game time of past rounds.
	earlierTicks int
	// slept is added to the monotonic clock, so that a runtime which sleeps
	// until a deadline finds it passed.
	slept time.Duration
	// shared is set only during the start-up that all lives of a module share.
	shared *sharedStartUp
}

const tickDuration = time.Second / engine.TicksPerSecond

// epoch is a whole second from 2001 to 2033, so that a 32-bit time_t holds it.
func (e *environment) epoch() time.Duration {
	const earliest, span = 1_000_000_000, 1_000_000_000
	if e.shared != nil {
		return earliest * time.Second
	}
	return time.Duration(earliest+engine.Derive(e.seed, "epoch")%span) * time.Second
}

func (e *environment) fillRandom(buffer []byte) {
	if e.stream == nil {
		e.stream = new(engine.NewRand(e.seed, "random"))
	}
	var word [8]byte
	for len(buffer) > 0 {
		binary.LittleEndian.PutUint64(word[:], e.stream.Uint64())
		buffer = buffer[copy(buffer, word[:]):]
	}
}
