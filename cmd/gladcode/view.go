package main

import (
	"cmp"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// pathHelp explains the argument of export and stats.
const pathHelp = "PATH is a log, a record or a folder, and the log folder by default. A folder\nstands for its newest tournament or, having none, for all its logs."

func viewCommand() *cli.Command {
	return &cli.Command{
		Name:      "view",
		Usage:     "watch a tournament or a round in the browser",
		ArgsUsage: "[PATH]",
		Description: "Serves the viewer to this machine alone, and opens it. Ctrl-C ends it.\n" +
			"PATH is a log, a record or a folder, and the log folder by default. A folder\nopens on the newest thing in it, and lists the rest." + examples(
			"gladcode view",
			"gladcode view --show",
			"gladcode view log/270131120000.txt"),
		Flags: []cli.Flag{
			showFlag(),
			&cli.StringFlag{Name: "listen", Value: "127.0.0.1:0", Usage: "serve on the loopback address `ADDR`; port 0 is any free one"},
			noOpenFlag(), logDirFlag(), jsonFlag(), quietFlag(),
		},
		Action: view,
	}
}

func showFlag() cli.Flag {
	return switchFlag("show", "open a tournament on its show, which spoils nothing")
}

// openPath opens the command's PATH, or else the log folder.
func openPath(c *cli.Context) (path string, collection *replay.Collection, err error) {
	if c.NArg() > 1 {
		return "", nil, badInputf("%s takes one PATH, not %d: name one log or record, or their folder", c.Command.Name, c.NArg())
	}
	path = cmp.Or(c.Args().First(), c.String("log-dir"))
	collection, err = replay.Open(path)
	return path, collection, badInput(err)
}

// openReplays opens the command's PATH, and says so if a folder's tournament is not the newest thing in it.
func openReplays(c *cli.Context) (*replay.Collection, error) {
	_, collection, err := openPath(c)
	if err == nil && collection.NewerLog != "" && !c.Bool("quiet") {
		note(c, "This is the newest tournament. For the round played since, name %s", filepath.Join(collection.Dir, collection.NewerLog))
	}
	return collection, err
}

// noteUnfinished warns before anyone presents a tournament that has no end.
func noteUnfinished(c *cli.Context, collection *replay.Collection) {
	if collection.Record != nil && len(collection.Record.Standings) == 0 {
		note(c, "This tournament is not over. If it has stopped, go on with: %s", ownResumeCommand(collection.Path))
	}
}

// checkLoneLog tells at the terminal what is wrong with a single round. Of many,
// each is read only when it is wanted.
func checkLoneLog(c *cli.Context, collection *replay.Collection) error {
	if collection.Record != nil || len(collection.Logs) > 1 {
		return nil
	}
	summary, err := collection.Read(0, nil)
	if err == nil && !summary.CutOff.IsZero() {
		note(c, "%s", summary.CutOff)
	}
	return badInput(err)
}

func view(c *cli.Context) error {
	path, collection, err := openPath(c)
	if err != nil {
		return err
	}
	if !c.Bool("show") {
		collection = collection.Newest()
	}
	noteUnfinished(c, collection)
	if err := checkLoneLog(c, collection); err != nil {
		return err
	}
	listener, err := listenAt("listen", c.String("listen"), false)
	if err != nil {
		return err
	}
	defer listener.Close()

	fragment := ""
	if c.Bool("show") {
		fragment = "#show"
	}
	if err := openPage(c, "Showing", collection.Path, listener, fragment); err != nil {
		return err
	}
	return web.Serve(c.Context, listener, viewer.Replays(path, resumeCommand))
}
