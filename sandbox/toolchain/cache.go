package toolchain

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// cacheLifetime is how long an entry stays after it was made.
const cacheLifetime = 30 * 24 * time.Hour

// cached returns what produce gave for the same files, compiler and gladcode,
// or else stages the files and calls it.
// A cache that cannot be read or written only costs time.
func (j *job) cached(produce func() ([]byte, error)) ([]byte, error) {
	if j.CacheDir == "" {
		return j.staged(produce)
	}
	path := filepath.Join(j.CacheDir, j.cacheKey())
	// An entry ends in its own hash, which a torn or unfinished one fails.
	if entry, err := os.ReadFile(path); err == nil && len(entry) > sha256.Size {
		if content := entry[:len(entry)-sha256.Size]; bytes.Equal(entry, sealed(content)) {
			return content, nil
		}
	}
	content, err := j.staged(produce)
	if err == nil && os.MkdirAll(j.CacheDir, 0o700) == nil {
		_ = os.WriteFile(path, sealed(content), 0o600)
		j.pruned.Do(j.pruneCache)
	}
	return content, err
}

func sealed(content []byte) []byte {
	sum := sha256.Sum256(content)
	return slices.Concat(content, sum[:])
}

func (j *job) cacheKey() string {
	key := sha256.New()
	self, _ := os.Executable() // without it, the key rests on the compiler alone
	for _, program := range []string{self, j.compiler} {
		if info, err := os.Stat(program); err == nil {
			fmt.Fprintln(key, info.Size(), info.ModTime().UnixNano())
		}
	}
	fmt.Fprintf(key, "%q\n", j.compiler)
	for _, name := range slices.Sorted(maps.Keys(j.files)) {
		fmt.Fprintf(key, "%q %d\n%s", name, len(j.files[name]), j.files[name])
	}
	return hex.EncodeToString(key.Sum(nil))
}

func (b *Builder) pruneCache() {
	entries, _ := os.ReadDir(b.CacheDir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && time.Since(info.ModTime()) > cacheLifetime {
			_ = os.Remove(filepath.Join(b.CacheDir, entry.Name()))
		}
	}
}
