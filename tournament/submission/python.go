package submission

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

var errNoLoop = diagnostic.New(definesNoLoop, addLoop)

var starImport = text.Pattern(`\bimport\s*\*`)

// pythonModules returns the Python files that are not played. Only running a file shows for certain whether
// it defines loop. So a file that may define it is played, as it would be if named alone, unless another file imports it.
func pythonModules(files []file) (modules []file) {
	sources := filter(files, func(f file) bool { return userfile.HasExtension(f.path, ".py") && toolchain.IsSource(f.path) })
	unsure := filter(sources, func(f file) bool { return !python.IsProgram(f.text()) })
	if len(unsure) == 0 {
		return nil
	}
	offer, isImported, imports := newOffer(nil, sources), map[string]bool{}, map[string][]file{}
	for _, f := range sources {
		imports[f.path] = without(offer.neededBy([]file{f}), []file{f})
		for _, imported := range imports[f.path] {
			isImported[imported.path] = true
		}
	}
	namesLoop := func(f file) bool { return python.NamesLoop(f.text()) }
	mayHaveLoop := func(f file) bool {
		return namesLoop(f) || starImport().MatchString(f.text()) && slices.ContainsFunc(imports[f.path], namesLoop)
	}
	return filter(unsure, func(f file) bool { return isImported[f.path] || !mayHaveLoop(f) })
}
