package toolchain

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

var (
	unfinished = message.New("the compiler was still waiting to finish after {seconds} s: try again when the machine is less busy",
		"o compilador ainda não tinha terminado depois de {seconds} s: tente de novo quando a máquina estiver menos ocupada")
	tooSlowToCompile = message.New("the compiler did not finish with it in time, though it builds other programs",
		"o compilador não terminou a tempo com ele, embora compile outros programas")
	simplifyOrRestart = message.New("look for a huge array or a macro without end, or start gladcode again when the machine is less busy",
		"procure um vetor enorme ou uma macro sem fim, ou inicie o gladcode de novo quando a máquina estiver menos ocupada")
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
	if !usedAllCPU && !errors.Is(err, unfinished.With("any number of")) || ctx.Err() != nil {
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
