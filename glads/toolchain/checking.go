package toolchain

import (
	_ "embed"
	"regexp"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/toolchain/advice"
)

//go:embed assets/checking.h
var checkingHeader string

// checkingFlags go past the driver, which would ask for a library that WASI lacks.
var checkingFlags = []string{"-Xclang", "-fsanitize=array-bounds", "-Xclang", "-fsanitize-recover=array-bounds"}

// indexReport matches what checking.h prints: file, line, column, index, and the array's type.
var indexReport = regexp.MustCompile(`(?m)^gladcode-check: (?:\./)*(\S+):(\d+):\d+: (-?\d+) '[^\[\n]*\[(\d*)`)

// Findings returns the mistakes that a checking build has reported on its console.
func (r Result) Findings(console []byte) (found diagnostic.List) {
	for _, report := range indexReport.FindAllSubmatch(console, maxDiagnostics) {
		file, own := r.DebugFiles[string(report[1])]
		if !own {
			continue
		}
		// The pattern admits only digits. An array whose length is a variable has none.
		line, _ := strconv.Atoi(string(report[2]))
		index, _ := strconv.ParseInt(string(report[3]), 10, 64)
		if length, err := strconv.Atoi(string(report[4])); err == nil {
			found = append(found, advice.IndexOutside.At(file, line, 0, index, length, length-1))
		} else {
			found = append(found, advice.IndexOutsideVariable.At(file, line, 0, index))
		}
	}
	return found
}
