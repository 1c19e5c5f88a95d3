// Package inorder does numbered jobs on several cores and hands on their results
// in order, so that nothing depends on how many cores there are.
package inorder

import (
	"context"
	"errors"
	"sync"
)

// ErrEnough is how a receiver ends a Run early, with no error.
var ErrEnough = errors.New("enough")

// Pool is the size of a Run. Both numbers are at least 1.
type Pool struct {
	Workers int
	// Window is the most jobs that are started and not yet received. It bounds
	// memory, and lets other workers go on while one has a long job.
	Window int
}

// Job does the work with an index. Jobs with the same worker, which counts from
// 0, never run at once.
type Job[Result any] func(ctx context.Context, worker, index int) (Result, error)

// Run does jobs 0 to count-1, and gives receive their results one at a time. The
// first error in that order cancels the later jobs, and Run waits for them.
func Run[Result any](ctx context.Context, pool Pool, count int, do Job[Result], receive func(Result) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &pipeline[Result]{count: count, do: do, receive: receive, stop: stop, window: make([]finished[Result], pool.Window)}
	p.room.L = &p.mu

	var group sync.WaitGroup
	for worker := range min(pool.Workers, count) {
		group.Go(func() { p.work(ctx, worker) })
	}
	group.Wait()
	if errors.Is(p.err, ErrEnough) {
		return nil
	}
	return p.err
}

// pipeline has no goroutine for receiving, which would compete with the workers for a core.
// The worker that finishes the earliest outstanding job passes on all results that are ready.
type pipeline[Result any] struct {
	count   int
	do      Job[Result]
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

func (p *pipeline[Result]) work(ctx context.Context, worker int) {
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
			done.result, done.err = p.do(ctx, worker, index)
		}
		p.mu.Lock()
		p.window[index%len(p.window)] = done
		p.passOn()
	}
}

// passOn gives the ready results to receive, in order. It lets go of the lock during each call, which may
// wait for a disk. The result's slot in the window is empty meanwhile, so no other worker calls receive.
func (p *pipeline[Result]) passOn() {
	for p.err == nil {
		place := &p.window[p.received%len(p.window)]
		next := *place
		if !next.ready {
			return
		}
		*place = finished[Result]{}
		if next.err == nil {
			p.mu.Unlock()
			next.err = p.receive(next.result)
			p.mu.Lock()
		}
		p.err = next.err
		p.received++
		p.room.Broadcast()
	}
	p.stop()
}
