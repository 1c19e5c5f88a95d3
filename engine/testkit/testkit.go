// Package testkit holds what tests in many packages need.
package testkit

import (
	"os"
	"os/exec"
	"testing"
)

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
