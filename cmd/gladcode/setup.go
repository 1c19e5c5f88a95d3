package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/glads/build/npm"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

func setupCommand() *cli.Command {
	return &cli.Command{
		Name:      "setup",
		Usage:     "install Python's runtime and the editors",
		ArgsUsage: "[" + strings.Join(libraryNames(), "|") + "]",
		Description: "Gets MicroPython " + python.Version + ", CodeMirror and Blockly through npm, checks them and keeps them.\n" +
			"The release archives have them already, and edit and class get what they lack." + examples(
			"gladcode setup",
			"gladcode setup --from gladcode-linux-amd64",
			"gladcode setup python --from "+python.Runtime.Packages[0].File()),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "from", Usage: "take the packages from `PATH`: an unpacked release archive, or what setup or npm pack gave elsewhere"},
			jsonFlag(), quietFlag(),
		},
		Action: setup,
	}
}

func libraryNames() (names []string) {
	for _, library := range workbench.Libraries {
		names = append(names, library.Name)
	}
	return names
}

func setup(c *cli.Context) error {
	libraries := workbench.Libraries
	if c.NArg() > 0 {
		at := slices.Index(libraryNames(), strings.ToLower(c.Args().First()))
		if at < 0 || c.NArg() > 1 {
			return badInputf("setup takes one of %s, or nothing for all; docs/languages.md names the compilers", strings.Join(libraryNames(), ", "))
		}
		libraries = libraries[at : at+1]
	} else if from, err := os.Stat(c.String("from")); err == nil && !from.IsDir() {
		libraries = []*npm.Library{python.Runtime} // one file is taken for Python's package, unless the user names another library
	}
	folders := map[string]string{}
	for _, library := range libraries {
		_, folder, err := library.Find()
		if err != nil || c.IsSet("from") {
			folder, err = install(c, library, c.String("from"))
		}
		if err != nil {
			return err
		}
		folders[library.Name] = folder
	}
	return reportSetup(c, libraries, folders)
}

func reportSetup(c *cli.Context, libraries []*npm.Library, folders map[string]string) error {
	report, first := map[string]any{"folders": folders}, "mine.c"
	if folder, installed := folders[python.Runtime.Name]; installed {
		report["version"], report["file"], first = python.Version, filepath.Join(folder, python.Runtime.Packages[0].File()), "mine.py"
	}
	switch {
	case c.Bool("json"):
		return printJSON(c, report)
	case !c.Bool("quiet"):
		for _, library := range libraries {
			say(c, "Ready: %s, in %s", library.Title.With(), folders[library.Name])
		}
		say(c, "Start with: %s edit %s", ownCommand(), first)
	}
	return nil
}

// install takes a library from a path or, without one, from npm. It returns its folder.
func install(c *cli.Context, library *npm.Library, from string) (folder string, err error) {
	var got npm.Copy
	if from != "" {
		got, err = library.Read(from)
		err = badInput(err)
	} else {
		got, err = library.Download(c.Context)
	}
	if err != nil {
		return "", err
	}
	return library.Keep(got)
}

// installLacking is for the servers, which start even if it fails: their pages say what is lacking.
func installLacking(c *cli.Context, libraries ...*npm.Library) {
	for _, library := range libraries {
		if _, _, err := library.Find(); err == nil || !npm.Available() {
			continue
		}
		note(c, "Getting %s through npm, which is needed only once.", library.Title.With())
		if _, err := install(c, library, ""); err != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			note(c, "Going on without it: %s", cause)
			return
		}
	}
}
