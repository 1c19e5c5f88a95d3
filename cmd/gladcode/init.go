package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/docs"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "start a tournament folder",
		ArgsUsage: "[DIR]",
		Description: "Writes a " + tournament.DefaultConfig + " that runs as it is, every game's samples (glads), the course\n" +
			"(glads/drills) and the manual (docs) into DIR or the current folder.\nFiles that are already there are kept." + examples(
			"gladcode init",
			"gladcode init battle --game marines"),
		Flags:  []cli.Flag{gameFlag(), jsonFlag(), quietFlag()},
		Action: initFolder,
	}
}

// newFiles lists the files that a command wrote, and those it found there and kept.
type newFiles struct {
	Written []string `json:"written"`
	Kept    []string `json:"kept"`
}

func noFiles() newFiles { return newFiles{[]string{}, []string{}} }

// add writes a file, whole or not at all, unless its name is taken.
func (n *newFiles) add(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return badInputf("cannot make the folder for %s: %w", path, err)
	}
	switch err := atomicfile.WriteNew(path, content, false); {
	case errors.Is(err, fs.ErrExist):
		n.Kept = append(n.Kept, path)
	case err != nil:
		return err
	default:
		n.Written = append(n.Written, path)
	}
	return nil
}

// addAll adds every file of a tree below dir.
func (n *newFiles) addAll(dir string, tree fs.FS) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		return n.add(filepath.Join(dir, name), content)
	})
}

func initFolder(c *cli.Context) error {
	game, err := chosenGame(c)
	if err != nil {
		return err
	}
	if c.NArg() > 1 {
		return badInputf("init takes one folder, not %d: put a name with spaces in quotes", c.NArg())
	}
	dir, files := cmp.Or(c.Args().First(), "."), noFiles()
	config, samples, manual := filepath.Join(dir, tournament.DefaultConfig), filepath.Join(dir, "glads"), filepath.Join(dir, "docs")
	if err := files.add(config, []byte(glads.Config(game))); err != nil {
		return err
	}
	configIsNew := len(files.Written) == 1
	switch err := cmp.Or(files.addAll(samples, glads.Files), files.addAll(manual, docs.Files)); {
	case err != nil:
		return err
	case c.Bool("json"):
		return printJSON(c, files)
	case len(files.Kept) == 0:
		say(c, "Wrote %s, the samples in %s and the manual in %s.", config, samples, manual)
	case configIsNew:
		say(c, "Wrote %s, and kept the %s already in %s and %s.", config, wording.Count(len(files.Kept), "file"), samples, manual)
	default:
		say(c, "Wrote %s, and kept the %d already there, %s among them.", wording.Count(len(files.Written), "file"), len(files.Kept), config)
	}
	if !c.Bool("quiet") {
		say(c, "Next:")
		if filepath.Clean(dir) != "." {
			say(c, "  cd %s", shellWord(dir))
		}
		printTable(c.App.Writer, "ll", [][]string{
			{ownCommandIn(dir) + " run", "play the tournament"},
			{ownCommandIn(dir) + " edit mine.c" + gameOption(game), "start a " + game.Noun.String() + " of your own"},
			{ownCommandIn(dir) + " edit", "learn to program, in the course of twelve drills"},
		})
	}
	return nil
}
