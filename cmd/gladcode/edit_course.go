package main

import (
	"net"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/course"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// wantsCourse is false with a flag that would change the game, since that is meant for a FILE which was left out.
func wantsCourse(c *cli.Context) bool {
	return c.NArg() == 0 && !slices.ContainsFunc(append([]string{"game", "rule"}, arena.LoadoutKeys...), c.IsSet)
}

// editCourse pays no heed to the folder's config: the tasks tell of the default rules.
func editCourse(c *cli.Context, listener net.Listener, seed uint64) error {
	installLacking(c, workbench.Libraries...)
	a, err := openArena(c, arena.DefaultTerms(gladiator.Game))
	if err != nil {
		return err
	}
	defer a.Close()
	desks, err := newDesks(c, a, seed, c.Int("allowance"))
	if err != nil {
		return err
	}
	folder, err := os.Getwd()
	if err != nil {
		return err
	}
	server := &course.Server{
		Dir: ".", Bench: desks.bench,
		Desk:   func(path string) *workbench.Desk { return desks.open(arena.OnDisk(path)) },
		Failed: func(err error) { note(c, "The drill is passed, but that could not be kept: %s", err) },
	}
	fragment := ""
	if c.Bool("blocks") {
		fragment = "#" + course.InBlocks.ID
	}
	if err := openPage(c, "Serving the course in", folder, listener, fragment); err != nil {
		return err
	}
	if !c.Bool("json") && !c.Bool("quiet") {
		note(c, "To edit a program of your own, name it: gladcode edit mine.c")
	}
	return desks.serve(listener, server.Handler())
}
