package sandbox

import (
	"bytes"
	"cmp"
	"runtime"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/overlay"
)

const (
	// mostImageBytes is the largest memory worth restoring rather than making anew.
	mostImageBytes = 16 << 20
	// leastOverlayBytes is the size from which copying all costs more than asking what changed.
	leastOverlayBytes = 512 << 10
)

// image is the state in which every life of a module begins.
type image struct {
	// blocks has the memory's content, with nil for a block of zeros.
	blocks [][]byte
	// base has the same, if the memory is large and the system can tell what was written.
	base    *overlay.Base
	globals []uint64

	// started says that start-up has been run already, for startFuel. Each life
	// then has its own random bytes put into the generator.
	started   bool
	startFuel int64
	generator goGenerator
}

const blockBytes = overlay.PageBytes

// makeImage returns nil for a module whose instances cannot be used again.
func (m *Module) makeImage() *image {
	if !m.metered.Resettable || m.minPages*pageBytes > mostImageBytes {
		return nil
	}
	in, err := m.newInstance()
	if err != nil {
		return nil // Start meets the same error, and reports it.
	}
	made := in.capture()
	if m.metered.Watched != "" {
		made = cmp.Or(m.rehearse(in), made)
	}
	if len(made.blocks)*blockBytes >= leastOverlayBytes {
		if made.base, err = overlay.NewBase(made.blocks); err == nil {
			runtime.AddCleanup(made, (*overlay.Base).Close, made.base)
		}
	}
	m.recycle(in, made)
	return made
}

// rehearse runs start-up once for all lives, if that comes to the same. Go's takes
// longer than a whole match.
//
// It must do nothing that depends on the life or shows in it, but for reading the
// monotonic clock, which then seems to jump ahead, and seeding a generator that
// only the runtime has drawn from.
func (m *Module) rehearse(in *instance) *image {
	g := m.newGuest(in, Start{}, min(m.limits.MemoryMiB*pagesPerMiB, mostImageBytes/pageBytes))
	g.world.rehearsal = &rehearsal{}
	if g.startUp() != nil || g.fuel < 0 || in.wasm.ExportedGlobal(m.metered.Watched).Get() != 0 {
		return nil
	}
	generator, found := findGoGenerator(in.memory.bytes, g.world.rehearsal.seed)
	if !found {
		return nil
	}
	started := in.capture()
	started.started, started.startFuel, started.generator = true, int64(m.limits.SetupFuel)-g.fuel, generator
	return started
}

// rehearsal is a start-up that belongs to no life.
type rehearsal struct {
	// seed is the one lot of random bytes that it was given.
	seed []byte
}

// involveLife ends a rehearsal, at something that it cannot stand in for.
func (w *world) involveLife() {
	if w.rehearsal != nil {
		trap("cannot be rehearsed")
	}
}

func (in *instance) capture() *image {
	captured := &image{}
	var zeros [blockBytes]byte
	for block := range slices.Chunk(in.memory.bytes, blockBytes) {
		if bytes.Equal(block, zeros[:]) {
			block = nil
		}
		captured.blocks = append(captured.blocks, bytes.Clone(block))
	}
	for _, global := range in.globals {
		captured.globals = append(captured.globals, global.Get())
	}
	return captured
}

// restore puts the instance in an image's state, and returns how much memory it then holds.
func (in *instance) restore(from *image) (heldBytes int) {
	if heldBytes = in.memory.restore(from); in.memory.moved {
		// wazero cannot shrink or move a memory, but takes whatever its allocator returns.
		in.wasm.Memory().Grow(1)
	}
	for i, global := range in.globals {
		global.Set(from.globals[i])
	}
	in.ahead.Set(0)
	return heldBytes
}
