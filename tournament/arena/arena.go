// Package arena joins a game's rules, the sandbox and the log writer: it loads
// programs and plays single rounds, for every command and format.
package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Tools chooses how the work is done. None of it changes how a module plays.
type Tools struct {
	// CC names the C compiler. Empty means to look for one.
	CC string
	// Interpreter picks wazero's interpreter.
	Interpreter bool
	// Workers is how many jobs may run at once. Below 1 it counts as 1.
	Workers int
	// CacheDir keeps built sources and machine code between runs. Empty keeps none.
	CacheDir string
}

func (t Tools) cacheFor(kind string) string {
	if t.CacheDir == "" {
		return ""
	}
	return filepath.Join(t.CacheDir, kind)
}

// Arena plays rounds on fixed terms. It is safe for concurrent use.
type Arena struct {
	Terms
	Workers int

	builder   *toolchain.Builder
	sandbox   *sandbox.Sandbox
	rulesJSON json.RawMessage
}

// New prepares the rules, which must not change afterwards, and opens a sandbox.
func New(terms Terms, tools Tools) (*Arena, error) {
	rulesJSON, err := terms.prepare()
	if err != nil {
		return nil, err
	}
	box, err := sandbox.New(terms.Game.API, sandbox.Options{
		Limits: terms.Limits, CacheDir: tools.cacheFor("code"), Interpreter: tools.Interpreter,
	})
	if err != nil {
		return nil, err
	}
	return &Arena{
		Terms:     terms,
		Workers:   max(tools.Workers, 1),
		builder:   &toolchain.Builder{CacheDir: tools.cacheFor("builds"), CodeCacheDir: tools.cacheFor("code"), CC: tools.CC},
		sandbox:   box,
		rulesJSON: rulesJSON,
	}, nil
}

// SealCache keeps the programs that are loaded from now on out of the CacheDir, for a caller that will never need them again.
func (a *Arena) SealCache() {
	a.builder.SealCache()
	a.sandbox.SealCache()
}

// prepare readies the rules, and returns them as logs hold them.
func (t Terms) prepare() (json.RawMessage, error) {
	if err := t.Rules.Prepare(); err != nil {
		return nil, err
	}
	return json.Marshal(t.StoredRules().Values)
}

// Close frees every program. Close the fighters first.
func (a *Arena) Close() { a.sandbox.Close() }

// Each calls job for 0 to count-1, on as many goroutines as there are workers. It starts none once the context
// has ended, and returns that error or the first job's. Progress, if set, hears of each job that is done, one at a time.
func (a *Arena) Each(ctx context.Context, count int, progress func(done, total int), job func(i int) error) error {
	var counting sync.Mutex
	var group errgroup.Group
	group.SetLimit(a.Workers)
	done, failures := 0, make([]error, count)
	for i := range count {
		group.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			failures[i] = job(i)
			if progress != nil {
				counting.Lock()
				defer counting.Unlock()
				done++
				progress(done, count)
			}
			return nil
		})
	}
	_ = group.Wait() // its error would be that of whichever job failed soonest
	return cmp.Or(ctx.Err(), cmp.Or(failures...))
}
