package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/fight"
)

// drillResult is how a program did in a drill. Its report and its round are those of the series' Seed.
type drillResult struct {
	File  string `json:"file"`
	Title string `json:"title"`
	drill.Series
	drill.Report
	// Round is nil if none is shown: the drill is one of several and was passed, or a setup failed.
	Round *fight.Result `json:"round,omitempty"`
}

// playDrills is fight for one program and its drills.
func playDrills(c *cli.Context, bots []string, files []*drill.File) error {
	if len(bots) != 1 {
		return badInputf("a drill is for one bot, not %d, and brings its own rivals: gladcode fight mine.c %s", len(bots), shellWord(files[0].Path))
	} else if c.IsSet("seed") && c.IsSet("matches") {
		return badInputf("--seed plays one seed, and --matches many: keep one")
	}
	seed, err := chosenSeed(c, new(uint64(1)))
	if err = errors.Join(err, checkMatches(c, 1, marks.MaxMatches)); err != nil {
		return err
	}
	sources := arena.SteadyDisk().Named(bots[0])
	a, err := openFor(c, sources, files)
	if err != nil {
		return err
	}
	defer a.Close()
	programs, invalid := a.AdmitAll(c.Context, sources, arena.Admission{})
	drills, err := openDrills(c, a, files)
	if err = errors.Join(invalid, err); err != nil {
		return inputFault(c, err)
	}
	noteBuildWarnings(c, programs)
	noteEach(c, arena.Remarks(programs))

	results, missed := make([]drillResult, len(drills)), 0
	for i, d := range drills {
		if results[i], err = playDrill(c, d.Attempt(programs[0]), seed, len(drills) == 1); err != nil {
			return err
		}
		if !results[i].Passed {
			missed++
		}
	}
	if c.Bool("json") {
		err = printJSON(c, map[string]any{"passed": missed == 0, "drills": results})
	}
	switch {
	case err != nil || missed == 0:
		return err
	case len(results) == 1:
		return errors.New("the drill was not passed")
	}
	return fmt.Errorf("%d of %d drills were not passed", missed, len(results))
}

// playDrill plays its seeds, and then once more, aloud and with a log, the first that was missed.
func playDrill(c *cli.Context, attempt *drill.Attempt, seed uint64, alone bool) (result drillResult, err error) {
	d := attempt.Drill
	result = drillResult{File: d.Path, Title: d.Title.String()}
	seeds := c.Int("matches")
	if c.IsSet("seed") {
		seeds = 1
	}
	if result.Series, result.Report, err = attempt.PlaySeeds(c.Context, seed, seeds); err != nil {
		return result, err
	}
	if result.Goals != nil && (alone || !result.Passed) {
		round, err := fightAndLog(c, d.Arena, attempt.Fight(result.Seed))
		if err != nil {
			return result, err
		}
		result.Round = &round
	}
	if !c.Bool("json") {
		printDrill(c, d, result, alone)
	}
	return result, nil
}

func printDrill(c *cli.Context, d *drill.Drill, result drillResult, alone bool) {
	switch {
	case result.Seeds == 1 && result.Passed:
		say(c, "%s: passed on seed %d.", result.Title, result.Seed)
	case result.Seeds == 1:
		say(c, "%s: missed on seed %d.", result.Title, result.Seed)
	case result.Passed:
		say(c, "%s: passed on all %d seeds.", result.Title, result.Seeds)
	default:
		say(c, "%s: passed on %d of %s. The first miss is on seed %d:", result.Title, result.Passes, wording.Count(result.Seeds, "seed"), result.Seed)
	}
	if result.Round == nil {
		if !result.Passed {
			say(c, "  %s", text.Printable(result.Miss.String()))
		}
		return
	}
	for _, goal := range result.Goals {
		if goal.Met {
			say(c, "  met     %s", text.Printable(goal.Text.String()))
		} else {
			say(c, "  MISSED  %s: %s", text.Printable(goal.Text.String()), text.Printable(goal.Miss.String()))
		}
	}
	if alone && !result.Passed && !c.Bool("quiet") && !d.Task.IsZero() {
		say(c, "The task: %s", strings.ReplaceAll(d.Task.String(), "\n", "\n  "))
	}
	printAftermath(c, *result.Round)
}
