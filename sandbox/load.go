package sandbox

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// load returns a guest that has run nothing yet.
func (m *Module) load(ctx context.Context, start Start) (*Guest, error) {
	failure := func(err error) error { return &Fault{Cause: notLoaded.With(shorten(err.Error()))} }
	code, err := m.acquireCode(ctx, start.Locate)
	if err != nil {
		return nil, failure(err)
	}
	image, err := m.acquireImage(code.value)
	if err != nil {
		m.sandbox.codes.release(code)
		return nil, failure(err)
	}
	held := loaded{code, image}
	limitPages := min(m.limits.MemoryMiB*pagesPerMiB, m.limits.ArenaMemoryMiB*pagesPerMiB/max(start.Seats, 1))
	if pages := image.value.memoryBytes() / pageBytes; pages > limitPages {
		m.release(held)
		return nil, &Fault{Cause: message.Join[any](": ", needsMemory(pages, limitPages), lessMemory)}
	}
	in, err := m.instanceOf(code.value, image.value, limitPages)
	if err != nil {
		m.release(held)
		return nil, failure(err)
	}
	g := m.newGuest(ctx, in, start)
	g.held = held
	return g, nil
}

// loaded is a module's code and image, which stay in their caches until the guest releases them.
type loaded struct {
	code  *codeEntry
	image *imageEntry
}

func (m *Module) release(held loaded) {
	m.sandbox.images.release(held.image)
	m.sandbox.codes.release(held.code)
}
