package engine

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// A fused multiply-add rounds once where other CPUs round twice, so one is enough
// to make a record play differently elsewhere. See Vec for the mend.
// The compiler fuses every form for arm64 that it does for amd64.
func TestNothingCompilesToFusedMultiplyAdd(t *testing.T) {
	testkit.OnlyThorough(t) // it compiles the standard library for another CPU
	build := exec.Command(testkit.Need(t, "go"), "build", "-gcflags=./...=-S", "./games")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	assembly, err := build.CombinedOutput()
	if err != nil || !bytes.Contains(assembly, []byte("\tFMULD\t")) {
		t.Fatalf("no assembly: %v\n%.2000s", err, assembly)
	}
	fused := regexp.MustCompile(`\tFN?M(ADD|SUB)[DS]\t`)
	for line := range bytes.Lines(assembly) {
		if bytes.Contains(line, []byte("\tF")) && fused.Match(line) {
			t.Errorf("wrap the product in float64(): %s", line)
		}
	}
}
