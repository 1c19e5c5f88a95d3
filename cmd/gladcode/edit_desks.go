package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// desks makes a desk for each file that is edited. Its routes are those of the copies that "Continue as text" writes.
type desks struct {
	http.ServeMux
	c      *cli.Context
	bench  *workbench.Bench
	seed   uint64
	copies atomic.Int32
}

func newDesks(c *cli.Context, a *arena.Arena, seed uint64, allowance int) (*desks, error) {
	bench, err := workbench.NewBench(c.Context, a)
	if err != nil {
		return nil, inputFault(c, err)
	}
	bench.Ladder.Allowance = allowance
	return &desks{c: c, bench: bench, seed: seed}, nil
}

// open returns a desk that still lacks its Rivals.
func (d *desks) open(source arena.Source) *workbench.Desk {
	desk := &workbench.Desk{Bench: d.bench, MaxBytes: workbench.MaxFileBytes, PollEvery: 25 * time.Millisecond, Seed: d.seed}
	d.putOn(desk, source)
	desk.Copy = func(text string) (string, error) {
		dir, name := filepath.Split(source.File)
		path, err := atomicfile.WriteNumbered(func(n int) string { return filepath.Join(dir, workbench.CopyName(name, n)) }, []byte(text))
		if err != nil {
			return "", err
		}
		other := *desk
		d.putOn(&other, arena.OnDisk(path))
		other.Blocks, other.Copy = false, nil
		prefix := fmt.Sprint("/copy-", d.copies.Add(1))
		d.Handle(prefix+"/", http.StripPrefix(prefix, other.Handler()))
		return prefix + "/", nil
	}
	return desk
}

func (d *desks) putOn(desk *workbench.Desk, source arena.Source) {
	desk.Source, desk.History = source, historyOf(source.File)
	desk.Document = &workbench.File{Path: source.File, History: desk.History, Failed: func(err error) { note(d.c, "An earlier version could not be kept: %s", err) }}
}

// serve gives every address but those of the copies to the page.
func (d *desks) serve(listener net.Listener, page http.Handler) error {
	d.Handle("/", page)
	return web.Serve(d.c.Context, listener, d)
}

// editsVariable names the environment variable for the folder that has each edited file's history.
const editsVariable = "GLADCODE_EDITS"

// identityOf is the same for a file from whichever folder it is named.
func identityOf(path string) [sha256.Size]byte {
	return sha256.Sum256([]byte(userfile.Absolute(path)))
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
