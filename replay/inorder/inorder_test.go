package inorder

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrderPastASlowJob(t *testing.T) {
	const workers, window, count = 2, 1024, 5000
	var started atomic.Int64
	windowFull := make(chan struct{})
	do := func(ctx context.Context, _, index int) (int, error) {
		if started.Add(1) == window {
			close(windowFull)
		}
		if index == 0 {
			<-windowFull
		}
		return index, ctx.Err()
	}
	next := 0
	err := Run(t.Context(), Pool{workers, window}, count, do, func(index int) error {
		if ahead := int(started.Load()) - index; index != next || ahead > window {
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
	for stop, want := range map[error]error{ErrEnough: nil, failure: failure} {
		do := func(ctx context.Context, _, index int) (int, error) {
			if index > 10 {
				<-ctx.Done()
			}
			return index, ctx.Err()
		}
		last := 0
		err := Run(t.Context(), Pool{4, 100}, 1000, do, func(index int) error {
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

func TestJobsGoOnWhileAResultIsReceived(t *testing.T) {
	const count = 10
	receiving, lastStarted := make(chan struct{}), make(chan struct{})
	do := func(_ context.Context, _, index int) (int, error) {
		if index > 0 {
			<-receiving
		}
		if index == count-1 {
			close(lastStarted)
		}
		return index, nil
	}
	var got []int
	err := Run(t.Context(), Pool{2, count}, count, do, func(index int) error {
		if index == 0 {
			close(receiving)
			<-lastStarted
		}
		got = append(got, index)
		return nil
	})
	if err != nil || len(got) != count || !slices.IsSorted(got) {
		t.Errorf("received %v, with %v", got, err)
	}
}
