package sandbox

import (
	"bytes"
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
	"github.com/gladcode-arena/gladcode/sandbox/overlay"
)

const (
	// mostRestoredBytes is the largest memory worth restoring rather than making anew.
	mostRestoredBytes = 32 << 20
	// leastOverlayBytes is the size from which copying all costs more than asking what changed.
	leastOverlayBytes = 512 << 10
	// imageBudgetBytes holds the images of about twenty Go programs.
	imageBudgetBytes = 48 << 20

	blockBytes = overlay.PageBytes
)

// image is the state in which every life of a module begins.
type image struct {
	// blocks has the memory's content, with nil for a block of zeros.
	blocks [][]byte
	// base has the same, if the memory is large and the system can tell what was written.
	base *overlay.Base
	// globals is nil for a module whose instances cannot be used again.
	globals []uint64

	// stagesDone counts the startUpStages that have been run already, and tank is
	// the setup's fuel after them.
	stagesDone int
	tank       tank
	// generator is set if those stages seeded Go's random generator.
	generator *goGenerator
}

type imageEntry = lruEntry[*Module, *image]

func (i *image) memoryBytes() int { return len(i.blocks) * blockBytes }

func (i *image) sizeBytes() (bytes int) {
	const sliceBytes = 24
	for _, block := range i.blocks {
		bytes += len(block)
	}
	if i.base != nil {
		bytes *= 2
	}
	return bytes + len(i.blocks)*sliceBytes
}

// acquireImage makes the module's image, unless it is kept. That runs the program's
// start-up, and no context can interrupt it: mostSharedFuel keeps it short.
func (m *Module) acquireImage(code *code) (*imageEntry, error) {
	return m.sandbox.images.acquire(context.Background(), m, func() (*image, error) {
		parsed, err := meter.Parse(m.wasm.Bytes())
		if err != nil {
			return nil, err
		}
		made := imageOfData(m.minPages, parsed.Data)
		if !code.metered.Resettable || made.memoryBytes() > mostRestoredBytes {
			return made, nil
		}
		in, err := m.instanceOf(code, made, min(m.limits.MemoryMiB*pagesPerMiB, mostRestoredBytes/pageBytes))
		if err != nil {
			return nil, err
		}
		made.globals = in.copyGlobals()
		made = m.shareStartUp(in, parsed)
		if made.memoryBytes() >= leastOverlayBytes {
			made.base, _ = overlay.NewBase(made.blocks) // without one, restoring copies everything
		}
		in.image = made
		m.recycle(in)
		if m.imageLoads.Add(1) == loadsToKeep {
			m.sandbox.images.raiseBudget(made.sizeBytes())
		}
		return made, nil
	})
}

func (s *Sandbox) freeImage(i *image) {
	s.spares.drop(func(in *instance) bool { return in.image == i })
	if i.base != nil {
		i.base.Close()
	}
}

func imageOfData(pages int, data []meter.Segment) *image {
	blocks := make([][]byte, pages*pageBytes/blockBytes)
	for _, segment := range data {
		for address, rest := int(segment.Address), segment.Bytes; len(rest) > 0; {
			block := &blocks[address/blockBytes]
			if *block == nil {
				*block = make([]byte, blockBytes)
			}
			copied := copy((*block)[address%blockBytes:], rest)
			address, rest = address+copied, rest[copied:]
		}
	}
	return &image{blocks: blocks}
}

func (in *instance) capture() *image {
	captured := &image{globals: in.copyGlobals()}
	var zeros [blockBytes]byte
	for block := range slices.Chunk(in.memory.bytes, blockBytes) {
		if bytes.Equal(block, zeros[:]) {
			block = nil
		}
		captured.blocks = append(captured.blocks, bytes.Clone(block))
	}
	return captured
}

func (in *instance) copyGlobals() []uint64 {
	values := make([]uint64, len(in.globals))
	for i, global := range in.globals {
		values[i] = global.Get()
	}
	return values
}
