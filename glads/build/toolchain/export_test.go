package toolchain

import (
	"os"
	"runtime"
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

// WatchLimits keeps the limits as on the systems that cannot set them, for one test, which must not be parallel.
func WatchLimits(t *testing.T) {
	memory, files := watchesMemory, watchesFiles
	watchesMemory, watchesFiles = runtime.GOOS != "windows", true
	t.Cleanup(func() { watchesMemory, watchesFiles = memory, files })
}
