//go:build unix

package toolchain

import (
	"fmt"
	"os/exec"
	"syscall"
)

// runLimited runs a command under resource limits, which its children inherit.
// Go cannot set those for a child alone, so a shell sets them and then becomes
// the command. A limit that is refused is lower already, or, like memory on
// macOS, not to be had.
func runLimited(cmd *exec.Cmd, l limits) error {
	const blockBytes = 512
	script := fmt.Sprintf(`{ ulimit -c 0; ulimit -t %.0f; ulimit -d %d; ulimit -f %d; } 2>/dev/null; exec "$@"`,
		l.cpu.Seconds(), l.memoryMiB<<10, maxFileMiB<<20/blockBytes)
	cmd.Args = append([]string{"sh", "-c", script, "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd.Run()
}
