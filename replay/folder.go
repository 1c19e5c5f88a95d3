package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

// The endings of the files in a log folder, each after a stamp of 12 digits.
const (
	LogSuffix    = ".txt"
	eventsSuffix = ".events.jsonl"
	RecordSuffix = ".tournament.json"
)

// StampLayout is the time layout of the names in a log folder.
const StampLayout = "060102150405"

// EventsPath returns the path of the events file that belongs to a log.
func EventsPath(logPath string) string {
	return strings.TrimSuffix(logPath, filepath.Ext(logPath)) + eventsSuffix
}

// ModulePath returns where a log folder keeps the module with this hash.
func ModulePath(dir, hash string) string { return filepath.Join(dir, "modules", hash+".wasm") }

// SpritePath returns where a log folder keeps the sprite sheet with this hash.
func SpritePath(dir, hash string) string { return filepath.Join(dir, "sprites", hash+".png") }

// Folder adds files to a log folder, which it makes when first needed. A file
// appears whole or not at all, and other goroutines and processes may be adding
// theirs.
type Folder struct {
	Dir string

	mu   sync.Mutex
	last time.Time
}

// ContinueAfter makes later names follow the name of this file.
func (f *Folder) ContinueAfter(name string) {
	stamp, _, _ := strings.Cut(name, ".")
	if last, err := time.Parse(StampLayout, stamp); err == nil {
		f.last = last
	}
}

// Probe says why no file can be added, for a command that must know before it plays.
func (f *Folder) Probe() error {
	if err := f.create(); err != nil {
		return err
	}
	part, err := atomicfile.CreatePart(f.Dir)
	if err != nil {
		return atomicfile.WriteError(f.Dir, err)
	}
	atomicfile.Discard(part)
	return nil
}

func (f *Folder) create() error {
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return atomicfile.WriteError(f.Dir, err)
	}
	return nil
}

// AddRound stores a round under the next free name, and returns its log's path.
func (f *Folder) AddRound(files Files) (string, error) {
	part, path, err := f.claim(LogSuffix)
	if err != nil {
		return "", err
	}
	// The events go first, so that a log is never seen without them.
	if err := atomicfile.Replace(EventsPath(path), files.Events, false); err != nil {
		atomicfile.Discard(part)
		return "", err
	}
	if err := atomicfile.Publish(part, path, files.Log, false); err != nil {
		os.Remove(EventsPath(path))
		return "", err
	}
	return path, nil
}

// AddRecord stores a new record under the next free name, and returns its path.
func (f *Folder) AddRecord(record *Record) (string, error) {
	part, path, err := f.claim(RecordSuffix)
	if err != nil {
		return "", err
	}
	return path, atomicfile.Publish(part, path, encodeRecord(record), true)
}

// ReplaceRecord swaps the record at path for a later state, and returns its size.
func ReplaceRecord(path string, record *Record) (size int, err error) {
	data := encodeRecord(record)
	return len(data), atomicfile.Replace(path, data, true)
}

// AddModule keeps a copy of a module.
func (f *Folder) AddModule(wasm []byte) error {
	return storeByHash(ModulePath(f.Dir, Hash(wasm)), wasm)
}

// AddSprite keeps a copy of a sprite sheet.
func (f *Folder) AddSprite(png []byte) error { return storeByHash(SpritePath(f.Dir, Hash(png)), png) }

func encodeRecord(record *Record) []byte {
	data, err := json.MarshalIndent(record, "", " ")
	if err != nil {
		panic(err) // a record holds nothing that JSON lacks
	}
	return append(data, '\n')
}

// claim reserves the next free name by creating a temporary file named after it. On every
// file system, only one process can create a given file.
func (f *Folder) claim(suffix string) (part *os.File, path string, err error) {
	if err := f.create(); err != nil {
		return nil, "", err
	}
	for {
		path = filepath.Join(f.Dir, f.nextStamp()+suffix)
		if exists(path) {
			continue
		}
		part, err = atomicfile.CreateNew(partPath(path))
		switch {
		case errors.Is(err, fs.ErrExist):
		case err != nil:
			return nil, "", atomicfile.WriteError(path, err)
		case exists(EventsPath(path)), exists(path): // another process got there in between
			atomicfile.Discard(part)
		default:
			return part, path, nil
		}
	}
}

func partPath(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".part")
}

// nextStamp returns the local time, or the second after the last stamp if that is later.
func (f *Folder) nextStamp() string {
	now := time.Now()
	_, offset := now.Zone()
	wallClock := time.Unix(now.Unix()+int64(offset), 0).UTC()

	f.mu.Lock()
	defer f.mu.Unlock()
	f.last = f.last.Add(time.Second)
	if f.last.Before(wallClock) {
		f.last = wallClock
	}
	return f.last.Format(StampLayout)
}

// storeByHash stores a file that is named after its content. It replaces an earlier copy that
// was edited, or emptied by a power cut, since new records will refer to it.
func storeByHash(path string, data []byte) error {
	if kept, err := os.ReadFile(path); err == nil && bytes.Equal(kept, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return atomicfile.WriteError(path, err)
	}
	return atomicfile.Replace(path, data, false)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
