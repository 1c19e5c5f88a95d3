//go:build unix

package toolchain

import (
	"fmt"
	"os/exec"
	"syscall"
)

// startLimited starts a command in a process group of its own, under resource limits that its
// children inherit. Go cannot set those for a child alone, so a shell sets them and then
// becomes the command. A limit that is refused is lower already.
func startLimited(cmd *exec.Cmd, l limits) (release func(), err error) {
	const blockBytes = 512
	settings := fmt.Sprintf("ulimit -c 0; ulimit -t %.0f;", l.cpu.Seconds())
	if !watchesMemory {
		settings += fmt.Sprintf("ulimit -d %d;", l.memoryMiB<<10)
	}
	if !watchesFiles {
		settings += fmt.Sprintf("ulimit -f %d;", maxFileMiB<<20/blockBytes)
	}
	script := "{ " + settings + ` } 2>/dev/null; exec "$@"`
	cmd.Args = append([]string{"sh", "-c", script, "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() {}, cmd.Start()
}
