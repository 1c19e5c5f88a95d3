package main

import (
	"cmp"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

func pathToEdit(c *cli.Context) string {
	path := c.Args().First()
	if filepath.Ext(path) == "" && path != "" && !exists(path) {
		if c.Bool("blocks") {
			return path + sdk.Python.Extensions[0]
		}
		path += sdk.C.Extensions[0]
	}
	return path
}

// fileToEdit returns the path of FILE, which it makes if need be.
func fileToEdit(c *cli.Context, rivals []string, drills []*drill.File) (string, error) {
	path := pathToEdit(c)
	language := sdk.Of(filepath.Base(path))
	switch {
	case language == nil:
		return "", badInputf("edit takes the name of a source first: gladcode edit mine.c, or mine.py")
	case sdk.IsFile(filepath.Base(path)):
		return "", badInputf("%s is the name of the SDK: choose another", path)
	case c.Bool("blocks") && language != sdk.Python:
		return "", badInputf("blocks are kept in Python, and %s is not: gladcode edit mine.py --blocks", path)
	case exists(path):
		return path, nil
	}
	starter, err := starterFor(c, path, rivals, drills)
	if err != nil {
		return "", err
	}
	files := noFiles()
	return path, files.add(path, starter)
}

// starterFor returns the first drill's starter, or else the usual one of the game that the file will play.
func starterFor(c *cli.Context, path string, rivals []string, drills []*drill.File) ([]byte, error) {
	language, sources := sdk.Of(filepath.Base(path)), arena.Disk{}.Named(append([]string{path}, rivals...)...)
	if len(drills) > 0 {
		if starter, err := drills[0].Starter(language); (starter != nil || err != nil) && !c.Bool("blocks") {
			return starter, badInput(err)
		}
	}
	config, err := tournament.FindConfig(namedGame(c), path)
	voters := withRivalsOf(drills, pointersTo(sources))
	if err = cmp.Or(err, applyLoadoutFlags(c, voters)); err != nil {
		return nil, badInput(err)
	}
	var game *engine.Game
	if config != nil {
		game = config.Terms.Game
	} else if game, err = gameOf(c, voters, false); err != nil {
		return nil, err
	}

	var starter []byte
	switch {
	case !c.Bool("blocks"):
		starter, err = language.StarterWith(game, sources[0].Loadout["attributes"])
	case len(drills) > 0:
		starter, err = drills[0].BlockStarter(game)
	default:
		starter, err = sdk.BlockStarter(game)
	}
	return starter, badInput(err)
}
