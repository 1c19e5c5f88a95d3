package toolchain

import (
	"context"

	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// buildPython needs no compiler and no folder. The files keep their names, which tracebacks show.
func (j *job) buildPython(ctx context.Context) (Result, error) {
	sources, problems := python.Sources(j.Main, j.files[j.main], moduleReader(j.Files))
	if err := problems.Err(); err != nil {
		return Result{}, err
	}
	j.main, j.files = j.Main, sources
	for path, source := range sources {
		j.originals[path] = original{path, source}
	}
	j.compilerIdentity = j.Main + "\n" + sdk.Python.SDK(j.API)
	j.startingPython.Do(func() { j.python.CodeCacheDir = j.CodeCacheDir })
	return cached(j, func() (Result, error) {
		module, diagnostics, err := j.python.Build(ctx, j.API, j.Main, sources)
		if err != nil {
			return Result{}, MachineError{err}
		}
		return Result{Module: module, Diagnostics: diagnostics}, diagnostics.Err()
	})
}
