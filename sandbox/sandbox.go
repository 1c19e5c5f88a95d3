// Package sandbox runs untrusted WebAssembly programs a turn at a time, within
// limits that are the same on every machine. It knows no game.
package sandbox

import (
	"context"
	"fmt"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Options configures a Sandbox.
type Options struct {
	Limits Limits
	// CacheDir keeps machine code between runs. Empty means no cache.
	CacheDir string
	// Interpreter picks wazero's interpreter: far slower, with the same results.
	Interpreter bool
}

// Sandbox compiles modules for one API. It is safe for concurrent use.
type Sandbox struct {
	api     *engine.API
	options Options
	codes   lru[codeKey, *code]
	images  lru[*Module, *image]
	spares  spares

	runtime wazero.Runtime
	// uncollectedBytes is the machine code freed since a collection was last asked for.
	uncollectedBytes int
	// cache is nil without a CacheDir.
	cache wazero.CompilationCache
	disk  *diskcache.Cache
}

// New returns a sandbox whose programs may import api and WASI.
func New(api *engine.API, options Options) (*Sandbox, error) {
	for i := range api.Funcs {
		if f := &api.Funcs[i]; len(SignatureOf(f).Params) > meter.MaxArgs {
			return nil, fmt.Errorf("%s has more than %d parameters in wasm", f.Name, meter.MaxArgs)
		}
	}
	s, config := &Sandbox{api: api, options: options, disk: diskcache.New(options.CacheDir)}, wazero.NewRuntimeConfig()
	s.codes = lru[codeKey, *code]{budgetBytes: codeBudgetBytes, mostBudgetBytes: mostBudgets * codeBudgetBytes, free: s.freeCode}
	s.images = lru[*Module, *image]{budgetBytes: imageBudgetBytes, mostBudgetBytes: mostBudgets * imageBudgetBytes, free: s.freeImage}
	if options.Interpreter {
		config = wazero.NewRuntimeConfigInterpreter()
	} else if options.CacheDir != "" {
		s.cache = newCodeCache(s.disk)
		config = config.WithCompilationCache(s.cache)
	}
	s.runtime = wazero.NewRuntimeWithConfig(context.Background(), config)
	if err := addHost(s.runtime); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Trim frees the cached start-up images and spare instances that no guest uses. The machine code stays.
func (s *Sandbox) Trim() { s.images.freeUnused() }

// SealCache keeps all later machine code out of the CacheDir.
func (s *Sandbox) SealCache() { s.disk.Seal() }

// Close frees every module. Close the guests first.
func (s *Sandbox) Close() {
	s.images.freeUnused()
	s.runtime.Close(context.Background())
	if s.cache != nil {
		s.cache.Close(context.Background())
	}
}
