package sdk

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
)

// textBytes is the room that an SDK keeps for a text that it receives or formats.
const textBytes = 256

// Offered lists an API's functions without their bare forms, which only C's old dialect calls.
func Offered(api *engine.API) []engine.Func {
	return slices.DeleteFunc(slices.Clone(api.Funcs), func(f engine.Func) bool { return f.BareFormOf != "" })
}

// SisterWith returns the game that people mix up with an API's own, if that game has a function of this name, or else nil.
// The two editions are mixed up with each other, and so are the two games of bots.
func SisterWith(api *engine.API, function string) *engine.Game {
	own := slices.IndexFunc(games.All, func(game *engine.Game) bool { return game.API == api })
	for _, game := range games.All {
		if own >= 0 && game.API != api && game.Noun == games.All[own].Noun && game.API.Find(function) != nil {
			return game
		}
	}
	return nil
}

// asImported returns a function as a module imports it. One with a Text result,
// which has no parameters of its own, fills a buffer and returns the length.
func asImported(f engine.Func) engine.Func {
	if f.Result == engine.Text {
		f.Params, f.Result = []engine.Param{{Name: "text", Type: engine.Buffer}}, engine.Int
	}
	f.Formats = false
	return f
}
