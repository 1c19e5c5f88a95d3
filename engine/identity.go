package engine

import (
	"cmp"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// Identity is the setup phase of a Player that has only a name to choose. Such
// a Player embeds it, and its API lists SetName.
type Identity struct {
	Name  string
	ready bool
}

// Ready fixes the name.
func (i *Identity) Ready() error {
	i.ready = true
	return nil
}

func (i *Identity) rename(c *Call) {
	if i.ready {
		c.Note = "setName works only in setup"
		return
	}
	i.Name = cmp.Or(text.Name(c.Text), i.Name)
}

// SetName is the API function that names an Identity.
var SetName = Func{
	Name: "setName", Group: "Setup", Params: []Param{{Name: "name", Type: Text}},
	Help: "Names your bot. Call it in setup; without it, the bot is named after its file.",
	Run:  func(p Player, c *Call) { p.(interface{ rename(*Call) }).rename(c) },
}
