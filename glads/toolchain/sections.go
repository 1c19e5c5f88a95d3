package toolchain

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// keepOnlyNames keeps the section by which a forfeit tells where it happened. The
// rest hold debugging data, paths and tool versions.
func keepOnlyNames(name string, _ []byte) bool { return name == "name" }

// editCustomSections copies a module with the custom sections that keep is true of.
// It may change their content in place.
func editCustomSections(wasm []byte, keep func(name string, content []byte) bool) ([]byte, error) {
	const preamble, customSection = "\x00asm\x01\x00\x00\x00", 0
	broken := errors.New("the compiler's output is not a WebAssembly module")
	rest, ok := bytes.CutPrefix(wasm, []byte(preamble))
	if !ok {
		return nil, broken
	}
	kept := slices.Grow([]byte(preamble), len(rest))
	for len(rest) > 0 {
		payload, after, ok := cutSized(rest[1:])
		if !ok {
			return nil, broken
		}
		if name, content, _ := cutSized(payload); rest[0] != customSection || keep(string(name), content) {
			kept = append(kept, rest[:len(rest)-len(after)]...)
		}
		rest = after
	}
	return kept, nil
}

// cutSized splits off bytes that are preceded by their count.
func cutSized(data []byte) (sized, rest []byte, ok bool) {
	size, sizeBytes := binary.Uvarint(data)
	if sizeBytes <= 0 || size > uint64(len(data)-sizeBytes) {
		return nil, nil, false
	}
	return data[sizeBytes:][:size], data[sizeBytes:][size:], true
}
