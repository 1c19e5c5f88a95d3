// Package userfile deals with files as users name them: by pattern, or wrongly.
package userfile

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// Expand returns the files that a pattern with * or ? stands for, since Windows
// shells leave that to each program. Any other word, and a pattern that matches
// nothing, stands for itself.
func Expand(word string) []string {
	if _, err := os.Lstat(word); err == nil || !isPattern(word) {
		return []string{word}
	}
	// As on Windows, a bracket is just a letter.
	matches, _ := filepath.Glob(strings.ReplaceAll(word, "[", "[[]")) // a bad pattern matches nothing
	isHidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	if !isHidden(word) {
		matches = slices.DeleteFunc(matches, isHidden)
	}
	if len(matches) == 0 {
		return []string{word}
	}
	return matches
}

func isPattern(word string) bool { return strings.ContainsAny(word, "*?") }

// Stem returns a file's name without its folder and its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Absolute is filepath.Abs. That fails only in a deleted working folder, where no file can be read either.
func Absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return whole
}

// ListShortly lists files by their names, and namesakes with their folders, as in "a.c, main.c (mago)".
func ListShortly(paths []string) string {
	var names, folders []string
	for _, path := range paths {
		names, folders = append(names, filepath.Base(path)), append(folders, filepath.Base(filepath.Dir(path)))
	}
	return strings.Join(text.Distinct(names, folders), ", ")
}

// HasExtension reports whether a name ends in one of these, which are in lower case.
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// IsFolder reports whether there is a folder at a path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// ReadAtMost reads a file to its end and closes it. It gives up on one that is too large.
func ReadAtMost(file io.ReadCloser, maxMiB int) ([]byte, error) {
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(maxMiB)<<20+1))
	if len(data) > maxMiB<<20 {
		return nil, diagnostic.New(overLimit.With(maxMiB), rightFile)
	}
	return data, err
}
