package toolchain

import (
	_ "embed"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

//go:embed assets/checking.h
var checkingHeader string

// checkingFlags go past the driver, which would ask for a library that WASI lacks. They turn
// off the optimiser, which may take the code after a bad index for code that never runs.
var checkingFlags = []string{
	"-Xclang", "-fsanitize=array-bounds", "-Xclang", "-fsanitize-recover=array-bounds", "-Xclang", "-disable-llvm-passes",
}

// indexReport matches what checking.h says: file, line, index, and the array's type.
var indexReport = text.Pattern(`^gladcode-check: (?:\./)*(\S+):(\d+): (-?\d+) '[^\[]*\[(\d*)`)

// Finding returns the mistake that a checking build reports, if an API call is such a report.
func (r Result) Finding(f *engine.Func, call *engine.Call) (d diagnostic.Diagnostic, ok bool) {
	report := indexReport().FindStringSubmatch(call.Text)
	if f.Name != "setName" || report == nil {
		return d, false
	}
	file, own := r.DebugFiles[report[1]]
	// The pattern admits only digits. An array whose length is a variable has none.
	line, _ := strconv.Atoi(report[2])
	index, _ := strconv.ParseInt(report[3], 10, 64)
	if length, err := strconv.Atoi(report[4]); err == nil {
		return advice.IndexOutside.At(file, line, 0, index, length, length-1), own
	}
	return advice.IndexOutsideVariable.At(file, line, 0, index), own
}
