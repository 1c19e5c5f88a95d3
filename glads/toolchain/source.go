package toolchain

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSourceMiB bounds one file, and also all the headers of a program together.
const maxSourceMiB = 4

// readSource returns a source file as UTF-8 with plain line ends.
func readSource(files fs.FS, path string) (string, error) {
	info, err := fs.Lstat(files, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", errors.New("no such file: check its name and folder")
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("a link or a folder is never built, since it could lead to someone else's code: name the file itself")
	case info.Size() > maxSourceMiB<<20:
		return "", fmt.Errorf("the source is over the limit of %d MiB: is it the right file?", maxSourceMiB)
	}
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return "", err
	}
	// Bytes that are not Unicode become U+FFFD, which does a Latin-1 comment no harm.
	source, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if strings.Contains(source, "\x00") {
		return "", errors.New("the file is not text: hand in the source, and not a compiled program, a document or an archive")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), err
}
