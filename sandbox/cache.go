package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const (
	// mostCacheBytes holds the Go programs of forty teams. With less, each would
	// push out another before its turn came again.
	mostCacheBytes = 2 << 30
	// largeModuleBytes is the size from which a module is worth a look at the
	// cache's own. Each build of a Go program leaves about 10 MB there.
	largeModuleBytes = 512 << 10
)

// trimCache removes wazero's oldest files until the rest fit. Other processes may
// be at work in the folder, so a file that cannot be seen or removed is passed over.
func trimCache(folder string, mostBytes int64) {
	type entry struct {
		path string
		fs.FileInfo
	}
	var entries []entry
	paths, _ := fs.Glob(os.DirFS(folder), "wazero-*/*")
	for _, path := range paths {
		path = filepath.Join(folder, path)
		if info, err := os.Lstat(path); err == nil {
			entries = append(entries, entry{path, info})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	for _, e := range entries {
		if mostBytes -= e.Size(); mostBytes < 0 {
			_ = os.Remove(e.path)
		}
	}
}
