package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// reportFlags are those that choose the form of a table of ratings or scores.
func reportFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "html", Usage: "also write a report that needs no other file to `FILE.html`"},
		csvFlag(), jsonFlag(), quietFlag(),
	}
}

// checkReportFlags finds before the work what would fail after it.
func checkReportFlags(c *cli.Context) error {
	if err := checkOneFormat(c); err != nil {
		return err
	}
	if !c.IsSet("html") {
		return nil
	}
	// This also keeps a forgotten value from making a bot or a shard the report.
	path := c.String("html")
	if !isPage(path) {
		return badInputf("--html cannot be %q: follow it with the report's name, such as report.html", path)
	}
	if !userfile.IsFolder(filepath.Dir(path)) {
		return badInputf("--html: there is no folder %s: make it, or choose another", filepath.Dir(path))
	}
	return nil
}

func isPage(path string) bool { return userfile.HasExtension(path, ".html", ".htm") }

func printReport(c *cli.Context, report *league.Report) error {
	return printInChosenForm(c, report, inEnglish(report.Warnings), func() { printRatings(c, report) })
}

// tabular is a result that has all the forms of reportFlags.
type tabular interface {
	WriteCSV(io.Writer) error
	HTML() ([]byte, error)
}

// printInChosenForm obeys reportFlags. PrintPlain is the form for people, with the warnings.
func printInChosenForm(c *cli.Context, report tabular, warnings []string, printPlain func()) error {
	var err error
	switch {
	case c.Bool("json"):
		err = printJSON(c, report)
	case c.Bool("csv"):
		err = report.WriteCSV(c.App.Writer)
	default:
		printPlain()
	}
	if c.Bool("json") || c.Bool("csv") {
		noteWarnings(c, warnings)
	}
	if err != nil || !c.IsSet("html") {
		return err
	}
	page, err := report.HTML()
	if err != nil {
		return err
	}
	return atomicfile.Write(c.String("html"), page)
}

func printRatings(c *cli.Context, report *league.Report) {
	say(c, "%s", report.Summary())
	rows := [][]string{{"place", "name", "rating", "95% interval", "wins", "draws", "losses", "forfeits"}}
	for _, row := range report.Ratings {
		rows = append(rows, slices.Concat([]string{
			strconv.Itoa(row.Place), row.Name, fmt.Sprintf("%.0f", row.Rating), fmt.Sprintf("%.0f to %4.0f", row.Low, row.High),
		}, scoreCells(row.Score)))
	}
	printTable(c.App.Writer, "rlrrrrrr", rows)
	sayWarnings(c, inEnglish(report.Warnings))
}

func scoreCells(s league.Score) []string {
	return []string{strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), strconv.Itoa(s.Forfeits)}
}
