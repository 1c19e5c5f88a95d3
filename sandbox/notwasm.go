package sandbox

import (
	"bytes"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
)

// notWasm says what a file is instead.
func notWasm(file []byte) error {
	const build = "compile its source with gladcode build"
	native := func(system string) error {
		return diagnostic.New("the file is a native executable for "+system+", not WebAssembly", build)
	}
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return bytes.HasPrefix(file, []byte(p)) })
	}
	switch {
	case len(file) == 0:
		return diagnostic.New("the file is empty", "build or copy it again")
	case starts("\x7fELF"):
		return native("Linux")
	case starts("MZ"):
		return native("Windows")
	case starts("\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\xca\xfe\xba\xbe"):
		return native("macOS")
	case starts("PK\x03\x04", "\x1f\x8b"):
		return diagnostic.New("the file is a compressed archive, not WebAssembly", "unpack it")
	case starts("(module", ";;"):
		return diagnostic.New("the file is WebAssembly's text format", "turn it into a module with wat2wasm")
	case !bytes.Contains(file, []byte{0}):
		return diagnostic.New("the file is text, not WebAssembly", "if it is source code, give it its language's extension")
	}
	return diagnostic.New("the file is not WebAssembly", build)
}
