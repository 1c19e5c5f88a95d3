package main

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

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
	installLacking(c, web.CodeMirror.Library)
	if slices.ContainsFunc(append([]string{path}, rivalPaths...), func(file string) bool { return sdk.Of(filepath.Base(file)) == sdk.Python }) {
		installLacking(c, python.Runtime, web.Blockly.Library)
	}
	sources := arena.Disk{}.Named(append([]string{path}, rivalPaths...)...)
	a, err := openForDrills(c, sources, drills)
	if err != nil {
		return err
	}
	defer a.Close()
	document := documentAt(c, path)
	if _, err := document.Read(); err != nil {
		return badInput(err)
	}
	bench, err := workbench.NewBench(c.Context, a)
	if err != nil {
		return inputFault(c, err)
	}
	config, _ := tournament.FindConfig(namedGame(c), path) // the arena was opened by it
	bench.Ladder.Allowance = chosenAllowance(c, config)
	rivals, err := rivalsOf(bench, sources[1:])
	if err != nil {
		return err
	}
	if rivals, err = withDrills(c, bench, drills, rivals); err != nil {
		return err
	}

	desk, copies := deskOn(bench, document, sources[0], seed), new(textCopies)
	desk.Rivals, desk.Blocks = func() []workbench.Rival { return rivals }, c.Bool("blocks")
	if err := openPage(c, "Editing", path, "http://"+listener.Addr().String()+"/"); err != nil {
		return err
	}
	return web.Serve(c.Context, listener, copies.beside(copies.offer(desk, document).Handler()))
}

func documentAt(c *cli.Context, path string) *workbench.File {
	return &workbench.File{Path: path, History: historyOf(path), Failed: func(err error) { note(c, "An earlier version could not be kept: %s", err) }}
}

// deskOn returns a desk that still lacks its Rivals.
func deskOn(bench *workbench.Bench, document *workbench.File, source arena.Source, seed uint64) *workbench.Desk {
	return &workbench.Desk{
		Bench: bench, Document: document, History: document.History, MaxBytes: workbench.MaxFileBytes, PollEvery: 25 * time.Millisecond,
		Source: source, Seed: seed,
	}
}

// editsVariable names the environment variable for the folder that has each edited file's history.
const editsVariable = "GLADCODE_EDITS"

// identityOf is the same for a file from whichever folder it is named.
func identityOf(path string) [sha256.Size]byte {
	whole, _ := filepath.Abs(path) // it fails only in a deleted folder, where the file cannot be opened either
	return sha256.Sum256([]byte(whole))
}

// historyOf keeps a file's versions out of its folder, which the student may hand in, and out of the cache, which may be emptied.
func historyOf(path string) workbench.History {
	folder := os.Getenv(editsVariable)
	if folder == "" {
		folder = filepath.Join(filepath.Dir(path), ".gladcode") // for a user without a home
		if config, err := os.UserConfigDir(); err == nil {
			folder = filepath.Join(config, "gladcode", "edits")
		}
	}
	identity := identityOf(path)
	return workbench.History{Dir: filepath.Join(folder, hex.EncodeToString(identity[:8])), Name: filepath.Base(path)}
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

// withDrills puts the drills ahead of the rivals. Each must be valid now, though it may change later.
func withDrills(c *cli.Context, bench *workbench.Bench, drills []*drill.File, rivals []workbench.Rival) (all []workbench.Rival, err error) {
	for i, file := range drills {
		if _, err := file.Open(c.Context, bench.Arena); err != nil {
			return nil, inputFault(c, err)
		}
		all = append(all, bench.DrillOnDisk("drill-"+strconv.Itoa(i+1), file))
	}
	return append(all, rivals...), nil
}

func rivalsOf(bench *workbench.Bench, sources []arena.Source) (rivals []workbench.Rival, err error) {
	if len(sources) > bench.MostRivals() {
		return nil, badInputf("edit takes at most %d rivals, not %d: name fewer, or rate them all with gladcode league", bench.MostRivals(), len(sources))
	}
	for i, source := range sources {
		if source.Problem != nil {
			return nil, badInput(diagnostic.Of(source.File, source.Problem))
		}
		rivals = append(rivals, workbench.Rival{ID: strconv.Itoa(i + 1), Name: source.File, Group: workbench.Files, Source: func() arena.Source { return source }})
	}
	return rivals, nil
}
