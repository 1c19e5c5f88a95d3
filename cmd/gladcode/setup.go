package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/glads/build/python"
)

func setupCommand() *cli.Command {
	return &cli.Command{
		Name:      "setup",
		Usage:     "install Python's runtime",
		ArgsUsage: "python",
		Description: "Gets MicroPython " + python.Version + " through npm, checks it and keeps it. Only building needs it,\n" +
			"and the release archives have it already." + examples(
			"gladcode setup python",
			"gladcode setup python --from "+python.PackageFile),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "from", Usage: "take the package from `FILE`, which npm pack or a release archive gave"},
			jsonFlag(), quietFlag(),
		},
		Action: setup,
	}
}

func setup(c *cli.Context) error {
	if c.NArg() != 1 || !strings.EqualFold(c.Args().First(), "python") {
		return badInputf("only Python is set up this way: gladcode setup python; docs/languages.md names the other compilers")
	}
	path, _, err := python.Find()
	if err != nil || c.IsSet("from") {
		path, err = installPython(c)
	}
	switch {
	case err != nil:
		return err
	case c.Bool("json"):
		return printJSON(c, map[string]string{"version": python.Version, "file": path})
	case !c.Bool("quiet"):
		say(c, "Python is ready: MicroPython %s is in %s.\nStart with: %s edit mine.py", python.Version, path, ownCommand())
	}
	return nil
}

func installPython(c *cli.Context) (path string, err error) {
	var content []byte
	if c.IsSet("from") {
		content, err = python.ReadPackage(c.String("from"))
		err = badInput(err)
	} else {
		content, err = python.Download(c.Context)
	}
	if err != nil {
		return "", err
	}
	return python.Keep(content)
}
