package toolchain

import (
	"errors"
	"io"
	"io/fs"
	"strings"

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
