package engine

import (
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// A fused multiply-add rounds once where other CPUs round twice, so one is enough
// to make a record play differently elsewhere. See Vec for the mend.
func TestNothingCompilesToFusedMultiplyAdd(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles for other CPUs")
	}
	fused := regexp.MustCompile(`\(\S+\)\tV?FN?M(ADD|SUB)\w*`)
	multiply := regexp.MustCompile(`\t(FMULD|MULSD)\t`)
	for _, target := range [][]string{{"GOARCH=arm64"}, {"GOARCH=amd64", "GOAMD64=v3"}} {
		build := exec.Command(testkit.Need(t, "go"), "build", "-gcflags=./...=-S", "./games")
		build.Env = append(append(os.Environ(), "GOOS=linux", "CGO_ENABLED=0"), target...)
		assembly, err := build.CombinedOutput()
		if err != nil || !multiply.Match(assembly) {
			t.Fatalf("%v gave no assembly: %v\n%.2000s", target, err, assembly)
		}
		for _, instruction := range fused.FindAll(assembly, -1) {
			t.Errorf("%v: %s: wrap the product in float64()", target, instruction)
		}
	}
}
