package toolchain

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// strip drops every custom section but the names, by which a forfeit tells
// where it happened. The rest hold debugging data, paths and tool versions.
func strip(wasm []byte) ([]byte, error) {
	const preamble, customSection = "\x00asm\x01\x00\x00\x00", 0
	broken := errors.New("the compiler's output is not a WebAssembly module")
	rest, ok := bytes.CutPrefix(wasm, []byte(preamble))
	if !ok {
		return nil, broken
	}
	kept := slices.Grow([]byte(preamble), len(rest))
	for len(rest) > 0 {
		size, sizeBytes := binary.Uvarint(rest[1:])
		if sizeBytes <= 0 || size > uint64(len(rest)-1-sizeBytes) {
			return nil, broken
		}
		section := rest[:1+sizeBytes+int(size)]
		if section[0] != customSection || bytes.HasPrefix(section[1+sizeBytes:], []byte("\x04name")) {
			kept = append(kept, section...)
		}
		rest = rest[len(section):]
	}
	return kept, nil
}
