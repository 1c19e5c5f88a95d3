package toolchain

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/text"
)

const maxOutputBytes = 1 << 20

// errRefused says that a compiler ran to its end and turned the source down.
var errRefused = compilerFailed.With()

// keptVariables is what compilers need to find their own parts. They get no
// other variable, so that none can change a build or leak into it.
var keptVariables = []string{
	"PATH", "HOME", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
	"SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PATHEXT",
	"GOROOT", "GOCACHE", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME", "ZIG_GLOBAL_CACHE_DIR", "ZIG_LIB_DIR",
}

// command is one run of a compiler.
type command struct {
	args   []string
	env    []string
	limits limits
}

// run runs a command in the job's folder, and returns the start of all it printed.
func (j *job) run(ctx context.Context, c command) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, wallFactor*c.limits.cpu)
	defer cancel()
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Dir = j.dir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains(keptVariables, strings.ToUpper(name))
	})
	cmd.Env = append(append(cmd.Env, "TMPDIR="+j.scratchDir, "TMP="+j.scratchDir, "TEMP="+j.scratchDir), c.env...)
	var output outputStart
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &output, &output, time.Second

	release, err := startLimited(cmd, c.limits)
	passedLimit := false
	if err == nil {
		passedLimit, err = waitWithin(ctx, cmd, c.limits, j.scratchDir)
		release()
	}
	var exit *exec.ExitError
	switch {
	case passedLimit:
		return "", c.limits.passed()
	case err == nil:
		return output.String(), nil
	case ctx.Err() != nil:
		return "", MachineError{unfinished.With(int(wallFactor * c.limits.cpu.Seconds()))}
	case !errors.As(err, &exit):
		return "", MachineError{cannotRun.With(c.args[0], err)}
	case exit.Exited() && !stopped().MatchString(output.String()):
		return output.String(), errRefused
	case exit.UserTime()+exit.SystemTime() > c.limits.cpu/2: // the system counts it only roughly
		return "", outOfCPU{c.limits}
	}
	return "", c.limits.passed()
}

// stopped matches the line by which a compiler reports that it, or a process of its own, crashed or passed a limit.
// No line that tells of a place in the source can match, whatever it quotes.
var stopped = text.Pattern(`(?m)^(LLVM ERROR: out of memory|Stack dump:|[\w.-]+: error: .*failed due to signal|(fatal error: )?runtime: out of memory|` +
	`memory allocation of|[\w./-]+: \S+: signal: (killed|CPU time limit))`)

// outputStart keeps the start of what is written to it.
type outputStart struct{ kept strings.Builder }

func (o *outputStart) Write(data []byte) (int, error) {
	o.kept.Write(data[:min(len(data), maxOutputBytes-o.kept.Len())])
	return len(data), nil
}

func (o *outputStart) String() string { return o.kept.String() }

// find returns a program's absolute path, which holds in a job's folder too.
func find(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}
