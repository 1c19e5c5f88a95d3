package toolchain

import (
	"testing"
	"time"
)

// LimitC tightens the C compiler's limits for one test, which must not be parallel.
func LimitC(t *testing.T, cpu time.Duration, memoryMiB int) {
	usual := cLimits
	cLimits = limits{cpu, memoryMiB}
	t.Cleanup(func() { cLimits = usual })
}
