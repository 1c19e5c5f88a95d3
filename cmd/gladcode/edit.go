package main

import (
	"encoding/binary"
	"net"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

func editCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit",
		Usage:     "write a bot in the browser, and see which line did what",
		ArgsUsage: "[FILE [RIVAL... | DRILL...]]",
		Description: "Opens FILE beside the arena, and makes it from the starter if it is missing. Each save,\nthere or in your own editor, fights again and plays the ladder. Ctrl-C ends it.\n" +
			"Without FILE, it opens a course in programming, whose programs go in the current folder." + examples(
			"gladcode edit",
			"gladcode edit mine.c",
			"gladcode edit mine.py glads/ram.wasm --seed 7",
			"gladcode edit mine.py --blocks",
			"gladcode edit mine.c patrol.toml"),
		Flags: withLoadoutFlags(
			&cli.StringFlag{Name: "listen", Usage: "serve on the loopback address `ADDR`; port 0 is any free one", DefaultText: "a port that FILE always gets"},
			&cli.BoolFlag{Name: "blocks", Usage: "make FILE, which is Python, from blocks"},
			noOpenFlag(),
			&cli.StringFlag{Name: "seed", Value: "1", Usage: "start with the seed `N`"},
			allowanceFlag(), gameOrEditionFlag(), ruleFlag(), ccFlag(), jsonFlag(), quietFlag(),
		),
		Action: edit,
	}
}

func edit(c *cli.Context) error {
	seed, err := chosenSeed(c, new(uint64(1)))
	if err != nil {
		return err
	}
	listener, err := listenForEdit(c)
	if err != nil {
		return err
	}
	defer listener.Close()
	if wantsCourse(c) {
		return editCourse(c, listener, seed)
	}
	against, err := findOpposition(c, c.Args().Tail())
	if err != nil {
		return err
	}
	drills, rivalPaths := against.Split()
	path, err := fileToEdit(c, rivalPaths, drills)
	if err != nil {
		return err
	}
	sources := arena.Disk{}.Named(append([]string{path}, rivalPaths...)...)
	installLacking(c, web.CodeMirror.Library)
	if slices.ContainsFunc(sources, func(source arena.Source) bool { return sdk.Of(source.Main) == sdk.Python }) {
		installLacking(c, python.Runtime, web.Blockly.Library)
	}
	a, err := openFor(c, sources, drills)
	if err != nil {
		return err
	}
	defer a.Close()
	config, _ := tournament.FindConfig(namedGame(c), path) // openFor has reported any error
	desks, err := newDesks(c, a, seed, chosenAllowance(c, config))
	if err != nil {
		return err
	}
	desk := desks.open(sources[0])
	if _, err := desk.Document.Read(); err != nil {
		return badInput(err)
	}
	rivals, err := rivalsOf(c, desks.bench, drills, sources[1:])
	if err != nil {
		return err
	}
	desk.Rivals, desk.Blocks = func() []workbench.Rival { return rivals }, c.Bool("blocks")
	if err := openPage(c, "Editing", path, listener, ""); err != nil {
		return err
	}
	return desks.serve(listener, desk.Handler())
}

// listenForEdit gives each file a port of its own, so that its open page finds a command that was started again.
func listenForEdit(c *cli.Context) (*net.TCPListener, error) {
	if c.IsSet("listen") {
		return listenAt("listen", c.String("listen"), false)
	}
	// These are below the ports that systems hand out by themselves.
	const firstPort, ports, tries = 20000, 12000, 10
	identity := identityOf(pathToEdit(c))
	for try := range tries {
		port := firstPort + int(binary.BigEndian.Uint16(identity[2*try:]))%ports
		if listener, err := listenAt("listen", "127.0.0.1:"+strconv.Itoa(port), false); err == nil {
			return listener, nil
		}
	}
	return listenAt("listen", "127.0.0.1:0", false)
}

// rivalsOf lists the drills, and then the rivals. Each drill must be valid now, though it may change later.
func rivalsOf(c *cli.Context, bench *workbench.Bench, drills []*drill.File, sources []arena.Source) (rivals []workbench.Rival, err error) {
	if len(sources) > bench.MostRivals() {
		return nil, badInputf("edit takes at most %d rivals, not %d: name fewer, or rate them all with gladcode league", bench.MostRivals(), len(sources))
	}
	for i, source := range sources {
		if source.Problem != nil {
			return nil, badInput(diagnostic.Of(source.File, source.Problem))
		}
		rivals = append(rivals, workbench.Rival{ID: strconv.Itoa(i + 1), Name: source.File, Group: workbench.Files, Source: func() arena.Source { return source }})
	}
	for i, file := range drills {
		if _, err := file.Open(c.Context, bench.Arena); err != nil {
			return nil, inputFault(c, err)
		}
		rivals = slices.Insert(rivals, i, bench.DrillOnDisk("drill-"+strconv.Itoa(i+1), file))
	}
	return rivals, nil
}
