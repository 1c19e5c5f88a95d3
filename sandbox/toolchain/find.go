package toolchain

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// findCC returns the path of the named C compiler, or else of the first that is
// likely to work.
func findCC(named string) (string, error) {
	if named != "" {
		path, err := find(strings.TrimSuffix(named, " cc"))
		if err != nil {
			return "", fmt.Errorf("the C compiler %q is not there: give --cc the name or path of a clang or a zig", named)
		}
		return path, nil
	}
	const newest, oldest = 30, 14
	clangs := []string{"clang"}
	for version := newest; version >= oldest; version-- {
		clangs = append(clangs, fmt.Sprint("clang-", version))
	}
	// A clang may lack its wasm linker, as Apple's does; zig is always whole.
	var unlinked string
	for _, name := range clangs {
		if clang, err := find(name); err == nil && hasWasmLinker(clang) {
			return clang, nil
		} else if err == nil && unlinked == "" {
			unlinked = clang
		}
	}
	if zig, err := find("zig"); err == nil {
		return zig, nil
	} else if unlinked != "" {
		return "", fmt.Errorf("%s has no linker for WebAssembly: %s", unlinked, installC())
	}
	return "", fmt.Errorf("no C compiler was found: %s", installC())
}

func hasWasmLinker(clang string) bool {
	target, _ := filepath.EvalSymlinks(clang) // it was just found
	_, beside := find(filepath.Join(filepath.Dir(target), "wasm-ld"))
	_, onPath := find("wasm-ld")
	return beside == nil || onPath == nil
}

// find returns a program's absolute path, which holds in a job's folder too.
func find(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func isZig(compiler string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(compiler)), "zig")
}

// installC says how to get a C compiler on this system.
func installC() string {
	switch runtime.GOOS {
	case "windows":
		return "install zig with `winget install zig.zig`, and open a new terminal"
	case "darwin":
		return "install zig with `brew install zig`"
	}
	return "on Debian or Ubuntu run `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; " +
		"elsewhere install zig, from your packages or ziglang.org"
}
