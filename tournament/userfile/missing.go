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
	return diagnostic.Of(path, diagnostic.New("no such file", missingMend(path)))
}

func missingMend(path string) string {
	dir, name := filepath.Dir(path), filepath.Base(path)
	sameButForExtension := func(other string) bool { return strings.EqualFold(other, name) || strings.EqualFold(Stem(other), name) }
	sameExtension := func(other string) bool { return strings.EqualFold(filepath.Ext(other), filepath.Ext(name)) }
	if names := filesIn(dir, sameButForExtension); len(names) > 0 {
		return "the nearest is " + names[0]
	}
	if names := filesIn(filepath.Join(dir, samplesDir), sameButForExtension); len(names) > 0 {
		return "the nearest is " + filepath.Join(dir, samplesDir, names[0])
	}
	if names := filesIn(dir, sameExtension); len(names) > 0 {
		return "the nearest is " + wording.Nearest(name, names)
	}
	if !IsFolder(samplesDir) && strings.HasPrefix(filepath.ToSlash(path), samplesDir+"/") {
		return "gladcode init writes the samples into this folder"
	}
	return "check its name and folder"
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
