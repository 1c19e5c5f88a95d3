package class

import (
	"context"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// closer knows how far each closing that is due has come, by its folder.
type closer struct {
	mu   sync.Mutex
	jobs map[string]closingJob
}

type closingJob struct {
	Marked int `json:"marked"`
	Of     int `json:"of"`
	// Problem says why the last try failed, as for want of a compiler. It is tried again.
	Problem message.Message `json:"problem,omitzero"`

	running bool
	ended   time.Time
}

func (c *closer) job(dir string) closingJob {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.jobs[dir]
}

func (c *closer) update(dir string, change func(*closingJob)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	job := c.jobs[dir]
	change(&job)
	c.jobs[dir] = job
}

// keepClosing ends hand-ins as their deadlines pass, and makes each closing that is due, until the class ends.
func (c *Class) keepClosing(ctx context.Context) {
	for tick := time.Tick(time.Second / 4); ; {
		for _, a := range c.store.allAssignments() {
			if a.isOpen() {
				_, _ = c.benchOf(a) // which announces it, though no page has asked; the teacher's tells of an error
			} else if len(a.Endings) == 0 {
				c.attempt(a.closingDir(0), func() error { return c.closeAtDeadline(ctx, a.id) })
			}
			for index, e := range a.Endings {
				if !e.Kept {
					c.attempt(a.closingDir(index), func() error { return c.keep(ctx, a.id, index) })
				}
			}
		}
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

// attempt starts on a closing, unless it is under way or has just failed.
func (c *Class) attempt(dir string, work func() error) {
	if job := c.closer.job(dir); job.running || time.Since(job.ended) < retryAfter {
		return
	}
	c.closer.update(dir, func(job *closingJob) { job.running = true })
	c.working.Go(func() {
		err := work()
		c.closer.update(dir, func(job *closingJob) {
			if *job = (closingJob{ended: time.Now()}); err != nil {
				job.Problem = message.Of(err)
			}
		})
	})
}

func (c *Class) closeAtDeadline(ctx context.Context, id string) error {
	if err := c.store.endHandIns(id); err != nil {
		return err
	}
	return c.keep(ctx, id, 0)
}

// keep makes the closing of one of an assignment's endings. A late hand-in meets the rivals and rules of the first closing.
func (c *Class) keep(ctx context.Context, id string, index int) error {
	a, err := c.store.assignment(id)
	if err != nil || a.Endings[index].Kept {
		return err
	}
	dir, e := a.closingDir(index), a.Endings[index]
	if kept, err := closing.Read(dir); err == nil { // the last try failed only at its last step
		return c.store.setKept(id, index, kept)
	}
	bench, err := c.benchOf(a)
	if err != nil {
		return err
	}
	order, err := c.store.orderOf(a, e)
	if err != nil {
		return err
	}
	order.Heading = c.headingOf(a)
	order.Closed, order.Late = e.At, a.isLate(e)
	order.Ladder, order.Runner, order.TurnOf = bench.Ladder, bench.Runner, bench.InBackground
	order.Progress = func(done, total int) {
		c.closer.update(dir, func(job *closingJob) { job.Marked, job.Of = done, total })
	}
	kept, err := closing.Keep(ctx, dir, order)
	if err != nil {
		return err
	}
	return c.store.setKept(id, index, kept)
}
