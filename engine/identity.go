package engine

import (
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/engine/message"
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
		c.Note = namedLate
		return
	}
	Rename(&i.Name, c)
}

// NameParam is the parameter of a game's setName.
var NameParam = Param{Name: "name", Type: Text, IsName: true}

// Rename serves a game's setName.
func Rename(name *string, c *Call) {
	if c.Text == "" {
		c.Note = emptyName
		return
	}
	*name = c.Text
	if strings.ContainsRune(c.Text, utf8.RuneError) {
		c.Note = lostLetters
	}
}

// SetName is the API function that names an Identity.
var SetName = Func{
	Name: "setName", Group: "Setup", Params: []Param{NameParam},
	Help: message.Fixed("Names your bot. Call it in setup; without it, the bot is named after its file.",
		"Dá nome ao seu robô. Chame no setup; sem isso, ele fica com o nome do arquivo."),
	Run: func(p Player, c *Call) { p.(interface{ rename(*Call) }).rename(c) },
}
