package main

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// withLoadoutFlags adds to the flags of a command that takes bots by name.
func withLoadoutFlags(flags ...cli.Flag) []cli.Flag {
	return append(flags,
		&cli.StringSliceFlag{Name: "attributes", Usage: "give `STR/AGI/INT` to each 2.x gladiator in turn, or to one as FILE=20/4/2"},
		&cli.StringSliceFlag{Name: "potions", Usage: "give `POTIONS` such as pot-hp-2,pot-xp-1 in the same way"},
	)
}

// applyLoadoutFlags gives the nth plain value to the nth program, and FILE=VALUE to those of that file.
func applyLoadoutFlags(c *cli.Context, sources []*arena.Source) error {
	for _, key := range arena.LoadoutKeys {
		turn := 0
		for _, typed := range c.StringSlice(key) {
			if c.Command.Name == "tune" && key == "attributes" && typed == searchAttributes {
				continue
			}
			var chosen []*arena.Source
			if split := strings.LastIndexByte(typed, '='); split >= 0 {
				chosen, typed = sourcesCalled(sources, typed[:split]), typed[split+1:]
			} else if turn < len(sources) {
				chosen, turn = sources[turn:turn+1], turn+1
			}
			if len(chosen) == 0 {
				return badInputf("--%s %s is for none of the bots: give one for each bot in turn, or write FILE=%[2]s with a bot's file", key, typed)
			}
			for _, source := range chosen {
				source.Loadout = source.Loadout.With(key, typed)
			}
		}
	}
	return nil
}

func sourcesCalled(sources []*arena.Source, name string) []*arena.Source {
	return slices.DeleteFunc(slices.Clone(sources), func(s *arena.Source) bool {
		return !slices.Contains([]string{filepath.Clean(s.File), filepath.Base(s.File), userfile.Stem(s.Main)}, filepath.Clean(name))
	})
}

// gameOf returns the game that --game names, or else the programs' edition. Programs of both editions are an error,
// unless leavesOut says that the command leaves out invalid programs: then they get a note.
func gameOf(c *cli.Context, sources []*arena.Source, leavesOut bool) (*engine.Game, error) {
	if c.IsSet("game") {
		return chosenGame(c)
	}
	game, mixed := arena.ChooseEdition(sources)
	if leavesOut {
		noteMixedEditions(c, game, mixed)
		return game, nil
	}
	return game, badInput(mixed)
}

func noteMixedEditions(c *cli.Context, chosen *engine.Game, mixed error) {
	if mixed != nil {
		note(c, "Only %s plays, since %v.", chosen.Name, mixed)
	}
}

// openUnder applies the loadout flags to programs, and opens an arena with a config's
// terms or, if that is nil, with the defaults of the programs' game. See openArena.
func openUnder(c *cli.Context, config *tournament.Config, sources []*arena.Source, leavesOut bool) (*arena.Arena, error) {
	if err := applyLoadoutFlags(c, sources); err != nil {
		return nil, err
	}
	if config != nil {
		if leavesOut {
			noteMixedEditions(c, config.Terms.Game, config.MixedEditions())
		}
		return openConfigArena(c, config)
	}
	game, err := gameOf(c, sources, leavesOut)
	if err != nil {
		return nil, err
	}
	return openArena(c, arena.DefaultTerms(game))
}

func pointersTo(sources []arena.Source) (pointers []*arena.Source) {
	for i := range sources {
		pointers = append(pointers, &sources[i])
	}
	return pointers
}

// findOpposition reads the drills among the paths that stand for rivals. A drill that names its game stands in for --game.
func findOpposition(c *cli.Context, paths []string) (drill.Opposition, error) {
	found, err := drill.Find(paths)
	if game := found.Game(); err == nil && game != nil && !c.IsSet("game") {
		return found, c.Set("game", game.Name)
	}
	return found, badInput(err)
}

// openFor is openUnder the config that some named programs lead to. They are to play each other, or any drills.
func openFor(c *cli.Context, sources []arena.Source, drills []*drill.File) (*arena.Arena, error) {
	var paths []string
	for _, source := range sources {
		paths = append(paths, source.File)
	}
	config, err := tournament.FindConfig(namedGame(c), paths...)
	if err != nil {
		return nil, badInput(err)
	}
	return openUnder(c, config, withRivalsOf(drills, pointersTo(sources)), false)
}

// withRivalsOf adds the rivals that drills name as files, since they too show which edition is meant.
func withRivalsOf(drills []*drill.File, sources []*arena.Source) []*arena.Source {
	for _, file := range drills {
		sources = append(sources, pointersTo(slices.Clone(file.Beside.Rivals))...)
	}
	return sources
}

// openDrills reports the problems of all of them.
func openDrills(c *cli.Context, a *arena.Arena, files []*drill.File) (drills []*drill.Drill, err error) {
	for _, file := range files {
		opened, problem := file.Open(c.Context, a)
		drills, err = append(drills, opened), errors.Join(err, problem)
	}
	return drills, err
}
