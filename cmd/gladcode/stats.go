package main

import (
	"encoding/csv"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
)

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "sum up each bot's damage, kills, accuracy and time alive",
		ArgsUsage: "[PATH]",
		Description: "Prints each bot's figures for one round, or its totals over several.\n" + pathHelp + examples(
			"gladcode stats log",
			"gladcode stats log/270131120000.txt --csv"),
		Flags:  []cli.Flag{logDirFlag(), csvFlag(), jsonFlag(), quietFlag()},
		Action: stats,
	}
}

func stats(c *cli.Context) error {
	if err := checkOneFormat(c); err != nil {
		return err
	}
	collection, err := openReplays(c)
	if err != nil {
		return err
	}
	totals, err := collection.Stats(c.Context)
	if err != nil {
		return inputFault(c, err)
	}

	switch {
	case c.Bool("json"):
		return printJSON(c, totals)
	case c.Bool("csv"):
		noteEach(c, totals.Notes)
		return csv.NewWriter(c.App.Writer).WriteAll(totals.Cells())
	}
	if !c.Bool("quiet") {
		say(c, "%s: %s", collection.Path, wording.Count(totals.Rounds, "round"))
	}
	table := totals.Table()
	printTable(c.App.Writer, table.Align, table.Rows)
	sayEach(c, table.Notes)
	return nil
}
