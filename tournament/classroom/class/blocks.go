package class

import (
	"errors"
	"net/url"

	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// blockStarterFor returns that of the assignment's drill, or else the game's.
func (c *Class) blockStarterFor(a *assignment) ([]byte, error) {
	if bench, err := c.benchOf(a); err == nil && onlyDrill(bench) != nil {
		return onlyDrill(bench).BlockStarter(c.Arena.Game)
	}
	return sdk.BlockStarter(c.Arena.Game)
}

// copyAsText adds a program beside the visit's own, and returns its workbench's address from that one's. It hands nothing in.
func (c *Class) copyAsText(v visit, a *assignment, text string) (string, error) {
	for n := 1; ; n++ {
		if name, err := c.add(v, workbench.CopyName(v.PathValue("name"), n), []byte(text), false); !errors.Is(err, errFileExists) {
			return "../../" + url.PathEscape(name) + "/bench/?assignment=" + url.QueryEscape(a.id), err
		}
	}
}
