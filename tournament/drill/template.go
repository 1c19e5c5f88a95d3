package drill

import (
	"bytes"
	_ "embed"
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
)

//go:embed template.toml
var template []byte

// Template returns a commented drill that plays as it is. With a nil game it suits both editions.
func Template(game *engine.Game) []byte {
	if game == nil {
		return template
	}
	return bytes.Replace(template, []byte(`# game = "gladiator2"`), fmt.Appendf(nil, "%-21s", fmt.Sprintf("game = %q", game.Name)), 1)
}
