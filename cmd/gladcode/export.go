package main

import (
	"errors"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write a tournament or a round as one web page",
		ArgsUsage: "[PATH] -o FILE.html",
		Description: "Writes one page that plays offline and can be mailed. It holds what the bots\nprinted, and none of their code.\n" + pathHelp + examples(
			"gladcode export log -o cup.html",
			"gladcode export log -o finals.html --last 12 --show"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Aliases: []string{"o"}, Usage: "write the page to `FILE`"},
			&cli.IntFlag{Name: "last", Usage: "keep only the last `N` rounds playable", DefaultText: "all"},
			showFlag(), logDirFlag(), jsonFlag(), quietFlag(),
		},
		Action: export,
	}
}

func export(c *cli.Context) error {
	out, last := c.String("out"), c.Int("last")
	switch {
	case out == "":
		return badInputf("export needs a file to write: add -o cup.html")
	case !isPage(out):
		return badInputf("-o cannot be %s: use a name that ends in .html, so that it opens in a browser", out)
	case c.IsSet("last") && last < 1:
		return badInputf("--last cannot be %d: use a whole number from 1", last)
	}
	collection, err := openReplays(c)
	if err != nil {
		return err
	}
	if err := checkLoneLog(c, collection); err != nil {
		return err
	}
	noteUnfinished(c, collection)

	// The page is mailed, so it names no folder of this machine.
	options := viewer.ExportOptions{Last: last, Show: c.Bool("show"), ResumeCommand: resumeCommand(filepath.Base(collection.Path))}
	page, err := viewer.Export(c.Context, collection, options)
	var tooLarge viewer.TooLargeError
	switch {
	case errors.As(err, &tooLarge) && tooLarge.Fitting > 0:
		return badInputf("%s: %w: keep the results and the last rounds with --last %d or fewer", collection.Path, err, tooLarge.Fitting)
	case errors.As(err, &tooLarge):
		return badInputf("%s: %w: share the log folder, which gladcode view plays", collection.Path, err)
	case err != nil:
		return inputFault(c, err)
	}
	if err := atomicfile.Write(out, page); err != nil {
		return err
	}

	rounds := len(collection.Logs)
	if last > 0 {
		rounds = min(rounds, last)
	}
	if c.Bool("json") {
		return printJSON(c, map[string]any{"file": out, "rounds": rounds, "bytes": len(page)})
	}
	say(c, "Wrote %s: %s, %d KB", out, wording.Count(rounds, "round"), (len(page)+999)/1000)
	return nil
}
