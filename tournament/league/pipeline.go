package league

import (
	"context"
	"errors"
	"sync"
)

// errEnough is how a receiver ends a pipeline early, with no error.
var errEnough = errors.New("enough")

// The window bounds memory, and lets other workers go on while one plays a long match.
const windowPerWorker, largestWindow = 512, 1 << 15

// job does one numbered piece of work, on the goroutine that made it.
type job[Result any] func(ctx context.Context, index int) (Result, error)

// inOrder runs jobs 0 to count-1 on several workers, and hands their results to
// receive one at a time and in order, so that nothing depends on the workers.
func inOrder[Result any](ctx context.Context, workers, count int, newJob func() job[Result], receive func(Result) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &pipeline[Result]{
		count: count, receive: receive, stop: stop,
		window: make([]finished[Result], min(workers*windowPerWorker, largestWindow)),
	}
	p.room.L = &p.mu

	var group sync.WaitGroup
	for range min(workers, count) {
		group.Go(func() { p.work(ctx, newJob()) })
	}
	group.Wait()
	if errors.Is(p.err, errEnough) {
		return nil
	}
	return p.err
}

// pipeline has no goroutine of its own, which would need a core: whichever
// worker fills the gap in the results passes them on.
type pipeline[Result any] struct {
	count   int
	receive func(Result) error
	stop    context.CancelFunc

	mu                sync.Mutex
	room              sync.Cond
	window            []finished[Result]
	started, received int
	err               error
}

type finished[Result any] struct {
	result Result
	err    error
	ready  bool
}

func (p *pipeline[Result]) work(ctx context.Context, do job[Result]) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.err == nil && p.started < p.count {
		if p.started-p.received == len(p.window) {
			p.room.Wait()
			continue
		}
		index := p.started
		p.started++
		p.mu.Unlock()
		done := finished[Result]{err: ctx.Err(), ready: true}
		if done.err == nil {
			done.result, done.err = do(ctx, index)
		}
		p.mu.Lock()
		p.window[index%len(p.window)] = done
		p.passOn()
	}
}

func (p *pipeline[Result]) passOn() {
	for p.err == nil {
		next := &p.window[p.received%len(p.window)]
		if !next.ready {
			return
		}
		if p.err = next.err; p.err == nil {
			p.err = p.receive(next.result)
		}
		*next = finished[Result]{}
		p.received++
		p.room.Broadcast()
	}
	p.stop()
}
