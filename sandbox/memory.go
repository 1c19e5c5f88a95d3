package sandbox

import (
	"fmt"

	"github.com/tetratelabs/wazero/experimental"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox/overlay"
)

const (
	pageBytes   = 1 << 16
	pagesPerMiB = 1 << 20 / pageBytes
	mostPages   = 1 << 16
)

func needsMemory(pages, limitPages int) message.Message {
	inMiB := func(pages int) string { return fmt.Sprintf("%.1f", float64(pages)/pagesPerMiB) }
	return tooMuchMemory.With(inMiB(pages), inMiB(limitPages))
}

// memory is an instance's linear memory, and its own allocator.
type memory struct {
	// bytes is the memory. Its spare capacity holds only zeros.
	bytes []byte
	// limitBytes is where growing fails.
	limitBytes int
	// moved says that bytes has a new address or length, which the next Reallocate gives to wazero.
	moved bool
	// view is the mapping that holds bytes, or nil if they are on Go's heap.
	view *overlay.View
	// reserved says that the view is blank, and not of an image.
	reserved bool
	// peakBytes is the greatest length so far.
	peakBytes int
	// refusedGrowth says that the program has ever asked for more than limitBytes.
	refusedGrowth bool
}

func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

func (m *memory) Reallocate(size uint64) []byte {
	switch {
	case m.moved:
		m.moved = false
	case size > uint64(m.limitBytes):
		m.refusedGrowth = true
		return nil
	default:
		if size > uint64(max(cap(m.bytes), mostDoubledBytes)) {
			m.reserve()
		}
		m.resize(int(size))
	}
	return m.bytes
}

// mostDoubledBytes is the size up to which a memory grows by doubling on the heap,
// which leaves as much again in garbage.
const mostDoubledBytes = 4 << 20

// reserve moves the memory, if the system allows, to a mapping in which it can grow to its
// limit. Only written pages of that take RAM, and closing it frees them without the collector.
func (m *memory) reserve() {
	if view, err := overlay.NewBlankView(m.limitBytes); err == nil {
		m.moveTo(append(view.Bytes, m.bytes...), view)
		m.reserved = true
	}
}

func (m *memory) Free() { m.moveTo(nil, nil) }

func (m *memory) moveTo(bytes []byte, view *overlay.View) {
	if m.view != nil {
		m.view.Close()
	}
	m.bytes, m.view, m.reserved, m.peakBytes = bytes, view, false, len(bytes)
}

func (m *memory) resize(size int) {
	switch {
	case size < len(m.bytes):
		clear(m.bytes[size:])
	case size > cap(m.bytes) || m.bytes == nil:
		m.moveTo(append(make([]byte, 0, max(size, min(2*len(m.bytes), m.limitBytes))), m.bytes...), nil)
	}
	m.bytes, m.peakBytes = m.bytes[:size], max(m.peakBytes, size)
}

// load gives a new memory an image's content.
func (m *memory) load(from *image) {
	m.moved = true
	m.moveOnto(from)
	if m.view != nil {
		return
	}
	if from.memoryBytes() > mostDoubledBytes {
		m.reserve()
	}
	m.resize(from.memoryBytes())
	for i, block := range from.blocks {
		copy(m.bytes[i*blockBytes:], block)
	}
}

// moveOnto makes the memory a view of an image, if the system allows.
func (m *memory) moveOnto(from *image) {
	if from.base == nil {
		return
	}
	if view, err := from.base.NewView(mostRestoredBytes); err == nil {
		m.moveTo(view.Bytes, view)
		m.moved = true
	}
}

// restore gives the memory an image's content, and returns the RAM that it does not share with the image.
func (m *memory) restore(from *image) (heldBytes int) {
	if m.reserved {
		m.moveTo([]byte{}, nil)
		m.moved = true
	}
	if m.view == nil {
		m.moveOnto(from)
	}
	if size := from.memoryBytes(); len(m.bytes) != size {
		m.resize(size)
		m.moved = true
	}
	restoreBlock := func(i int) {
		place := m.bytes[i*blockBytes:][:blockBytes]
		clear(place[copy(place, from.blocks[i]):])
	}
	if m.view == nil {
		for i := range from.blocks {
			restoreBlock(i)
		}
		return cap(m.bytes)
	}
	for i := range m.view.Written {
		restoreBlock(i)
		heldBytes += blockBytes
	}
	return heldBytes + m.peakBytes - len(m.bytes)
}
