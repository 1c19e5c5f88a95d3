package toolchain

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
)

// outOfCPU says that a compiler used all its CPU time, as it would again on an idle machine.
type outOfCPU struct{ limits }

func (e outOfCPU) Error() string { return e.passed().Error() }
func (e outOfCPU) Unwrap() error { return e.passed() }

// slowSources lets only one compiler at a time work on the same files, and remembers those that took too long, so that they are not tried again.
type slowSources struct {
	// compiling has a channel for each key that is being compiled, closed when that ends.
	compiling sync.Map
	// refusals has the error of each key that was too slow.
	refusals sync.Map
}

// unlessSlow calls compile, unless the same files are known to be too slow for it. Running out of CPU time
// is kept on disk. Running out of time by the clock may be a busy machine's doing, so only this Builder keeps that.
func (j *job) unlessSlow(ctx context.Context, compile func() (Result, error)) (Result, error) {
	key, done := j.cacheKey(), make(chan struct{})
	for {
		other, busy := j.slow.compiling.LoadOrStore(key, done)
		if !busy {
			break
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return Result{}, ctx.Err()
		}
	}
	defer close(done)
	defer j.slow.compiling.Delete(key)

	if refusal, known := j.slow.refusals.Load(key); known {
		return Result{}, refusal.(error)
	}
	onDisk := sha256.Sum256(fmt.Append(nil, "too slow", key))
	var passed outOfCPU
	if entry, known := j.diskCache().Get(onDisk); known {
		if _, err := fmt.Sscan(string(entry), &passed.cpu, &passed.memoryMiB); err == nil {
			return Result{}, diagnostic.Of("", passed)
		}
	}

	result, err := compile()
	usedAllCPU := errors.As(err, &passed)
	ranOutOfTime := errors.Is(err, unfinished.With(0)) // errors.Is compares only the keys
	if !usedAllCPU && !ranOutOfTime || ctx.Err() != nil {
		return result, err
	}
	if !usedAllCPU {
		err = diagnostic.New(tooSlowToCompile, simplifyOrRestart)
	}
	if err = j.blame(ctx, err); IsMachineError(err) {
		return Result{}, err
	}
	err = diagnostic.Of("", err)
	j.slow.refusals.Store(key, err)
	if usedAllCPU {
		j.diskCache().Put(onDisk, fmt.Append(nil, int64(passed.cpu), passed.memoryMiB))
	}
	return Result{}, err
}
