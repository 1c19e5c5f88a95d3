package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestHintsRunWithoutGladcodeOnThePath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the hints are pasted into sh")
	}
	dir := filepath.Join(testkit.Must(filepath.EvalSymlinks(t.TempDir()))(t), "Área de Trabalho")
	binary := testkit.Must(os.ReadFile(testkit.Need(t, "gladcode")))(t)
	testkit.Check(t, os.Mkdir(dir, 0o777))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "gladcode"), binary, 0o777))
	paste := func(line string) string {
		shell := exec.Command("/bin/sh", "-c", line)
		shell.Dir, shell.Env, shell.Stderr = dir, []string{"PATH=" + t.TempDir(), "HOME=" + dir}, t.Output()
		return string(testkit.Must(shell.Output())(t))
	}
	_, next, _ := strings.Cut(paste("./gladcode init 'copa ç'"), "Next:\n")
	run, _, _ := strings.Cut(next, "play the tournament")
	_, export, _ := strings.Cut(paste(run), "Mail it: ")
	if got := paste("cd 'copa ç'; " + export); !strings.HasPrefix(got, "Wrote cup.html") {
		t.Errorf("%s printed %q", export, got)
	}
	if got := paste("./gladcode new mine.py"); !strings.Contains(got, "then: ./gladcode fight mine.py") {
		t.Errorf("new printed %q", got)
	}
}
