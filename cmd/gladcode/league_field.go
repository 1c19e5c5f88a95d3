package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// leagueConfig returns the config that the arguments stand for, or nil if they are bots.
func leagueConfig(c *cli.Context) (*tournament.Config, error) {
	path := cmp.Or(c.Args().First(), tournament.DefaultConfig)
	found, err := configOfArguments(c)
	switch {
	case c.NArg() > 1 && slices.ContainsFunc(c.Args().Slice(), tournament.IsConfig):
		return nil, badInputf("a config lists the whole field: name it alone, or name only bots and folders")
	case !c.Bool("masters") && slices.ContainsFunc([]string{"team-size", "format", "on-invalid"}, c.IsSet):
		return nil, badInputf("--team-size, --format and --on-invalid are for tournaments: add --masters, or leave them out")
	case c.NArg() == 0 && !exists(path):
		return nil, badInputf("there is no %s here: name some bots, a folder of them or a config", path)
	case err != nil:
		return nil, err
	case c.NArg() == 0, c.NArg() == 1 && found.StandsFor(path):
	case !c.Bool("masters"):
		return nil, nil
	case c.NArg() > 1 || !submission.IsFolder(path):
		return nil, badInputf("--masters takes one config, or one folder with a folder or zip for each master")
	}
	return configAt(c, path, tournament.Forfeit)
}

// openRoster admits the entrants of the config or, if that is nil, of the arguments.
// Earlier is the plan of a league to go on with, or nil. Close the arena when done.
func openRoster(c *cli.Context, config *tournament.Config, earlier *league.Plan) (a *arena.Arena, roster *league.Roster, err error) {
	var sources league.Sources
	if config != nil {
		a, err = openConfigArena(c, config)
	} else if sources, err = sourcesAt(namedGame(c), c.Args().Slice()); err == nil {
		a, err = openUnder(c, sources.Config, sources.Sources(), sources.LeavesOut())
	}
	if err == nil && earlier != nil {
		a, err = keepRulesVersion(c, a, earlier)
	}
	if err != nil {
		return nil, nil, err
	}

	switch {
	case config == nil:
		roster, err = admitPrograms(c, a, sources)
	case c.Bool("masters"):
		roster, err = admitMasters(c, a, config)
	default:
		sources.Add(config.Folder, config.OnInvalid == tournament.Forfeit)
		roster, err = admitPrograms(c, a, sources)
	}
	if err != nil {
		a.Close()
		return nil, nil, inputFault(c, err)
	}
	noteEach(c, roster.Remarks)
	return a, roster, nil
}

// sourcesAt returns the programs at some paths, with the config that those lead to.
func sourcesAt(game string, paths []string) (sources league.Sources, err error) {
	if sources.Config, err = tournament.FindConfig(game, paths...); err == nil {
		err = sources.AddPaths(paths)
	}
	return sources, badInput(err)
}

// keepRulesVersion replaces the arena if the league began under an earlier rules version that can
// still be played, so that the command that began it goes on with it.
func keepRulesVersion(c *cli.Context, a *arena.Arena, earlier *league.Plan) (*arena.Arena, error) {
	if _, ok := a.Game.EarlierRules[earlier.RulesVersion]; !ok || earlier.Game != a.Game.Name {
		return a, nil
	}
	defer a.Close()
	rules := arena.StoredRules{Version: earlier.RulesVersion, Values: a.StoredRules().Values}
	terms, err := arena.StoredTerms(a.Game, rules, a.Limits.Settings().Values())
	if err != nil {
		return nil, err
	}
	if !c.Bool("quiet") {
		note(c, "%s began under rules version %d, and keeps to it.", c.String("out"), earlier.RulesVersion)
	}
	return openArena(c, terms)
}

func admitPrograms(c *cli.Context, a *arena.Arena, sources league.Sources) (*league.Roster, error) {
	bar := newProgress(c, "Checking", 1)
	defer bar.clear()
	return league.OfPrograms(c.Context, a, sources, bar.setOf)
}

func admitMasters(c *cli.Context, a *arena.Arena, config *tournament.Config) (*league.Roster, error) {
	noteEach(c, folderAdvice(c, config))
	bar := newProgress(c, "Checking", 1)
	defer bar.clear()
	all := len(config.Submissions)
	return league.OfMasters(c.Context, a, config, min(cmp.Or(c.Int("size"), all), all), bar.setOf)
}

func leagueSize(c *cli.Context, a *arena.Arena, entrants int) (int, error) {
	size, masters := c.Int("size"), c.Bool("masters")
	switch {
	case !c.IsSet("size") && masters:
		return entrants, nil
	case !c.IsSet("size"):
		return 2, nil
	case size > a.Game.MaxSeats && !masters:
		return 0, badInputf("--size cannot be %d: a round of this game holds at most %d %ss", size, a.Game.MaxSeats, a.Game.Noun)
	case size > entrants:
		return 0, badInputf("--size cannot be %d with a field of %d: lower it, or name more (a bot may be named twice)", size, entrants)
	}
	return size, nil
}
