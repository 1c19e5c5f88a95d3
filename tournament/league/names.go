package league

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Find returns the entrant that answers to a name or a file, in any letter case.
func (c Conditions) Find(wanted string) (int, error) {
	names := make([]string, len(c.Entrants))
	var found []string
	index := 0
	for i, entrant := range c.Entrants {
		names[i] = entrant.Name
		if entrant.Name == wanted {
			return i, nil
		}
		aliases := []string{entrant.Name, entrant.File, filepath.Base(entrant.File), userfile.Stem(entrant.File)}
		if slices.ContainsFunc(aliases, func(alias string) bool { return strings.EqualFold(alias, wanted) }) {
			index, found = i, append(found, entrant.Name)
		}
	}
	switch len(found) {
	case 0:
		return 0, fmt.Errorf("nobody is called %q: the nearest is %q", wanted, wording.Nearest(wanted, names))
	case 1:
		return index, nil
	}
	return 0, fmt.Errorf("several are called %q: use %s", wanted, message.OneOf(found).String())
}
