package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

func compareCommand() *cli.Command {
	return &cli.Command{
		Name:      "compare",
		Usage:     "test whether a change made a bot better",
		ArgsUsage: "NEW OLD [--against BOT...]",
		Description: "Plays pairs of matches, with the same seed and the places swapped, and stops as soon as\n" +
			"a sequential probability ratio test knows. The exit status is 0 for every verdict." + examples(
			"gladcode compare mine.c old.c",
			"gladcode compare mine.c old.c --against glads/ram.wasm glads/ember.wasm",
			"gladcode compare mine.c old.c --against glads --elo1 5 --size 5"),
		Flags: withLoadoutFlags(
			&cli.StringSliceFlag{Name: "against", Usage: "have both play this `BOT`, drill or folder and those after it, not each other"},
			&cli.Float64Flag{Name: "elo0", Value: 0, Usage: "a gain of `ELO` is not better"},
			&cli.Float64Flag{Name: "elo1", Value: 10, Usage: "a gain of `ELO` is better"},
			&cli.Float64Flag{Name: "alpha", Value: 0.05, Usage: "the `CHANCE` of a wrong \"better\" at --elo0"},
			&cli.Float64Flag{Name: "beta", Value: 0.05, Usage: "the `CHANCE` of a wrong \"not better\" at --elo1"},
			&cli.IntFlag{Name: "matches", Value: 200_000, Usage: "give up after `N` matches"},
			heatSizeFlag(), seedFlag(), gameOrEditionFlag(), ruleFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag(),
		),
		Action: compare,
	}
}

func compare(c *cli.Context) error {
	hypotheses, err := chosenHypotheses(c)
	if err != nil {
		return err
	}
	field, err := comparedSources(c)
	if err != nil {
		return err
	}
	a, err := field.open(c)
	if err != nil {
		return err
	}
	defer a.Close()
	comparison, err := field.comparison(c, a, c.Int("size") > 2)
	if err != nil {
		return err
	}
	comparison.Hypotheses, comparison.MaxMatches = hypotheses, c.Int("matches")
	if err := checkMatches(c, comparison.MatchesPerTrial(), league.MaxMatches); err != nil {
		return err
	}

	collectLessOften()
	bar := newProgress(c, "Comparing", -1)
	comparison.Progress = bar.set
	finding, err := comparison.Run(c.Context)
	bar.clear()
	switch {
	case err == nil && c.Bool("json"):
		noteWarnings(c, finding.Warnings)
		return printJSON(c, finding)
	case err == nil, errors.Is(err, context.Canceled) && !c.Bool("json"):
		printFinding(c, a.Game, finding, hypotheses)
	}
	return err
}

func chosenHypotheses(c *cli.Context) (rating.Hypotheses, error) {
	const largestElo, smallestChance, largestChance = 400, 1e-9, 0.4
	h := rating.Hypotheses{Elo0: c.Float64("elo0"), Elo1: c.Float64("elo1"), Alpha: c.Float64("alpha"), Beta: c.Float64("beta")}
	if valid := -largestElo <= h.Elo0 && h.Elo0 < h.Elo1 && h.Elo1 <= largestElo; !valid {
		return h, badInputf("--elo0 %v and --elo1 %v do not fit: make --elo1 the larger, and keep both within ±%d", h.Elo0, h.Elo1, largestElo)
	}
	for _, flag := range []string{"alpha", "beta"} {
		if valid := smallestChance <= c.Float64(flag) && c.Float64(flag) <= largestChance; !valid {
			return h, badInputf("--%s cannot be %v: use a chance above 0 and up to %v, such as 0.05 for 5%%", flag, c.Float64(flag), largestChance)
		}
	}
	return h, nil
}

// comparedSources returns NEW, OLD and the rivals.
func comparedSources(c *cli.Context) (*comparedField, error) {
	args := c.Args().Slice()
	switch {
	case len(args) < 2:
		return nil, badInputf("compare needs two bots, the new one first: gladcode compare NEW OLD")
	case len(args) > 2 && !c.IsSet("against"):
		return nil, badInputf("compare takes two bots, not %d: put --against before the rivals, or rate them all with gladcode league", len(args))
	case len(args) > 2:
		return nil, badInputf("it is unclear where the rivals end: put NEW and OLD before --against")
	}
	for _, path := range args {
		if submission.IsFolder(path) {
			return nil, badInputf("%s is a folder: NEW and OLD are each one .wasm module or source file", path)
		}
	}
	return findComparedField(c, args)
}

func printFinding(c *cli.Context, game *engine.Game, f league.Finding, h rating.Hypotheses) {
	say(c, "%s", f.Headline(h))
	var opponents []string
	if len(f.Rivals) > 0 {
		opponents = append(opponents, wording.Count(len(f.Rivals), "rival"))
	}
	if len(f.Drills) > 0 {
		opponents = append(opponents, wording.Count(len(f.Drills), "drill"))
	}
	against := "against " + strings.Join(opponents, " and ")
	if opponents == nil {
		against = "head to head"
	} else if f.Size > 2 && len(f.Rivals) > 0 {
		against = fmt.Sprintf("of %d %s", f.Size, against)
	}
	say(c, "%+.1f Elo (95%% interval %+.1f to %+.1f) in %d matches %s, seed %d", f.Elo, f.Low, f.High, f.Matches, against, f.Seed)
	sides := []league.Side{f.New, f.Old}
	rows := [][]string{{"", "name", "wins", "draws", "losses", "forfeits"}}
	for i, label := range []string{"new", "old"} {
		rows = append(rows, append([]string{label, sides[i].Name}, scoreCells(sides[i].Score)...))
	}
	printTable(c.App.Writer, "llrrrr", rows)
	say(c, "Tested %+g against %+g Elo: the log-likelihood ratio is %.2f, and decides at %.2f or %.2f.", h.Elo1, h.Elo0, f.LLR, f.LLRBounds[0], f.LLRBounds[1])
	sayWarnings(c, append(forfeitLines(c, game, f), f.Warnings...))
}

func forfeitLines(c *cli.Context, game *engine.Game, f league.Finding) (forfeits []string) {
	for _, side := range []league.Side{f.New, f.Old} {
		if first := side.FirstForfeit; first != nil {
			forfeits = append(forfeits, fmt.Sprintf("%s forfeited: %s\n    See it: %s", side.Name, first.Cause, fightLine(c, game, first.Seed, first.Files, first.Loadouts)))
		}
	}
	return forfeits
}
