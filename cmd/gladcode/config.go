package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// folderHelp explains the argument of run and check.
const folderHelp = "A FOLDER stands for its " + tournament.DefaultConfig + ", for the config whose masters_dir it is, or else for the masters in it:\neach a folder, a zip or a file. A course website's zip will do for a folder."

// configFlags each set the config's key of the same name.
func configFlags() []cli.Flag {
	return []cli.Flag{
		&cli.IntFlag{Name: "team-size", Usage: "each master brings `N` bots", DefaultText: "the config's, or that of most teams in a folder"},
		&cli.StringFlag{Name: "format", Usage: "play in this `FORMAT`, such as groups for heats of five"},
		&cli.StringFlag{Name: "on-invalid", Usage: "`WHAT` an invalid bot does: stop the tournament, or forfeit"},
	}
}

// configOfArguments returns the config whose rules hold for the command's arguments, or nil.
func configOfArguments(c *cli.Context) (*tournament.Config, error) {
	config, err := tournament.FindConfig(namedGame(c), c.Args().Slice()...)
	return config, badInput(err)
}

// openConfigArena is openArena with a config's terms, and says which file they are from, unless the user named it.
func openConfigArena(c *cli.Context, config *tournament.Config) (*arena.Arena, error) {
	if config.TermsPath != "" && !c.Bool("quiet") && !slices.Contains(c.Args().Slice(), config.TermsPath) {
		note(c, "Using %s.", config.TermsPath)
	}
	return openArena(c, config.Terms)
}

func applyConfigFlags(c *cli.Context, config *tournament.Config) error {
	for _, setting := range config.Settings() {
		if flag := strings.ReplaceAll(setting.Key, "_", "-"); c.IsSet(flag) {
			setting.Key = "--" + flag
			if err := setting.Set(c.String(flag)); err != nil {
				return badInput(err)
			}
		}
	}
	return cmp.Or(applyLoadoutFlags(c, config.Sources()), badInput(config.CheckEditions()))
}

// namedGame returns --game, or "" if the config is to decide.
func namedGame(c *cli.Context) string {
	if !c.IsSet("game") {
		return ""
	}
	return c.String("game")
}

// configAt reads the config that a file or a folder stands for, and applies the flags.
// A bare folder's invalid programs do as onInvalid says.
func configAt(c *cli.Context, path string, onInvalid tournament.OnInvalid) (*tournament.Config, error) {
	config, err := tournament.ConfigAt(path, namedGame(c))
	if err != nil {
		return nil, badInput(err)
	}
	if config.IsFolder() {
		config.OnInvalid = onInvalid
	}
	return config, applyConfigFlags(c, config)
}

// assemble reads a config, applies the flags to it, and admits its masters.
// Close the field's arena when done.
func assemble(c *cli.Context, path string) (*tournament.Config, *tournament.Field, error) {
	config, err := configAt(c, path, tournament.Stop)
	if err != nil {
		return nil, nil, err
	}
	if filepath.Clean(path) == "." && config.IsFolder() {
		return nil, nil, badInputf("there is no %s here, and the logs would land among the masters: name this folder from the one above", tournament.DefaultConfig)
	}
	seed, err := chosenSeed(c, config.Seed)
	if err != nil {
		return nil, nil, err
	}
	a, err := openConfigArena(c, config)
	if err != nil {
		return nil, nil, err
	}
	bar := newProgress(c, "Checking", 1)
	defer bar.clear()
	field, err := tournament.Assemble(c.Context, config, a, seed, bar.setOf)
	if err != nil {
		a.Close()
		return nil, nil, inputFault(c, err)
	}
	return config, field, nil
}

// layoutAdvice names the course websites by whose layouts a folder was read.
func layoutAdvice(folder submission.Folder) (advice []string) {
	for _, site := range folder.Sites {
		advice = append(advice, "The hand-ins are read as a download from "+site+".")
	}
	return advice
}

// folderAdvice says how a folder of masters was read, and which team size and format were assumed where those may surprise.
func folderAdvice(c *cli.Context, config *tournament.Config) (advice []string) {
	const mostInOneArena = 12
	advice = layoutAdvice(config.Folder)
	if !config.IsFolder() {
		return advice
	}
	game := config.Terms.Game
	isUnusual := func(s submission.Submission) bool { return len(s.Programs) != game.BotsPerMaster }
	if !c.IsSet("team-size") && game.BotsPerMaster > 1 && slices.ContainsFunc(config.Submissions, isUnusual) {
		advice = append(advice, fmt.Sprintf("The team size is %d, since most teams have %s: --team-size sets another.", config.TeamSize, game.Noun.Count(config.TeamSize)))
	}
	if !c.IsSet("format") && !c.IsSet("size") && len(config.Submissions) > mostInOneArena && config.Format == engine.Classic {
		advice = append(advice, fmt.Sprintf("All %d masters are in one arena: --format groups plays heats of five.", len(config.Submissions)))
	}
	return advice
}
