package toolchain

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

// limits bounds one run of a compiler.
type limits struct {
	// cpu is for each of its processes. All together may take wallFactor times as
	// long by the clock, so that a busy machine fails no honest program.
	cpu       time.Duration
	memoryMiB int
}

const (
	wallFactor = 6
	// maxFileMiB bounds each file that a compiler writes.
	maxFileMiB = 64
	// watchEvery is longer than most runs of a compiler, so most end before their memory is first measured.
	watchEvery = 200 * time.Millisecond
)

// A limit that this system cannot set is kept by watching the compiler. Tests change these.
var (
	watchesMemory = runtime.GOOS == "darwin"
	watchesFiles  = runtime.GOOS == "windows"
)

// waitWithin waits for a started command, and stops it if it passes a limit that is watched.
func waitWithin(ctx context.Context, cmd *exec.Cmd, l limits, scratchDir string) (passed bool, err error) {
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			return watchesFiles && largestFileBytes(scratchDir) > maxFileMiB<<20, err
		case <-ticker.C:
			if watchesFiles && largestFileBytes(scratchDir) > maxFileMiB<<20 || watchesMemory && largestProcessKiB(ctx, cmd.Process.Pid) > l.memoryMiB<<10 {
				_ = cmd.Cancel() // it may have just ended
				return true, <-ended
			}
		}
	}
}

// largestFileBytes passes over the files that a compiler removes meanwhile.
func largestFileBytes(dir string) (largest int64) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		// On Windows, a listing has the size that a file had when it was last closed.
		if info, err := os.Lstat(path); err == nil {
			largest = max(largest, info.Size())
		}
		return nil
	})
	return largest
}

// largestProcessKiB returns the most memory that a process of a group has in use.
func largestProcessKiB(ctx context.Context, group int) (largest int) {
	list, _ := exec.CommandContext(ctx, "/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // the next look may work
	for line := range strings.Lines(string(list)) {
		if columns := strings.Fields(line); len(columns) == 2 && columns[0] == strconv.Itoa(group) {
			size, _ := strconv.Atoi(columns[1])
			largest = max(largest, size)
		}
	}
	return largest
}

func (l limits) passed() error {
	return advice.OverLimit.Say(int(l.cpu.Seconds()), l.memoryMiB, maxFileMiB)
}
