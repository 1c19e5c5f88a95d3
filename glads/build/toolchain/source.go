package toolchain

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

// maxSourceMiB bounds one file, and also all the headers of a program together.
const maxSourceMiB = 4

var errNoSuchFile = advice.NoSuchFile.Say()

// readSource returns a source file as UTF-8 with plain line ends.
func readSource(files fs.FS, path string) (string, error) {
	if info, err := fs.Lstat(files, path); err == nil && !info.Mode().IsRegular() {
		return "", advice.NotAFile.Say()
	}
	file, err := files.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errNoSuchFile
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSourceMiB<<20+1))
	if err != nil {
		return "", err
	} else if len(data) > maxSourceMiB<<20 {
		return "", advice.TooLarge.Say(maxSourceMiB)
	}
	source := text.Decode(data)
	if strings.Contains(source, "\x00") {
		return "", advice.NotText.Say()
	}
	return source, nil
}

// findFile returns the true path of a regular file, in any letter case: Windows and
// macOS, where the program may have been written, ignore it. It follows no link.
func findFile(files fs.FS, wanted string) (found string, ok bool) {
	found = "."
	for part := range strings.SplitSeq(wanted, "/") {
		// A listing has no "..", so the path cannot lead out.
		entries, _ := fs.ReadDir(files, found) // no folder, no file
		at, isExact := slices.BinarySearchFunc(entries, part, func(entry fs.DirEntry, name string) int { return strings.Compare(entry.Name(), name) })
		if !isExact {
			// macOS also writes accents as separate characters.
			joined, apart := norm.NFC.String(part), norm.NFD.String(part)
			at = slices.IndexFunc(entries, func(entry fs.DirEntry) bool {
				return strings.EqualFold(entry.Name(), joined) || joined != apart && strings.EqualFold(norm.NFC.String(entry.Name()), joined)
			})
		}
		if at < 0 || entries[at].Type()&^fs.ModeDir != 0 {
			return "", false
		}
		found, ok = path.Join(found, entries[at].Name()), !entries[at].IsDir()
	}
	return found, ok
}
