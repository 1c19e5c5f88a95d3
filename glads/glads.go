// Package glads holds the sample programs of every game.
package glads

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
)

// Dir returns the folder, within this one, of a game's modules. Their sources
// are in its subfolder src.
func Dir(game *engine.Game) string {
	if game.Name == games.Default {
		return "."
	}
	return game.Name
}
