package main

import (
	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// comparedField is what compare and tune play: the user's own bots, and all that --against names.
type comparedField struct {
	sources league.Sources
	drills  []*drill.File
}

func findComparedField(c *cli.Context, own []string) (*comparedField, error) {
	against, err := findOpposition(c, c.StringSlice("against"))
	if err != nil {
		return nil, err
	}
	drills, rivals := against.Split()
	f := &comparedField{drills: drills}
	for i, path := range own {
		f.sources.AddFile(arena.Version(path, own[len(own)-1-i])) // NEW and OLD are one author's, and may share files
	}
	return f, badInput(f.sources.AddPaths(rivals))
}

func (f *comparedField) open(c *cli.Context) (*arena.Arena, error) {
	config, err := configOfArguments(c)
	if err != nil {
		return nil, err
	}
	return openUnder(c, config, withRivalsOf(f.drills, f.sources.Sources()), f.sources.LeavesOut())
}

// comparison admits two bots and their opponents. With needsRivals and no --against, the samples are the rivals.
func (f *comparedField) comparison(c *cli.Context, a *arena.Arena, needsRivals bool) (comparison league.Comparison, err error) {
	if comparison.Seed, err = chosenSeed(c, nil); err != nil {
		return comparison, err
	}
	if comparison.Size, err = chosenSize(c, a); err != nil {
		return comparison, err
	}
	if needsRivals && !c.IsSet("against") {
		f.sources.AddSamples(a.Game)
	}
	if comparison.Roster, err = admitPrograms(c, a, f.sources); err != nil {
		return comparison, inputFault(c, err)
	}
	noteEach(c, comparison.Roster.Remarks)
	if c.IsSet("against") && len(comparison.Rivals())+len(f.drills) == 0 {
		return comparison, badInputf("--against has no valid bot:\n%s", message.Join("\n", comparison.Roster.LeftOut...))
	}
	comparison.Drills, err = openDrills(c, a, f.drills)
	return comparison, inputFault(c, err)
}
