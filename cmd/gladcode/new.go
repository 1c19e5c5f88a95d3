package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func newCommand() *cli.Command {
	return &cli.Command{
		Name:      "new",
		Usage:     "start a bot or a drill",
		ArgsUsage: "NAME",
		Description: "Writes a source file that builds and fights as it is. It never overwrites one." + examples(
			"gladcode new mine --lang c",
			"gladcode new scout --lang go --game grid",
			"gladcode new patrol --drill"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "lang", Usage: "the `LANGUAGE`: " + message.OneOf(sdk.Names()).String(), DefaultText: "that of NAME's extension, or c"},
			gameFlag(),
			switchFlag("sdk", "also write the API's declarations, for you and your editor to read"),
			switchFlag("drill", "write a commented drill, NAME.toml, instead of a bot"),
			jsonFlag(), quietFlag(),
		},
		Action: newFile,
	}
}

func newFile(c *cli.Context) error {
	game, err := chosenGame(c)
	if err != nil {
		return err
	}
	write, example := newBot, "mine --lang c"
	if c.Bool("drill") {
		write, example = newDrill, "patrol --drill"
	}
	if _, name := filepath.Split(c.Args().First()); c.NArg() != 1 || strings.Trim(name, ". ") == "" {
		return badInputf("new takes one name: gladcode new %s", example)
	}

	files := noFiles()
	nextSteps, err := write(c, game, &files)
	switch {
	case err != nil:
		return err
	case len(files.Written) == 0:
		return badInputf("%s is already there, and was left as it is: choose another name", files.Kept[0])
	case c.Bool("json"):
		return printJSON(c, files)
	}
	say(c, "Wrote %s.", strings.Join(files.Written, " and "))
	if !c.Bool("quiet") {
		say(c, "%s", nextSteps)
	}
	return nil
}

// newDrill is new --drill. Without --game, the drill suits both editions.
func newDrill(c *cli.Context, game *engine.Game, files *newFiles) (nextSteps string, err error) {
	path := c.Args().First()
	switch {
	case c.IsSet("lang") || c.Bool("sdk"):
		return "", badInputf("a drill is no program: leave out --lang and --sdk")
	case !slices.Contains(games.Editions, game):
		return "", badInputf("drills are for gladiators, not for the game %q: leave out --game", game.Name)
	case !userfile.HasExtension(path, drill.Extension):
		path += drill.Extension
	}
	if !c.IsSet("game") {
		game = nil
	}
	return fmt.Sprintf("Edit it, then: %s edit mine.c %s", ownCommand(), shellWord(path)), files.add(path, drill.Template(game))
}

func newBot(c *cli.Context, game *engine.Game, files *newFiles) (nextSteps string, err error) {
	path, language, err := newSource(c)
	if err != nil {
		return "", err
	}
	starter, err := language.Starter(game)
	if err == nil {
		err = files.add(path, starter)
	}
	if err == nil && c.Bool("sdk") {
		err = files.add(filepath.Join(filepath.Dir(path), language.File(game.API)), []byte(language.SDK(game.API)))
	}
	page, whereFrom := filepath.FromSlash(sdk.Page(game.API)), ""
	if !exists(page) {
		whereFrom = ": gladcode init writes that manual here, and samples to fight"
	}
	return fmt.Sprintf("%s lists all that it can do%s.\nEdit it, then: %s fight %s %s%s",
		page, whereFrom, ownCommand(), shellWord(path), shellWord(opponentFor(path, game)), gameOption(game)), err
}

// newSource returns the file and the language that NAME and --lang come to.
func newSource(c *cli.Context) (path string, language *sdk.Language, err error) {
	path = c.Args().First()
	named := sdk.Of(filepath.Base(path))
	language = cmp.Or(named, sdk.C)
	if c.IsSet("lang") {
		if language, err = sdk.Find(c.String("lang")); err != nil {
			return "", nil, badInput(err)
		}
	}
	switch {
	case named == nil:
		path += language.Extensions[0]
	case named != language:
		return "", nil, badInputf("%s is a name for %s, not %s: leave out the extension", path, named.Title, language.Title)
	}
	if sdk.IsFile(filepath.Base(path)) {
		return "", nil, badInputf("%s is the name of the SDK: choose another", path)
	}
	return path, language, nil
}

// opponentFor returns a sample if init has written them here, or else the bot itself.
func opponentFor(path string, game *engine.Game) string {
	sample := filepath.Join("glads", glads.Modules(game)[0])
	if !exists(sample) {
		return path
	}
	return sample
}
