package sandbox

import (
	"bytes"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
)

// notWasm says what a file is instead.
func notWasm(file []byte) error {
	native := func(system string) error {
		return diagnostic.New(isNative.With(system), buildSource)
	}
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return bytes.HasPrefix(file, []byte(p)) })
	}
	switch {
	case len(file) == 0:
		return diagnostic.New(isEmpty, copyAgain)
	case starts("\x7fELF"):
		return native("Linux")
	case starts("MZ"):
		return native("Windows")
	case starts("\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\xca\xfe\xba\xbe"):
		return native("macOS")
	case starts("PK\x03\x04", "\x1f\x8b"):
		return diagnostic.New(isArchive, unpackIt)
	case starts("(module", ";;"):
		return diagnostic.New(isWat, useWat2wasm)
	case !bytes.Contains(file, []byte{0}):
		return diagnostic.New(isText, addExtension)
	}
	return diagnostic.New(isNotWasm, buildSource)
}
