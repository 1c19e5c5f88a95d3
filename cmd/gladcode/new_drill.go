package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// newDrill is new --drill. Without --game, the drill suits both editions.
func newDrill(c *cli.Context, game *engine.Game) error {
	path := c.Args().First()
	switch _, name := filepath.Split(path); {
	case c.NArg() != 1 || strings.Trim(name, ". ") == "":
		return badInputf("new takes one name: gladcode new patrol --drill")
	case c.IsSet("lang") || c.Bool("sdk"):
		return badInputf("a drill is no program: leave out --lang and --sdk")
	case !slices.Contains(games.Editions, game):
		return badInputf("drills are for gladiators, not for the game %q: leave out --game", game.Name)
	case !strings.EqualFold(filepath.Ext(path), drill.Extension):
		path += drill.Extension
	}
	if !c.IsSet("game") {
		game = nil
	}
	files := noFiles()
	switch err := files.add(path, drill.Template(game)); {
	case err != nil:
		return err
	case len(files.Written) == 0:
		return badInputf("%s is already there, and was left as it is: choose another name", path)
	case c.Bool("json"):
		return printJSON(c, files)
	}
	say(c, "Wrote %s.", path)
	if !c.Bool("quiet") {
		say(c, "Edit it, then: %s edit mine.c %s", ownCommand(), shellWord(path))
	}
	return nil
}
