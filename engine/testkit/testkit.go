// Package testkit holds what tests in many packages need.
package testkit

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// startDir is where go test started this binary: its package's folder.
var startDir, _ = os.Getwd()

// Root returns the folder of the checkout, even after a test has changed folder.
func Root() string {
	dir := startDir
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// Check fails the test on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must is Check for a call that also returns a value: Must(os.ReadFile(path))(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		Check(t, err)
		return value
	}
}

// Need returns the path of a program that the test cannot do without.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program)
	}
	return path
}

// Missing skips the test for want of a tool, or fails it under CI=true.
func Missing(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI must run this test", tool)
	}
	t.Skipf("%s is not installed", tool)
}

// Thorough reports whether this is CI's full run. Any other must be quick.
func Thorough() bool { return os.Getenv("CI") == "true" && !testing.Short() }

// Count returns how many cases a test tries: many in a Thorough run, and else few.
func Count(few, many int) int {
	if Thorough() {
		return many
	}
	return few
}

// OnlyThorough skips a test that takes seconds of CPU time, except in a Thorough run.
func OnlyThorough(t testing.TB) {
	t.Helper()
	if !Thorough() {
		t.Skip("it is slow: set CI=true, without -short")
	}
}

// Folder returns a new folder that holds these files, by slash-separated path.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
