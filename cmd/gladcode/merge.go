package main

import (
	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/tournament/league"
)

func mergeCommand() *cli.Command {
	return &cli.Command{
		Name:      "merge",
		Usage:     "join the shards of a league",
		ArgsUsage: "FILE...",
		Description: "Reads the --out file of every shard, and prints what league would have on one machine.\n" +
			"It needs no bots, and refuses missing, unfinished, doubled and foreign shards." + examples(
			"gladcode merge shards/*.jsonl",
			"gladcode merge league.jsonl --html league.html"),
		Flags:  reportFlags(),
		Action: merge,
	}
}

func merge(c *cli.Context) error {
	if err := checkReportFlags(c); err != nil {
		return err
	}
	if !c.Args().Present() {
		return badInputf("there is nothing to merge: name the file that league --out wrote for each shard")
	}
	report, err := league.Merge(c.Context, c.Args().Slice())
	if err != nil {
		return inputFault(c, err)
	}
	return printReport(c, report)
}
