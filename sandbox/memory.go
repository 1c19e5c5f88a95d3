package sandbox

import (
	"bytes"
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
	case int(size) <= cap(m.bytes) && m.bytes != nil:
		m.bytes = m.bytes[:size]
	default:
		grown := make([]byte, size, min(max(int(size), 2*cap(m.bytes)), m.limitBytes))
		copy(grown, m.bytes)
		m.bytes = grown
	}
	return m.bytes
}

func (m *memory) Free() { m.bytes = nil }

// memoryImage is a memory's content at one time.
type memoryImage struct {
	size int
	// content lies between zeros, from offset on.
	offset  int
	content []byte
}

func (m *memory) capture() memoryImage {
	tail := bytes.TrimLeft(m.bytes, "\x00")
	return memoryImage{len(m.bytes), len(m.bytes) - len(tail), bytes.Clone(bytes.TrimRight(tail, "\x00"))}
}

func (m *memory) restore(image *memoryImage) {
	clear(m.bytes[:image.offset])
	clear(m.bytes[image.offset+copy(m.bytes[image.offset:], image.content):])
	m.resized = len(m.bytes) != image.size
	m.bytes = m.bytes[:image.size]
}
