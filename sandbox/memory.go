package sandbox

import (
	"fmt"

	"github.com/tetratelabs/wazero/experimental"
)

const (
	pageBytes   = 1 << 16
	pagesPerMiB = 1 << 20 / pageBytes
	mostPages   = 1 << 16
)

func needsMemory(pages, limitPages int) string {
	return fmt.Sprintf("needs %.1f MiB of memory from the start, and may have %.1f: make its arrays or its stack smaller",
		float64(pages)/pagesPerMiB, float64(limitPages)/pagesPerMiB)
}

// memory is an instance's linear memory, and its own allocator.
type memory struct {
	// bytes is zero beyond its length.
	bytes []byte
	// limitBytes is where growing fails.
	limitBytes int
	// resized says that wazero has yet to hear of a new length.
	resized bool
}

func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

func (m *memory) Reallocate(size uint64) []byte {
	switch {
	case m.resized:
		m.resized = false
	case size > uint64(m.limitBytes):
		return nil
	default:
		m.resize(int(size))
	}
	return m.bytes
}

func (m *memory) Free() { m.bytes = nil }

func (m *memory) resize(size int) {
	switch {
	case size < len(m.bytes):
		clear(m.bytes[size:])
	case size > cap(m.bytes) || m.bytes == nil:
		m.bytes = append(make([]byte, 0, max(size, min(2*cap(m.bytes), m.limitBytes))), m.bytes...)
	}
	m.bytes = m.bytes[:size]
}
