package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func ladderCommand() *cli.Command {
	return &cli.Command{
		Name:      "ladder",
		Usage:     "score a bot, or a whole class, against fixed rivals",
		ArgsUsage: "PATH... [--against BOT...]",
		Description: "Plays each bot against every rung on fixed seeds, so a score from 0 to 100 depends on that\n" +
			"bot alone. A config, a folder or a zip gets a row for each master. A game with no ladder uses its samples." + examples(
			"gladcode ladder mine.c",
			"gladcode ladder teams.zip --csv > marks.csv",
			"gladcode ladder download.zip --fill grades.csv --column Grade",
			"gladcode ladder teams --against drills",
			"gladcode ladder teams --against glads/ram.wasm glads/hawk.wasm --html marks.html"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringSliceFlag{Name: "against", Usage: "take this `BOT`, drill or folder, and those after it, as the rungs"},
			&cli.IntFlag{Name: "matches", Value: marks.DefaultMatches, Usage: "play `N` matches against each rung"},
			&cli.IntFlag{Name: "size", Value: 2, Usage: "put `N` bots in each match: yours, and copies of the rung"},
			&cli.StringFlag{Name: "seed", Value: "1", Usage: "count the matches' seeds up from `N`"},
			&cli.StringSliceFlag{Name: "given", Usage: "leave this `SOURCE`, which everyone had, out of the search for copies"},
			allowanceFlag(), gameOrEditionFlag(), ruleFlag(), ccFlag(), workersFlag(),
		}, fillFlags(), withLoadoutFlags(reportFlags()...)),
		Action: playLadder,
	}
}

func allowanceFlag() cli.Flag {
	return &cli.IntFlag{
		Name: "allowance", Usage: "give a bot no score past the fuel of about `N` seconds", DefaultText: fmt.Sprint("the config's, or ", marks.DefaultAllowance, " for the usual ladder"),
		Action: func(_ *cli.Context, seconds int) error {
			if seconds < 1 {
				return badInputf("--allowance cannot be %d: use a whole number of seconds, from 1 up", seconds)
			}
			return nil
		},
	}
}

// chosenAllowance returns 0 for the default. The config may be nil.
func chosenAllowance(c *cli.Context, config *tournament.Config) int {
	if c.IsSet("allowance") || config == nil {
		return c.Int("allowance")
	}
	return config.Allowance
}

func playLadder(c *cli.Context) error {
	if err := errors.Join(checkMatches(c, 1, marks.MaxMatches), checkReportFlags(c)); err != nil {
		return err
	}
	if !c.Args().Present() {
		return badInputf("there is nothing to score: name a bot, or a folder or zip with the masters' hand-ins")
	}
	toFill, err := chosenWorksheet(c)
	if err != nil {
		return err
	}
	task, err := givenSources(c)
	if err != nil {
		return err
	}
	config, err := configOfArguments(c)
	if err != nil {
		return err
	}
	if err := takeAssignmentsRungs(c, config); err != nil {
		return err
	}
	against, err := findOpposition(c, c.StringSlice("against"))
	if err != nil {
		return err
	}
	handIns, err := config.HandIns(c.Args().Slice())
	if err != nil {
		return badInput(err)
	}
	if len(handIns.Submissions) == 0 {
		return badInputf("%s has no masters yet", config.Path)
	}
	noteEach(c, layoutAdvice(handIns))
	holdsMasters := slices.ContainsFunc(c.Args().Slice(), func(path string) bool { return config.StandsFor(path) || submission.IsFolder(path) })
	a, err := openUnder(c, config, handIns.Sources(), holdsMasters)
	if err != nil {
		return err
	}
	defer a.Close()
	l, err := openLadder(c, a, against)
	if err != nil {
		return inputFault(c, err)
	}
	l.Allowance, l.Given.Task = chosenAllowance(c, config), append(l.Given.Task, task...)
	if l.Series, err = chosenSeries(c, a); err != nil {
		return err
	}

	bar := newProgress(c, "Checking", 1)
	masters, err := tournament.Admit(c.Context, a, handIns.Submissions, tournament.Admission{Progress: bar.setOf})
	bar.clear()
	if err != nil {
		return inputFault(c, err)
	}
	isOneProgram := c.NArg() == 1 && !holdsMasters
	if isOneProgram {
		if err := arena.Problems(masters[0].Programs); err != nil {
			return badInput(err)
		}
		noteBuildWarnings(c, masters[0].Programs)
	}

	noteEach(c, tournament.Remarks(masters))

	if !isOneProgram {
		l.Given.Build(c.Context, a, masters)
	}
	collectLessOften()
	bar = newProgress(c, "Playing", 1)
	sheet, err := marks.NewRunner().Sheet(c.Context, l, masters, nil, bar.setOf)
	bar.clear()
	if err != nil {
		return err
	}
	sheet.AddNotes(handIns.Notes)
	err = printInChosenForm(c, sheet, inEnglish(sheet.Notes), func() {
		if isOneProgram {
			printOneMark(c, l, masters[0].Programs[0], sheet.Rows[0])
		} else {
			printMarks(c, sheet)
		}
	})
	if err != nil || toFill == nil {
		return err
	}
	return fillWorksheet(c, toFill, sheet)
}

func givenSources(c *cli.Context) (sources []arena.Source, err error) {
	for _, path := range c.StringSlice("given") {
		if !exists(path) {
			return nil, badInput(userfile.Missing(path))
		}
		if userfile.IsFolder(path) || sdk.Of(path) == nil && !userfile.HasExtension(path, ".h") {
			return nil, badInputf("--given cannot be %s: name a source file, and repeat the flag for more", path)
		}
		sources = append(sources, arena.OnDisk(path))
	}
	return sources, nil
}

func chosenSeries(c *cli.Context, a *arena.Arena) (marks.Series, error) {
	seed, err := chosenSeed(c, new(uint64(1)))
	series := marks.Series{Matches: c.Int("matches"), FirstSeed: seed}
	if err != nil {
		return series, err
	}
	if last := engine.MaxSeed - uint64(series.Matches-1); seed > last {
		return series, badInputf("--seed cannot be %d: with %d matches, use at most %d", seed, series.Matches, last)
	}
	series.Size, err = chosenSize(c, a)
	return series, err
}

// openLadder returns the game's ladder, or that of --against.
func openLadder(c *cli.Context, a *arena.Arena, against drill.Opposition) (*marks.Ladder, error) {
	if !c.IsSet("against") {
		return marks.Open(c.Context, a)
	}
	return marks.Against(c.Context, a, against)
}
