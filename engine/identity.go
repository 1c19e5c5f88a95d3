package engine

import (
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/sandbox/text"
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
	Rename(&i.Name, c)
}

// Rename serves a game's setName.
func Rename(name *string, c *Call) {
	chosen := text.Name(c.Text)
	if chosen == "" {
		c.Note = "setName did nothing: the name is empty"
		return
	}
	if *name = chosen; strings.ContainsRune(c.Text, utf8.RuneError) {
		c.Note = "setName lost some letters, since they are not UTF-8: save the source with the encoding UTF-8"
	}
}

// SetName is the API function that names an Identity.
var SetName = Func{
	Name: "setName", Group: "Setup", Params: []Param{{Name: "name", Type: Text}},
	Help: "Names your bot. Call it in setup; without it, the bot is named after its file.",
	Run:  func(p Player, c *Call) { p.(interface{ rename(*Call) }).rename(c) },
}
