package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

func leagueCommand() *cli.Command {
	return &cli.Command{
		Name:      "league",
		Usage:     "rate bots over many matches",
		ArgsUsage: "[BOT... | FOLDER | CONFIG]",
		Description: "Plays balanced matches on all cores, and prints Elo ratings with 95% intervals.\n" +
			"With no argument it rates the bots in " + tournament.DefaultConfig + ". It writes no logs unless asked." + examples(
			"gladcode league glads --html league.html",
			"gladcode league glads --size 5 --matches 60000 --out league.jsonl",
			"gladcode league glads --seed 7 --losses ram --to ember",
			"gladcode league tournament.toml --masters"),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "matches", Usage: "play `N` matches in all", DefaultText: "1000 for each bot"},
			&cli.IntFlag{Name: "size", Usage: "put `N` bots in each match", DefaultText: "2, or all masters"},
			switchFlag("masters", "rate the masters of a config or folder, with a whole tournament as each match"),
			&cli.StringFlag{Name: "out", Usage: "keep results in `FILE` as they come, and go on from those it has"},
			&cli.StringFlag{Name: "shard", Usage: "play only share `I/N`, with I from 0; auto or auto/N asks Slurm or Kubernetes"},
			switchFlag("logs", "write the log of every match"),
			&cli.StringSliceFlag{Name: "replay", Usage: "only play the matches with these `NUMBERS` again, into logs: 17 or 3,8-10"},
			&cli.StringFlag{Name: "losses", Usage: "only find the matches that `BOT` lost, and play them again into logs"},
			&cli.StringFlag{Name: "to", Usage: "with --losses, only those in which it finished behind `RIVAL`"},
			&cli.IntFlag{Name: "limit", Value: 5, Usage: "with --losses, stop after the first `N`"},
			seedFlag(), gameOrEditionFlag(), ruleFlag(), logDirFlag(), ccFlag(), workersFlag(),
		}, withLoadoutFlags(append(configFlags(), reportFlags()...)...)...),
		Action: playLeague,
	}
}

func playLeague(c *cli.Context) error {
	shard, err := checkLeagueFlags(c)
	if err != nil {
		return err
	}
	var earlier *league.Plan
	if c.IsSet("out") {
		if earlier, err = league.EarlierPlan(c.String("out")); err != nil {
			return badInput(err)
		}
	}
	config, err := leagueConfig(c)
	if err != nil {
		return err
	}
	seed, err := leagueSeed(c, earlier, config)
	if err != nil {
		return err
	}
	a, roster, err := openRoster(c, config, earlier)
	if err != nil {
		return err
	}
	defer a.Close()
	size, err := leagueSize(c, a, len(roster.Entrants))
	if err != nil {
		return err
	}
	matches := league.DefaultMatches(len(roster.Entrants), size)
	if c.IsSet("matches") {
		matches = c.Int("matches")
	} else if earlier != nil {
		matches = earlier.Matches
	}

	l := league.New(roster, seed, matches, size, shard)
	if earlier != nil {
		if err := l.Continues(*earlier, c.String("out")); err != nil {
			return badInput(err)
		}
	}
	logs := &replay.Folder{Dir: c.String("log-dir")}
	if config != nil && config.LogDir != "" && !c.IsSet("log-dir") {
		logs.Dir = config.LogDir
	}
	collectLessOften()
	if isReplay(c) {
		return replayMatches(c, l, logs)
	}
	return rateLeague(c, l, logs)
}

func checkLeagueFlags(c *cli.Context) (league.Shard, error) {
	if err := errors.Join(checkMatches(c, 1, league.MaxMatches), checkReportFlags(c), checkReplayFlags(c)); err != nil {
		return league.Shard{}, err
	}
	if c.IsSet("size") && c.Int("size") < 2 {
		return league.Shard{}, badInputf("--size cannot be %d: a match needs at least 2", c.Int("size"))
	}
	if !c.IsSet("shard") {
		return league.Whole, nil
	}
	shard, err := league.ParseShard(c.String("shard"), os.Getenv)
	if err != nil {
		return shard, badInputf("--shard %s: %w", c.String("shard"), err)
	}
	return shard, nil
}

func leagueSeed(c *cli.Context, earlier *league.Plan, config *tournament.Config) (uint64, error) {
	var known *uint64
	switch {
	case earlier != nil:
		known = &earlier.Seed
	case config != nil && config.Seed != nil:
		known = config.Seed
	case c.IsSet("seed"):
	case isReplay(c):
		return 0, badInputf("which league? Add its --seed or its --out file, and keep the rest of its command the same")
	case c.IsSet("shard"):
		return 0, badInputf("all shards must play the same league: give each the same --seed")
	}
	return chosenSeed(c, known)
}

// ballast is never touched, so it takes no real memory.
var ballast []byte //nolint:unused // it works by being reachable

// collectLessOften makes the heap grow by a fixed amount between garbage collections. Matches keep almost
// nothing, so one would start every few milliseconds, and each holds up all
// workers. A higher GOGC would multiply the memory of large bots too.
func collectLessOften() { ballast = make([]byte, 8<<20) }

func rateLeague(c *cli.Context, l *league.League, logs *replay.Folder) error {
	bar := newProgress(c, "Playing", l.ShardMatches())
	session := league.Session{Out: c.String("out"), Progress: bar.set}
	if c.Bool("logs") {
		session.Logs = logs
	} else if c.IsSet("log-dir") && !c.Bool("quiet") {
		note(c, "A league writes nothing to --log-dir unless you add --logs, --replay or --losses.")
	}
	report, err := l.Play(c.Context, session)
	bar.clear()
	switch {
	case err == nil:
		return printReport(c, report)
	case errors.As(err, new(league.FileError)):
		return badInput(err)
	case report == nil || !errors.Is(err, context.Canceled):
		return err
	}

	if !c.Bool("json") && !c.Bool("csv") {
		printRatings(c, report)
	}
	advice := "add --out FILE to be able to go on from where a league stops"
	if c.IsSet("out") {
		advice = "run the same command again to go on"
	}
	return fmt.Errorf("%w after %d of %d matches: %s", errInterrupted, report.Matches, l.ShardMatches(), advice)
}
