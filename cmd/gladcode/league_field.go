package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// leagueConfig returns the config that the arguments stand for, or nil if they are bots.
func leagueConfig(c *cli.Context) (*tournament.Config, error) {
	isConfig := func(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }
	path := cmp.Or(c.Args().First(), tournament.DefaultConfig)
	info, statErr := os.Stat(path)
	switch {
	case c.NArg() > 1 && slices.ContainsFunc(c.Args().Slice(), isConfig):
		return nil, badInputf("a config lists the whole field: name it alone, or name only bots and folders")
	case c.NArg() == 0 && statErr != nil:
		return nil, badInputf("there is no %s here: name some bots, a folder of them or a config", path)
	case isConfig(path):
		return loadConfig(c, path)
	case !c.Bool("masters"):
		return nil, nil
	case c.NArg() > 1 || statErr != nil || !info.IsDir():
		return nil, badInputf("--masters takes one config, or one folder with a folder or zip for each master")
	}
	game, err := chosenGame(c)
	if err != nil {
		return nil, err
	}
	config, err := tournament.FolderConfig(path, game)
	return config, badInput(err)
}

// openRoster loads the entrants of the config or, if that is nil, of the arguments.
// Close the arena when done.
func openRoster(c *cli.Context, config *tournament.Config) (ring *arena.Arena, roster *league.Roster, err error) {
	if config == nil {
		ring, err = openGame(c)
	} else {
		ring, err = openArena(c, config.Terms)
	}
	if err != nil {
		return nil, nil, err
	}

	var sources []league.Source
	switch {
	case config == nil:
		if sources, err = league.Sources(c.Args().Slice()); err == nil {
			roster, err = loadBots(c, ring, sources)
		}
	case c.Bool("masters"):
		roster, err = loadMasters(c, ring, config)
	default:
		for _, s := range config.Submissions() {
			sources = append(sources, league.Source{Submission: s, Optional: config.ForfeitInvalid})
		}
		roster, err = loadBots(c, ring, sources)
	}
	if err != nil {
		ring.Close()
		return nil, nil, cmp.Or(c.Err(), badInput(err))
	}
	return ring, roster, nil
}

func loadBots(c *cli.Context, ring *arena.Arena, sources []league.Source) (*league.Roster, error) {
	step, done := checking(c, len(sources))
	defer done()
	return league.LoadBots(c.Context, ring, sources, step)
}

func loadMasters(c *cli.Context, ring *arena.Arena, config *tournament.Config) (*league.Roster, error) {
	config.LeagueSize = min(cmp.Or(c.Int("size"), config.Size()), config.Size())
	step, done := checking(c, config.Size())
	defer done()
	field, err := tournament.Assemble(c.Context, config, ring, 0, step)
	if err != nil {
		return nil, err
	}
	return league.OfMasters(field)
}

// checking shows a bar for count submissions. Any goroutine may call step.
func checking(c *cli.Context, count int) (step, done func()) {
	bar := newProgress(c, "Checking", count)
	var checked atomic.Int64
	return func() { bar.set(int(checked.Add(1))) }, bar.clear
}

func leagueSize(c *cli.Context, ring *arena.Arena, entrants int) (int, error) {
	size, masters := c.Int("size"), c.Bool("masters")
	switch {
	case !c.IsSet("size") && masters:
		return entrants, nil
	case !c.IsSet("size"):
		return 2, nil
	case size > ring.Game.MaxSeats && !masters:
		return 0, badInputf("--size cannot be %d: a round of this game holds at most %d %ss", size, ring.Game.MaxSeats, ring.Game.Noun)
	case size > entrants:
		return 0, badInputf("--size cannot be %d with a field of %d: lower it, or name more (a bot may be named twice)", size, entrants)
	}
	return size, nil
}
