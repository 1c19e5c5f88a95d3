// Package memfs is a folder of files that are held in memory.
package memfs

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// FS has the content of each file by its slash-separated path. Its folders are those that the paths go through.
type FS map[string][]byte

// Open opens a file, or a folder for its Stat alone: list that with [fs.ReadDir].
func (m FS) Open(name string) (fs.File, error) {
	data, isFile := m[name]
	if !isFile {
		if _, err := m.ReadDir(name); err != nil {
			return nil, err
		}
	}
	return file{bytes.NewReader(data), path.Base(name), !isFile}, nil
}

// ReadDir lists a folder in the order of its names.
func (m FS) ReadDir(name string) (entries []fs.DirEntry, err error) {
	prefix, found := strings.TrimPrefix(name+"/", "./"), map[string]file{}
	for path, data := range m {
		if below, ok := strings.CutPrefix(path, prefix); ok {
			first, _, isFolder := strings.Cut(below, "/")
			found[first] = file{bytes.NewReader(data), first, isFolder}
		}
	}
	if len(found) == 0 && name != "." {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	for _, first := range slices.Sorted(maps.Keys(found)) {
		entries = append(entries, fs.FileInfoToDirEntry(found[first]))
	}
	return entries, nil
}

// file is an open file or folder, and its own fs.FileInfo.
type file struct {
	*bytes.Reader
	name     string
	isFolder bool
}

func (f file) Stat() (fs.FileInfo, error) { return f, nil }
func (f file) Close() error               { return nil }
func (f file) Name() string               { return f.name }
func (f file) IsDir() bool                { return f.isFolder }
func (f file) ModTime() time.Time         { return time.Time{} }
func (f file) Sys() any                   { return nil }

func (f file) Mode() fs.FileMode {
	if f.isFolder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}
