package testkit

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// PythonFolder is where gladcode setup keeps Python's runtime. A test that changes
// the home folder passes it on as GLADCODE_PYTHON.
var PythonFolder = func() string {
	config, _ := os.UserConfigDir() // without one, no runtime is found
	libraries := cmp.Or(os.Getenv("GLADCODE_LIBRARIES"), filepath.Join(config, "gladcode"))
	return cmp.Or(os.Getenv("GLADCODE_PYTHON"), filepath.Join(libraries, "python"))
}()

// NeedCompiler is Need for whatever builds sources with this extension into
// WebAssembly. For any other extension it does nothing.
func NeedCompiler(t testing.TB, extension string) {
	t.Helper()
	switch extension {
	case ".c":
		// A clang alone, as macOS has, is not enough.
		needFile(t, "wasi-libc", Need(t, "clang"), "--target=wasm32-wasi", "-print-file-name=libc.a")
		Need(t, "wasm-ld")
	case ".go":
		Need(t, "go")
	case ".rs":
		needFile(t, "Rust's wasm32-unknown-unknown", Need(t, "rustc"), "--target=wasm32-unknown-unknown", "--print=target-libdir")
	case ".ts":
		Need(t, "asc")
	case ".py":
		if kept, _ := os.ReadDir(PythonFolder); len(kept) == 0 {
			Missing(t, "Python's runtime (go run ./cmd/gladcode setup python)")
		}
	}
}

// needFile needs the file whose path a command prints.
func needFile(t testing.TB, what, program string, args ...string) {
	t.Helper()
	path, _ := exec.Command(program, args...).Output() // a failure prints no path
	if _, err := os.Stat(strings.TrimSpace(string(path))); err != nil {
		Missing(t, what)
	}
}
