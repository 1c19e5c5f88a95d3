package tune

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

var tunedSuffix = regexp.MustCompile(`\.tuned(-\d+)?$`)

// checkWritable finds out before a search whether its result can be kept.
func checkWritable(original string) error {
	part, err := atomicfile.CreatePart(filepath.Dir(original))
	if err != nil {
		return atomicfile.WriteError(tunedName(original, 1), err)
	}
	atomicfile.Discard(part)
	return nil
}

// tunedName counts mine.tuned.c, mine.tuned-2.c and so on, for mine.c or any of those.
func tunedName(original string, n int) string {
	extension := filepath.Ext(original)
	stem := tunedSuffix.ReplaceAllString(strings.TrimSuffix(original, extension), "")
	if n == 1 {
		return stem + ".tuned" + extension
	}
	return fmt.Sprintf("%s.tuned-%d%s", stem, n, extension)
}

// save writes beside the original, under the first name that is free.
func save(original string, content []byte) (path string, err error) {
	for n := 1; ; n++ {
		path = tunedName(original, n)
		claim, err := atomicfile.CreateNew(path)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", atomicfile.WriteError(path, err)
		}
		if err = errors.Join(claim.Close(), atomicfile.Write(path, content)); err != nil {
			os.Remove(path)
		}
		return path, err
	}
}
