// Package interned holds long runs of bytes so that what they have in common is in memory
// once. The modules of Python programs are alike in all but their last tenth.
package interned

import (
	"slices"
	"unique"
)

const chunkBytes = 8 << 10

// Bytes cannot change. It shares each chunk with all others that have the same. The zero value is empty.
type Bytes struct {
	chunks []unique.Handle[string]
	length int
}

// Of returns a copy of some content.
func Of(content []byte) Bytes {
	b := Bytes{length: len(content)}
	for chunk := range slices.Chunk(content, chunkBytes) {
		b.chunks = append(b.chunks, unique.Make(string(chunk)))
	}
	return b
}

// Len returns the number of bytes.
func (b Bytes) Len() int { return b.length }

// Bytes returns a copy of the content, or nil if that is empty.
func (b Bytes) Bytes() []byte {
	content := slices.Grow([]byte(nil), b.length)
	for _, chunk := range b.chunks {
		content = append(content, chunk.Value()...)
	}
	return content
}
