package main

import (
	"net"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/replay/web"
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
	bench, err := workbench.NewBench(c.Context, a)
	if err != nil {
		return inputFault(c, err)
	}
	bench.Ladder.Allowance = c.Int("allowance")
	folder, err := os.Getwd()
	if err != nil {
		return err
	}
	copies := new(textCopies)
	server := &course.Server{
		Dir: ".", Bench: bench,
		Desk: func(path string) *workbench.Desk {
			document := documentAt(c, path)
			return copies.offer(deskOn(bench, document, arena.Disk{}.Named(path)[0], seed), document)
		},
		Failed: func(err error) { note(c, "The drill is passed, but that could not be kept: %s", err) },
	}
	address := "http://" + listener.Addr().String() + "/"
	if c.Bool("blocks") {
		address += "#" + course.InBlocks.ID
	}
	if err := openPage(c, "Serving the course in", folder, address); err != nil {
		return err
	}
	if !c.Bool("quiet") && !c.Bool("json") {
		note(c, "To edit a program of your own, name it: gladcode edit mine.c")
	}
	return web.Serve(c.Context, listener, copies.beside(server.Handler()))
}
