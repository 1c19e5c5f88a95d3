package userfile

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/wording"
)

// samplesDir is where gladcode init writes the samples.
const samplesDir = "glads"

// Missing is the error for a file that is not there. It points to the file that
// was likely meant.
func Missing(path string) error {
	return diagnostic.Of(path, diagnostic.New(noSuchFile, missingMend(path)))
}

func missingMend(path string) any {
	dir, name := filepath.Dir(path), filepath.Base(path)
	sameButForExtension := func(other string) bool { return strings.EqualFold(other, name) || strings.EqualFold(Stem(other), name) }
	sameExtension := func(other string) bool { return strings.EqualFold(filepath.Ext(other), filepath.Ext(name)) }
	if names := filesIn(dir, sameButForExtension); len(names) > 0 {
		return nearestIs.With(names[0])
	}
	if names := filesIn(filepath.Join(dir, samplesDir), sameButForExtension); len(names) > 0 {
		return nearestIs.With(filepath.Join(dir, samplesDir, names[0]))
	}
	if names := filesIn(dir, sameExtension); len(names) > 0 {
		return nearestIs.With(wording.Nearest(name, names))
	}
	if !IsFolder(samplesDir) && strings.HasPrefix(filepath.ToSlash(path), samplesDir+"/") {
		return initWritesSamples
	}
	return checkName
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
