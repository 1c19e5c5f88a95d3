package league

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// tellApart adds to equal names the first thing in which all their bots differ.
func tellApart(candidates []candidate) {
	namesakes := map[string][]*candidate{}
	for i := range candidates {
		namesakes[candidates[i].name] = append(namesakes[candidates[i].name], &candidates[i])
	}
	for _, group := range namesakes {
		if len(group) > 1 {
			for i, mark := range distinguishingMarks(group) {
				group[i].name += mark
			}
		}
	}
	// What is left is one file listed twice, or a bot that chose another's marked name.
	taken := map[string]bool{}
	for i := range candidates {
		c := &candidates[i]
		for name, n := c.name, 2; taken[c.name]; n++ {
			c.name = fmt.Sprintf("%s #%d", name, n)
		}
		taken[c.name] = true
	}
}

func distinguishingMarks(group []*candidate) []string {
	for _, trait := range []func(*candidate) string{
		func(c *candidate) string { return c.master },
		func(c *candidate) string { return arena.NameOf(c.file) },
		func(c *candidate) string { return filepath.ToSlash(c.file) },
	} {
		var marks []string
		for _, c := range group {
			if mark := " (" + trait(c) + ")"; trait(c) != "" && !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
		if len(marks) == len(group) {
			return marks
		}
	}
	return nil
}

// Find returns the entrant that answers to a name or a file, in any letter case.
func (c Conditions) Find(wanted string) (int, error) {
	names := make([]string, len(c.Entrants))
	var found []string
	index := 0
	for i, entrant := range c.Entrants {
		if names[i] = entrant.Name; entrant.Name == wanted {
			return i, nil
		}
		aliases := []string{entrant.Name, entrant.File, filepath.Base(entrant.File), arena.NameOf(entrant.File)}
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
	return 0, fmt.Errorf("several are called %q: use %s", wanted, wording.OneOf(found))
}
