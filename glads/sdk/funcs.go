package sdk

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// textBytes is the room that an SDK keeps for a text that it receives or formats.
const textBytes = 256

// Offered lists an API's functions without their bare forms, which only C's old dialect calls.
func Offered(api *engine.API) []engine.Func {
	return slices.DeleteFunc(slices.Clone(api.Funcs), func(f engine.Func) bool { return f.BareFormOf != "" })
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
