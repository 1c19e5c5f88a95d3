// Package overlay lays private, writable views over one content, and tells which
// pages of a view have been written. Restoring only those is what makes a large
// memory cheap to use again.
//
// It needs Linux. Elsewhere [NewBase] fails, and callers copy everything.
package overlay

import "os"

// PageBytes is the unit in which writes are seen.
const PageBytes = 4096

// Base is the shared content.
type Base struct {
	file  *os.File
	pages int
}

// Close frees the content, once its views are closed too.
func (b *Base) Close() { b.file.Close() }

// View is a copy of a Base.
type View struct {
	// Bytes begins with the content, and has zeros after it up to its capacity.
	Bytes []byte
	// entries is room for what the kernel says of each page.
	entries []byte
}
