package gladiator2

import (
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/engine"
)

const nameBytes = 49

func setName(g *gladiator, c *engine.Call) {
	name, master, _ := strings.Cut(cutBytes(c.Text, nameBytes), "@")
	c.Text, g.master = strings.TrimSpace(name), strings.TrimSpace(master)
	engine.Rename(&g.name, c)
}

func getName(p engine.Player, c *engine.Call) {
	c.Text = strings.ReplaceAll(cutBytes(me(p).name, nameBytes), " ", "#")
}

// cutBytes shortens a text without splitting a letter.
func cutBytes(s string, most int) string {
	if len(s) <= most {
		return s
	}
	for back := 1; back < utf8.UTFMax && !utf8.RuneStart(s[most]); back++ {
		most--
	}
	return s[:most]
}
