package glads

import (
	"io/fs"
	"path"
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

// SourceOf returns the path, within Files, of the source of a sample or a rung.
func SourceOf(module string) string {
	return path.Join(path.Dir(module), "src", strings.TrimSuffix(path.Base(module), ".wasm")+".c")
}
