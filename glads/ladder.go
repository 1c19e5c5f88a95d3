package glads

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// Ladder lists the modules of a game's rungs within Files, from the easiest up. They
// are in the subfolder ladder, and each name begins with its number. It is empty
// for a game without a ladder.
func Ladder(game *engine.Game) []string {
	rungs, _ := fs.Glob(Files, path.Join(Dir(game), "ladder", "*.wasm")) // only a bad pattern fails
	return rungs
}

// Legends lists, within Files, the modules of the rivals for those who have beaten
// a game's ladder. They count for no score, and have no order of strength.
func Legends(game *engine.Game) []string {
	legends, _ := fs.Glob(Files, path.Join(Dir(game), "legends", "*.wasm")) // only a bad pattern fails
	return legends
}

// Rivals lists a game's rungs, samples and legends within Files.
func Rivals(game *engine.Game) []string {
	return slices.Concat(Ladder(game), Modules(game), Legends(game))
}

// SourceOf returns the path, within Files, of a module's source.
func SourceOf(module string) string {
	return path.Join(path.Dir(module), "src", strings.TrimSuffix(path.Base(module), ".wasm")+".c")
}
