package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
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

func printMarks(c *cli.Context, sheet *marks.Sheet) {
	say(c, "Wins out of %d against each rung. The score is the percentage won by a master's best bot.", sheet.Matches)
	rows := [][]string{slices.Concat([]string{"master", "score"}, sheet.Rungs, []string{"file"})}
	var remarks []string
	for _, row := range sheet.Rows {
		cells := append([]string{row.Master}, slices.Repeat([]string{"-"}, 1+len(sheet.Rungs))...)
		if row.Score != nil {
			cells[1] = strconv.Itoa(*row.Score)
		}
		for rung, result := range row.Results {
			cells[2+rung] = strconv.Itoa(result.Wins)
		}
		rows = append(rows, append(cells, filepath.Base(row.File)))
		for remark := range strings.Lines(message.Join("\n", row.Problem, row.Origin).String()) {
			remarks = append(remarks, row.Master+": "+strings.TrimSpace(remark))
		}
	}
	printTable(c.App.Writer, "lr"+strings.Repeat("r", len(sheet.Rungs))+"l", rows)
	sayWarnings(c, append(remarks, inEnglish(sheet.Notes)...))
	printGroups(c, sheet.Copies.Groups)
}

func printGroups(c *cli.Context, groups []copies.Group) {
	for i, group := range groups {
		say(c, "Alike programs, group %d:", i+1)
		for _, pair := range group.Pairs {
			a, b := pair.Sides[0], pair.Sides[1]
			likeness := fmt.Sprintf("has %d%% of its own code in common with", b.Percent)
			if pair.Same {
				likeness = "is the same program as"
			}
			say(c, "  %s (%s) %s %s (%s)", b.Master, filepath.Base(b.File), likeness, a.Master, filepath.Base(a.File))
		}
	}
	if len(groups) > 0 && !c.IsSet("html") {
		say(c, "That changes no mark, and proves nothing. To read them side by side, add --html marks.html.")
	}
}

// printOneMark tells one program's author how far it has come, and what to look at next.
func printOneMark(c *cli.Context, l *marks.Ladder, program *arena.Program, row marks.Row) {
	if row.Score == nil {
		say(c, "%s", row.Problem)
		return
	}
	say(c, "%s scores %d of 100.", program.Name, *row.Score)
	rows := [][]string{{"rung", "rival", "wins", ""}}
	for rung, result := range row.Results {
		rows = append(rows, []string{strconv.Itoa(rung + 1), l.Rungs[rung].Name, fmt.Sprintf("%d of %d", result.Wins, result.Matches), ""})
		if result.Beaten() {
			rows[rung+1][3] = "beaten"
		}
		if result.Drill {
			rows[rung+1][3] = text.Printable(cmp.Or(result.Miss.String(), "passed"))
		}
	}
	printTable(c.App.Writer, "rlrl", rows)

	fightAgainst := func(rung int, seed uint64) string {
		if task := l.Rungs[rung].Drill; task != nil {
			return fightLine(c, program.Game, seed, []string{program.File, task.Path}, []arena.Loadout{program.Loadout})
		}
		rival := l.Rungs[rung].Rival
		files := append([]string{program.File}, slices.Repeat([]string{fileOfRung(c, rival)}, l.Size-1)...)
		return fightLine(c, rival.Game, seed, files, []arena.Loadout{program.Loadout, rival.Loadout})
	}
	if rung := slices.IndexFunc(row.Results, func(r marks.Result) bool { return r.Forfeits > 0 }); rung >= 0 {
		say(c, "%s\nSee a forfeit: %s", row.Problem, fightAgainst(rung, row.Results[rung].ForfeitSeed))
	}
	if next := marks.Next(row.Results); next < len(l.Rungs) && row.Results[next].Drill {
		say(c, "Next to pass: %s.\nSee the miss: %s", l.Rungs[next].Name, fightAgainst(next, row.Results[next].LossSeed))
	} else if next < len(l.Rungs) {
		say(c, "Next to beat: %s.\nSee why it did not win: %s", l.Rungs[next].Name, fightAgainst(next, row.Results[next].LossSeed))
	} else {
		say(c, "It beats every rung.")
	}
}

// fileOfRung returns a file that fight can play as the rung. Where its own is missing or
// differs, as in a folder that init has not filled, that is a copy in the cache.
func fileOfRung(c *cli.Context, rung *arena.Program) string {
	onDisk, err := os.ReadFile(rung.File)
	if err == nil && (rung.Language != nil || bytes.Equal(onDisk, rung.Module.Bytes())) {
		return rung.File
	}
	tools, _ := chosenTools(c) // they have been checked
	cached := filepath.Join(tools.CacheDir, "rungs", rung.Hash[:8], userfile.Stem(rung.Main)+".wasm")
	if tools.CacheDir == "" || os.MkdirAll(filepath.Dir(cached), 0o777) != nil || atomicfile.Write(cached, rung.Module.Bytes()) != nil {
		return rung.File
	}
	return cached
}
