package overlay

import (
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A view is a private mapping of a file. The kernel gives a page a copy of its own
// at the first write, and /proc/self/pagemap says which pages are still the file's.
// See Documentation/admin-guide/mm/pagemap.rst in Linux.
const (
	entryBytes = 8
	inFile     = 1 << 61
	swapped    = 1 << 62
	present    = 1 << 63
)

var pagemap = sync.OnceValues(func() (*os.File, error) { return os.Open("/proc/self/pagemap") })

// works tries it once, since emulators and container runtimes may tell nothing true.
var works = sync.OnceValue(func() bool {
	if os.Getpagesize() != PageBytes {
		return false
	}
	base, err := newBase([][]byte{{1}, {1}, {1}})
	if err != nil {
		return false
	}
	defer base.Close()
	view, err := base.NewView(3 * PageBytes)
	if err != nil {
		return false
	}
	defer view.Close()
	view.Bytes[PageBytes] += view.Bytes[0]
	return slices.Equal(slices.Collect(view.Written), []int{1})
})

// NewBase returns a base with these pages. A short one is filled up with zeros.
func NewBase(pages [][]byte) (*Base, error) {
	if !works() {
		return nil, errors.ErrUnsupported
	}
	return newBase(pages)
}

func newBase(pages [][]byte) (*Base, error) {
	descriptor, err := unix.MemfdCreate("overlay", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	base := &Base{os.NewFile(uintptr(descriptor), "overlay"), len(pages)}
	err = base.file.Truncate(int64(len(pages)) * PageBytes)
	for i := 0; i < len(pages) && err == nil; i++ {
		_, err = base.file.WriteAt(pages[i], int64(i)*PageBytes)
	}
	if err != nil {
		base.Close()
		return nil, err
	}
	return base, nil
}

const access = unix.PROT_READ | unix.PROT_WRITE

// NewBlankView returns a view of no content, which is only room to grow in.
func NewBlankView(capacity int) (*View, error) {
	bytes, err := unix.Mmap(-1, 0, capacity, access, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return nil, err
	}
	return &View{Bytes: bytes[:0]}, nil
}

// NewView returns a view that can grow to a capacity. Only pages that are written take memory.
func (b *Base) NewView(capacity int) (*View, error) {
	view, err := NewBlankView(capacity)
	if err != nil {
		return nil, err
	}
	view.Bytes, view.entries = view.Bytes[:b.pages*PageBytes], make([]byte, b.pages*entryBytes)
	_, err = unix.MmapPtr(int(b.file.Fd()), 0, unsafe.Pointer(&view.Bytes[0]), uintptr(len(view.Bytes)), access, unix.MAP_PRIVATE|unix.MAP_FIXED)
	if err != nil {
		view.Close()
		return nil, err
	}
	return view, nil
}

// Written yields each page of the content that has ever been written through this
// view. In doubt it yields them all.
func (v *View) Written(yield func(page int) bool) {
	file, err := pagemap()
	if err == nil {
		_, err = file.ReadAt(v.entries, int64(uintptr(unsafe.Pointer(&v.Bytes[0]))/PageBytes*entryBytes))
	}
	for page := range len(v.entries) / entryBytes {
		entry := binary.NativeEndian.Uint64(v.entries[page*entryBytes:])
		if written := err != nil || entry&(present|swapped) != 0 && entry&inFile == 0; written && !yield(page) {
			return
		}
	}
}

// Close frees the view. Its bytes must not be touched again.
func (v *View) Close() { _ = unix.Munmap(v.Bytes[:cap(v.Bytes)]) }
