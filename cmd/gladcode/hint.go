package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

// ownCommand starts a command that the user may paste. It is gladcode, unless that is not on their PATH.
func ownCommand() string { return ownCommandIn(".") }

// ownCommandIn is ownCommand for a user who has first moved to a folder.
func ownCommandIn(dir string) string {
	self, unknown := os.Executable()
	if _, missing := exec.LookPath("gladcode"); missing == nil || unknown != nil {
		return "gladcode"
	}
	switch there, _ := filepath.Abs(dir); {
	case strings.Contains(self, "go-build") && exists(filepath.Join(dir, "cmd", "gladcode")):
		return "go run ./cmd/gladcode"
	case filepath.Dir(self) == there:
		return shellWord("." + string(filepath.Separator) + filepath.Base(self))
	}
	return shellWord(self)
}

// resumeCommand is for pages, which others may see, so it does not say where gladcode lies.
func resumeCommand(record string) string { return "gladcode" + resumeArguments(record) }

// ownResumeCommand is for the terminal.
func ownResumeCommand(record string) string { return ownCommand() + resumeArguments(record) }

func resumeArguments(record string) string { return " run --resume " + shellWord(record) }

// shellWord quotes a path in a command that the user may paste.
func shellWord(path string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == os.PathSeparator || strings.ContainsRune("/.-_:", r)
	}
	switch {
	case strings.TrimFunc(path, plain) == "":
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
