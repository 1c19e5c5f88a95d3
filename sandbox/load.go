package sandbox

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// load gives a guest its code, its image and an instance. Close gives them back, after a failure too.
func (g *Guest) load(ctx context.Context, start Start) (err error) {
	m := g.module
	failure := func(err error) error { return &Fault{Cause: notLoaded.With(shorten(err.Error()))} }
	if g.heldCode, err = m.acquireCode(ctx, start.Locate); err != nil {
		return failure(err)
	}
	if g.heldImage, err = m.acquireImage(g.heldCode.value); err != nil {
		return failure(err)
	}
	limitPages := min(m.limits.MemoryMiB*pagesPerMiB, m.limits.ArenaMemoryMiB*pagesPerMiB/max(start.Seats, 1))
	if pages := g.heldImage.value.memoryBytes() / pageBytes; pages > limitPages {
		return &Fault{Cause: message.Join[any](": ", needsMemory(pages, limitPages), lessMemory)}
	}
	if g.instance, err = m.instanceOf(g.heldCode.value, g.heldImage.value, limitPages); err != nil {
		return failure(err)
	}
	return nil
}
