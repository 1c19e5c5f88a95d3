package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/wording"
)

// samplesDir is where gladcode init writes the samples.
const samplesDir = "glads"

// Missing is the error for a file that is not there. It points to the file that
// was likely meant.
func Missing(path string) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	extended := func(other string) bool {
		return strings.EqualFold(other, name) || strings.EqualFold(strings.TrimSuffix(other, filepath.Ext(other)), name)
	}
	if names := filesIn(dir, extended); len(names) > 0 {
		return fmt.Errorf("%s: no such file: the nearest is %s", path, names[0])
	}
	if names := filesIn(filepath.Join(dir, samplesDir), extended); len(names) > 0 {
		return fmt.Errorf("%s: no such file: the nearest is %s", path, filepath.Join(dir, samplesDir, names[0]))
	}
	if names := filesIn(dir, func(other string) bool { return strings.EqualFold(filepath.Ext(other), filepath.Ext(name)) }); len(names) > 0 {
		return fmt.Errorf("%s: no such file: the nearest is %s", path, wording.Nearest(name, names))
	}
	if _, err := os.Stat(samplesDir); err != nil && strings.HasPrefix(filepath.ToSlash(path), samplesDir+"/") {
		return fmt.Errorf("%s: no such file: gladcode init writes the samples into this folder", path)
	}
	return fmt.Errorf("%s: no such file: check its name and folder", path)
}

func filesIn(dir string, wanted func(name string) bool) (names []string) {
	entries, _ := os.ReadDir(dir) // no folder, no suggestion
	for _, entry := range entries {
		if !entry.IsDir() && wanted(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
