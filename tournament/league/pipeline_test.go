package league

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrderPastASlowJob(t *testing.T) {
	const workers, count = 2, 5000
	var started atomic.Int64
	windowFull := make(chan struct{})
	do := func(ctx context.Context, index int) (int, error) {
		if started.Add(1) == workers*windowPerWorker {
			close(windowFull)
		}
		if index == 0 {
			<-windowFull
		}
		return index, ctx.Err()
	}
	next := 0
	err := inOrder(t.Context(), workers, count, func() job[int] { return do }, func(index int) error {
		if ahead := int(started.Load()) - index; index != next || ahead > workers*windowPerWorker {
			t.Errorf("got %d with %d more started, want %d", index, ahead, next)
		}
		next++
		return nil
	})
	if err != nil || next != count {
		t.Errorf("received %d, with %v", next, err)
	}
}

func TestStoppingCancelsTheJobsInPlay(t *testing.T) {
	failure := errors.New("disk full")
	for stop, want := range map[error]error{errEnough: nil, failure: failure} {
		do := func(ctx context.Context, index int) (int, error) {
			if index > 10 {
				<-ctx.Done()
			}
			return index, ctx.Err()
		}
		last := 0
		err := inOrder(t.Context(), 4, 1000, func() job[int] { return do }, func(index int) error {
			if last = index; index == 10 {
				return stop
			}
			return nil
		})
		if !errors.Is(err, want) || last != 10 {
			t.Errorf("ended after %d with %v, want 10 and %v", last, err, want)
		}
	}
}
