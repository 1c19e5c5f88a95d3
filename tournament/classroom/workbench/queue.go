package workbench

import (
	"cmp"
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
	// used is the time that each owner's jobs have taken since the queue was last empty.
	used map[string]time.Duration
	// overran says whether each owner's last job did.
	overran map[string]bool
}

type ticket struct {
	owner    string
	priority Priority
	start    chan struct{}
	overrun  bool
}

// NewQueue returns a queue that runs this many jobs at once, overruns aside.
func NewQueue(workers int) *Queue {
	return &Queue{workers: max(workers, 1), used: map[string]time.Duration{}, overran: map[string]bool{}}
}

// Do waits for the owner's turn and runs job. It returns job's error, or the
// context's if that ends first.
func (q *Queue) Do(ctx context.Context, owner string, priority Priority, job func() error) error {
	t := &ticket{owner: owner, priority: priority, start: make(chan struct{})}
	q.change(func() { q.waiting = append(q.waiting, t) })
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
		q.used[owner] += time.Since(started)
		q.overran[owner] = t.overrun
		q.remove(t)
	})
	return job()
}

func (q *Queue) remove(t *ticket) {
	same := func(other *ticket) bool { return other == t }
	q.waiting, q.running = slices.DeleteFunc(q.waiting, same), slices.DeleteFunc(q.running, same)
	if len(q.waiting)+len(q.running) == 0 {
		clear(q.used)
	}
}

// change edits the queue, and then starts every job that may start.
func (q *Queue) change(edit func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	edit()
	for {
		ready := slices.DeleteFunc(slices.Clone(q.waiting), q.mustWait)
		if len(ready) == 0 {
			return
		}
		next := slices.MinFunc(ready, func(a, b *ticket) int {
			return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(q.used[a.owner], q.used[b.owner]))
		})
		q.waiting = slices.DeleteFunc(q.waiting, func(t *ticket) bool { return t == next })
		q.running = append(q.running, next)
		close(next.start)
	}
}

// mustWait lets a job start beside less urgent ones, as if their workers were free.
func (q *Queue) mustWait(t *ticket) bool {
	var busy, overruns, background int
	for _, other := range q.running {
		if other.priority == t.priority && other.owner == t.owner {
			return true
		}
		if other.priority > t.priority {
			continue
		}
		if other.priority == Background {
			background++
		}
		if other.overrun && overruns < q.workers*overrunsPerWorker {
			overruns++
		} else {
			busy++
		}
	}
	mostBackground := q.workers * backgroundPerWorker
	if q.overran[t.owner] {
		mostBackground = q.workers * slowBackgroundPerWorker
	}
	return busy >= q.workers || background >= mostBackground
}
