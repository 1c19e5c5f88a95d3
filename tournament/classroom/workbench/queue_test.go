package workbench

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// starts runs jobs on a pretended clock, and keeps when each began.
type starts struct {
	queue *Queue
	began time.Time
	mu    sync.Mutex
	at    map[string][]time.Duration
	done  sync.WaitGroup
}

func newStarts(workers int) *starts {
	return &starts{queue: NewQueue(workers), began: time.Now(), at: map[string][]time.Duration{}}
}

func (s *starts) add(owner string, priority Priority, takes time.Duration) {
	s.done.Go(func() {
		_ = s.queue.Do(context.Background(), owner, priority, func() error {
			s.mu.Lock()
			s.at[owner] = append(s.at[owner], time.Since(s.began))
			s.mu.Unlock()
			time.Sleep(takes)
			return nil
		})
	})
	synctest.Wait()
}

func (s *starts) expect(t *testing.T, owner string, want ...time.Duration) {
	t.Helper()
	s.done.Wait()
	if got := s.at[owner]; !slices.Equal(got, want) {
		t.Errorf("%s started at %v, want %v", owner, got, want)
	}
}

const tenth = 100 * time.Millisecond

func TestManyJobsOfOneOwnerDoNotHoldUpAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(1)
		for range 3 {
			s.add("eager", Foreground, tenth)
		}
		s.add("patient", Foreground, tenth)
		s.expect(t, "patient", tenth)
		s.expect(t, "eager", 0, 2*tenth, 3*tenth)
	})
}

func TestSlowJobsGiveUpTheirWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(2)
		s.add("bomb", Foreground, time.Minute)
		s.add("spinner", Foreground, time.Minute)
		s.add("bomb", Foreground, tenth)
		s.add("patient", Foreground, tenth)
		s.expect(t, "patient", overrunAfter)
		s.expect(t, "bomb", 0, time.Minute)
	})
}

func TestSlowLaddersLeaveRoomForFights(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(1)
		for _, owner := range []string{"a", "b", "c", "d", "e", "f"} {
			s.add(owner, Background, time.Minute)
		}
		time.Sleep(20 * time.Second)
		s.add("fighter", Foreground, tenth)
		s.expect(t, "fighter", 20*time.Second)
	})
}

func TestSlowProgramsLeaveRoomForOtherLadders(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, slow := newStarts(1), []string{"a", "b", "c", "d"}
		for _, owner := range slow {
			s.add(owner, Foreground, 2*overrunAfter)
		}
		time.Sleep(10 * time.Second)
		for _, owner := range slow {
			s.add(owner, Background, time.Minute)
		}
		time.Sleep(10 * time.Second)
		s.add("quick", Background, tenth)
		s.expect(t, "quick", 20*time.Second)
	})
}

func TestFightsGoBeforeLadders(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(1)
		s.add("first", Foreground, tenth)
		s.add("climber", Background, tenth)
		s.add("fighter", Foreground, tenth)
		s.expect(t, "fighter", tenth)
		s.expect(t, "climber", 2*tenth)
	})
}

func TestAFightNeverWaitsForALadder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(1)
		s.add("climber", Background, 5*tenth)
		s.add("fighter", Foreground, tenth)
		s.expect(t, "fighter", 0)
	})
}

func TestAJobEndsAfterAMinuteOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bench, began := &Bench{Queue: NewQueue(1)}, time.Now()
		var jobs sync.WaitGroup
		for range 2 {
			jobs.Go(func() {
				err := bench.do(t.Context(), "spinner", Foreground, func(ctx context.Context) error {
					<-ctx.Done()
					return ctx.Err()
				})
				if !errors.Is(err, errTooSlow) {
					t.Errorf("got %v", err)
				}
			})
		}
		if jobs.Wait(); time.Since(began) != 2*time.Minute {
			t.Errorf("two jobs in a row took %v", time.Since(began))
		}
	})
}

func TestAJobThatIsGivenUpNeverRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStarts(1)
		s.add("first", Foreground, 5*tenth)
		ctx, cancel := context.WithTimeout(t.Context(), tenth)
		defer cancel()
		err := s.queue.Do(ctx, "leaver", Foreground, func() error { return errors.New("it ran") })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		s.add("next", Foreground, tenth)
		s.expect(t, "next", 5*tenth)
	})
}
