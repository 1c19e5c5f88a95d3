package workbench

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Priority says whether a person is waiting for a job.
type Priority int

// The priorities, the more urgent first.
const (
	Foreground Priority = iota
	Background
)

// overrunAfter is how long a job may keep others waiting.
const overrunAfter = time.Second

// overrunsPerWorker bounds the jobs that go on beside the workers, and so their memory.
const overrunsPerWorker = 3

// These keep background jobs few enough to leave the cores to fights. Owners whose
// last job overran have fewer places, so that some stay free for everyone else.
const (
	backgroundPerWorker     = 3
	slowBackgroundPerWorker = 2
)

// Queue shares a few workers fairly among many people. Whoever has used least
// time goes first, and each has at most one job of a priority running. A job that
// runs long gives up its worker and goes on beside the others, so that a slow
// program delays little but its own author.
type Queue struct {
	workers int

	mu      sync.Mutex
	waiting []*ticket
	running []*ticket
	owners  map[string]*account
}

// account is what the queue knows of one owner.
type account struct {
	// used is the time that their jobs have taken since the queue was last empty.
	used time.Duration
	// overran says whether their last job did.
	overran bool
}

type ticket struct {
	owner    *account
	priority Priority
	start    chan struct{}
	overrun  bool
}

// NewQueue returns a queue that runs this many jobs at once, overruns aside.
func NewQueue(workers int) *Queue {
	return &Queue{workers: max(workers, 1), owners: map[string]*account{}}
}

// Do waits for the owner's turn and runs job. It returns job's error, or the
// context's if that ends first.
func (q *Queue) Do(ctx context.Context, owner string, priority Priority, job func() error) error {
	t := &ticket{priority: priority, start: make(chan struct{})}
	q.change(func() {
		if q.owners[owner] == nil {
			q.owners[owner] = new(account)
		}
		t.owner, q.waiting = q.owners[owner], append(q.waiting, t)
	})
	select {
	case <-t.start:
	case <-ctx.Done():
		q.change(func() { q.remove(t) })
		return ctx.Err()
	}

	started := time.Now()
	timer := time.AfterFunc(overrunAfter, func() { q.change(func() { t.overrun = true }) })
	defer q.change(func() {
		timer.Stop()
		t.owner.used += time.Since(started)
		t.owner.overran = t.overrun
		q.remove(t)
	})
	return job()
}

func (q *Queue) remove(t *ticket) {
	same := func(other *ticket) bool { return other == t }
	q.waiting, q.running = slices.DeleteFunc(q.waiting, same), slices.DeleteFunc(q.running, same)
	if len(q.waiting)+len(q.running) == 0 {
		for _, owner := range q.owners {
			owner.used = 0
		}
	}
}

// change edits the queue, and then starts every job that may start.
func (q *Queue) change(edit func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	edit()
	for next := q.next(); next != nil; next = q.next() {
		q.waiting = slices.DeleteFunc(q.waiting, func(t *ticket) bool { return t == next })
		q.running = append(q.running, next)
		close(next.start)
	}
}

// next returns the job to start now, or nil. A large class has thousands waiting, so it looks at them only if a worker is free.
func (q *Queue) next() (next *ticket) {
	for _, priority := range []Priority{Foreground, Background} {
		busy, background := q.load(priority)
		if next != nil || busy >= q.workers {
			break
		}
		for _, t := range q.waiting {
			if t.priority == priority && (next == nil || t.owner.used < next.owner.used) && q.hasPlace(t, background) {
				next = t
			}
		}
	}
	return next
}

// load counts the workers that are taken, and the background jobs. Less urgent jobs are left out, so one can start beside them.
func (q *Queue) load(priority Priority) (busy, background int) {
	overruns := 0
	for _, t := range q.running {
		if t.priority > priority {
			continue
		}
		if t.priority == Background {
			background++
		}
		if t.overrun && overruns < q.workers*overrunsPerWorker {
			overruns++
		} else {
			busy++
		}
	}
	return busy, background
}

// hasPlace reports whether a job's owner may start it, with so many background jobs running.
func (q *Queue) hasPlace(t *ticket, background int) bool {
	mostBackground := q.workers * backgroundPerWorker
	if t.owner.overran {
		mostBackground = q.workers * slowBackgroundPerWorker
	}
	isRunning := slices.ContainsFunc(q.running, func(other *ticket) bool { return other.priority == t.priority && other.owner == t.owner })
	return !isRunning && background < mostBackground
}
