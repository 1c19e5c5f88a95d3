// Package diskcache keeps what is slow to make in a folder that processes share.
// An entry that is damaged, or cannot be read or written, only costs time.
package diskcache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"
)

const (
	// lifetime is how long an entry stays after it was made.
	lifetime = 30 * 24 * time.Hour
	// mostBytes holds the machine code of forty teams' Go programs. With less, each
	// would push out another before its turn came again.
	mostBytes = 2 << 30
	// trimEveryBytes is how much is added between looks at the whole folder. A server adds without end.
	trimEveryBytes = 16 << 20
)

// Key is the hash of everything that decides an entry.
type Key = [sha256.Size]byte

// Cache is one folder of entries. It is safe for concurrent use.
type Cache struct {
	dir string
	// addedBytes counts all that this process has put.
	addedBytes atomic.Int64
	sealed     atomic.Bool
}

// New returns the cache in a folder, which it makes when first needed. With ""
// it keeps nothing.
func New(dir string) *Cache { return &Cache{dir: dir} }

// Get returns what Put was given for a key.
func (c *Cache) Get(key Key) (content []byte, ok bool) {
	if c.dir == "" {
		return nil, false
	}
	entry, err := os.ReadFile(c.path(key))
	end := len(entry) - crc32.Size
	if err != nil || end <= 0 || !bytes.Equal(entry[end:], checksum(entry[:end])) {
		return nil, false
	}
	return entry[:end], true
}

// Seal makes every later Put do nothing. Get goes on working.
func (c *Cache) Seal() { c.sealed.Store(true) }

// Put stores an entry. It ends in its checksum, which a torn or unfinished one fails.
func (c *Cache) Put(key Key, content []byte) {
	if c.dir == "" || c.sealed.Load() || os.MkdirAll(c.dir, 0o700) != nil {
		return
	}
	_ = os.WriteFile(c.path(key), slices.Concat(content, checksum(content)), 0o600)
	after := c.addedBytes.Add(int64(len(content)))
	if before := after - int64(len(content)); before == 0 || before/trimEveryBytes != after/trimEveryBytes {
		c.trim(mostBytes)
	}
}

func (c *Cache) path(key Key) string { return filepath.Join(c.dir, hex.EncodeToString(key[:])) }

func isKey(name string) bool {
	key, err := hex.DecodeString(name)
	return err == nil && len(key) == len(Key{})
}

func checksum(content []byte) []byte {
	return binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(content))
}

// trim removes old entries, and then the oldest until the rest fit. Other processes
// may be at work in the folder, so a file that cannot be seen or removed is passed over.
func (c *Cache) trim(roomBytes int64) {
	entries, _ := os.ReadDir(c.dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if !isKey(entry.Name()) {
			continue // the user may have named a folder that holds other things
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		roomBytes -= file.Size()
		if roomBytes < 0 || time.Since(file.ModTime()) > lifetime {
			_ = os.Remove(filepath.Join(c.dir, file.Name()))
		}
	}
}
