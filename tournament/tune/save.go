package tune

import (
	"path/filepath"
	"regexp"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

var tunedSuffix = regexp.MustCompile(`\.tuned(?:-\d+)?(\.\w+)$`)

// checkWritable finds out before a search whether its result can be kept.
func checkWritable(original string) error {
	part, err := atomicfile.CreatePart(filepath.Dir(original))
	if err != nil {
		return atomicfile.WriteError(tunedPaths(original)(1), err)
	}
	atomicfile.Discard(part)
	return nil
}

// tunedPaths counts mine.tuned.c, mine.tuned-2.c and so on, for mine.c or any of those.
func tunedPaths(original string) func(n int) string {
	return atomicfile.Beside(tunedSuffix.ReplaceAllString(original, "$1"), ".tuned")
}
