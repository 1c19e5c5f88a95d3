package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// verifyLeague is verify for a results file, which the bots may follow.
func verifyLeague(c *cli.Context) error {
	path := c.Args().First()
	plan, err := league.EarlierPlan(path)
	if err != nil {
		return badInput(err)
	} else if plan == nil {
		return badInputf("%s holds no results: run its league command again", path)
	}
	terms, err := plan.Terms()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	a, err := openArena(c, terms)
	if err != nil {
		return err
	}
	defer a.Close()
	roster, err := admitEntrantsOf(c, a, plan, c.Args().Tail())
	if err != nil {
		return inputFault(c, fmt.Errorf("%w\nAfter %s, name the bots, folder or config that its league command did", err, path))
	}

	collectLessOften()
	bar := newProgress(c, "Verifying", plan.ShardMatches())
	result, err := league.Verify(c.Context, path, roster, bar.set)
	bar.clear()
	if err != nil {
		return inputFault(c, err)
	}
	if !result.Verified {
		err = fmt.Errorf("%s: %s", path, result.Difference)
	}
	if result.Rebuilt != nil && !c.Bool("json") {
		defer say(c, "Built into other modules than those that played: %s.\n"+
			"The sources were changed, or another gladcode or compiler built them then. In their matches, places, ticks and forfeits are compared, but not fuel.",
			strings.Join(result.Rebuilt, ", "))
	}
	switch {
	case c.Bool("json"):
		return cmp.Or(printJSON(c, result), err)
	case err != nil:
	case result.Finished:
		say(c, "Verified %s: every match, of %d, went as it says.", path, result.Matches)
	default:
		say(c, "Verified %s as far as it goes: %d of %d matches.", path, result.Matches, plan.ShardMatches())
	}
	return err
}

// admitEntrantsOf admits what the paths hold. With none, a league of bots has
// them at the paths in its plan, and one of masters has the default config.
func admitEntrantsOf(c *cli.Context, a *arena.Arena, plan *league.Plan, paths []string) (*league.Roster, error) {
	ofMasters := plan.Tournament != ""
	switch {
	case len(paths) > 0:
	case ofMasters:
		paths = []string{tournament.DefaultConfig}
	default:
		for _, entrant := range plan.Entrants {
			paths = append(paths, entrant.File)
		}
	}

	var config *tournament.Config
	var sources league.Sources
	var err error
	if ofMasters {
		config, err = tournament.ConfigAt(paths[0], plan.Game)
	} else {
		sources, err = sourcesAt(plan.Game, paths)
	}
	switch {
	case err != nil:
		return nil, err
	case ofMasters:
		// The plan's hashes decide who plays, so nobody is turned away here.
		config.Format, config.TeamSize, config.OnInvalid = plan.Tournament, 0, tournament.Forfeit
		return league.OfMasters(c.Context, a, config, plan.Size, nil)
	}
	return admitPrograms(c, a, sources)
}
