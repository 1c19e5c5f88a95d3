package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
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
		Action: newBot,
	}
}

func newBot(c *cli.Context) error {
	game, err := chosenGame(c)
	if err != nil {
		return err
	}
	if c.Bool("drill") {
		return newDrill(c, game)
	}
	path, language, err := newSource(c)
	if err != nil {
		return err
	}
	starter, err := language.Starter(game)
	if err != nil {
		return err
	}
	files := noFiles()
	if err := files.add(path, starter); err != nil {
		return err
	}
	if c.Bool("sdk") {
		if err := files.add(filepath.Join(filepath.Dir(path), language.File(game.API)), []byte(language.SDK(game.API))); err != nil {
			return err
		}
	}
	switch {
	case len(files.Written) == 0:
		return badInputf("%s is already there, and was left as it is: choose another name", path)
	case c.Bool("json"):
		return printJSON(c, files)
	}
	say(c, "Wrote %s.", strings.Join(files.Written, " and "))
	if !c.Bool("quiet") {
		if page := filepath.FromSlash(sdk.Page(game.API)); exists(page) {
			say(c, "%s lists all that it can do.", page)
		} else {
			say(c, "%s lists all that it can do: gladcode init writes that manual here, and samples to fight.", page)
		}
		say(c, "Edit it, then: %s fight %s %s%s", ownCommand(), shellWord(path), shellWord(opponentFor(path, game)), gameOption(game))
	}
	return nil
}

// newSource returns the file and the language that NAME and --lang come to.
func newSource(c *cli.Context) (path string, language *sdk.Language, err error) {
	path = c.Args().First()
	if _, name := filepath.Split(path); c.NArg() != 1 || strings.Trim(name, ". ") == "" {
		return "", nil, badInputf("new takes one name: gladcode new mine --lang c")
	}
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

// gameOption is what a suggested command needs in order to play this game.
func gameOption(game *engine.Game) string {
	if game.Name == games.Default {
		return ""
	}
	return " --game " + game.Name
}
