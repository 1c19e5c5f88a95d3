package toolchain

import (
	"os"
	"testing"
	"time"
)

// PretendToBe makes gladcode's own file another for one test, which must not be parallel.
func PretendToBe(t *testing.T, path string) {
	executable = func() (string, error) { return path, nil }
	t.Cleanup(func() { executable = os.Executable })
}

// LimitC tightens the C compiler's limits for one test, which must not be parallel.
func LimitC(t *testing.T, cpu time.Duration, memoryMiB int) {
	usual := cLimits
	cLimits = limits{cpu, memoryMiB}
	t.Cleanup(func() { cLimits = usual })
}
