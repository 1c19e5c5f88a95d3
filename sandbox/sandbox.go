// Package sandbox runs untrusted WebAssembly programs a turn at a time, within
// limits that are the same on every machine. It knows no game.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/engine"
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
	api        *engine.API
	options    Options
	spares     spares
	coroutines coroutines

	// Each runtime is made when it is first needed.
	mutex            sync.Mutex
	cached, uncached wazero.Runtime
	cache            wazero.CompilationCache
}

// New returns a sandbox whose programs may import api and WASI.
func New(api *engine.API, options Options) (*Sandbox, error) {
	for i := range api.Funcs {
		if f := &api.Funcs[i]; len(signatureOf(f).Params) > meter.MaxArgs {
			return nil, fmt.Errorf("%s has more than %d parameters in wasm", f.Name, meter.MaxArgs)
		}
	}
	return &Sandbox{api: api, options: options}, nil
}

// Close frees every module. Close the guests first.
func (s *Sandbox) Close() {
	s.spares.drop(func(*Module) bool { return true })
	s.coroutines.stop()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, closer := range []api.Closer{s.cached, s.uncached, s.cache} {
		if closer != nil {
			closer.Close(context.Background())
		}
	}
	s.cached, s.uncached, s.cache = nil, nil, nil
}

// compile turns a metered module into machine code. A cache that fails wazero's
// checks or cannot be written only costs time.
func (s *Sandbox) compile(wasm []byte) (wazero.Runtime, wazero.CompiledModule, error) {
	if s.options.CacheDir != "" && !s.options.Interpreter {
		if owner, code, err := s.compileIn(&s.cached, wasm); err == nil {
			if len(wasm) >= largeModuleBytes {
				trimCache(s.options.CacheDir, mostCacheBytes)
			}
			return owner, code, nil
		}
	}
	return s.compileIn(&s.uncached, wasm)
}

func (s *Sandbox) compileIn(slot *wazero.Runtime, wasm []byte) (owner wazero.Runtime, code wazero.CompiledModule, err error) {
	if owner, err = s.runtime(slot); err != nil {
		return nil, nil, err
	}
	defer func() {
		// A module that trips wazero's compiler must not end the tournament.
		if failure := recover(); failure != nil {
			err = fmt.Errorf("the compiler failed on it: %v", failure)
		}
	}()
	code, err = owner.CompileModule(context.Background(), wasm)
	return owner, code, err
}

func (s *Sandbox) runtime(slot *wazero.Runtime) (wazero.Runtime, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if *slot != nil {
		return *slot, nil
	}
	config := wazero.NewRuntimeConfig()
	if s.options.Interpreter {
		config = wazero.NewRuntimeConfigInterpreter()
	}
	if slot == &s.cached {
		cache, err := wazero.NewCompilationCacheWithDir(s.options.CacheDir)
		if err != nil {
			return nil, err
		}
		s.cache, config = cache, config.WithCompilationCache(cache)
	}
	ctx := context.Background()
	created := wazero.NewRuntimeWithConfig(ctx, config)
	words := slices.Repeat([]api.ValueType{api.ValueTypeI64}, 2+meter.MaxArgs)
	_, err := created.NewHostModuleBuilder(meter.HostModule).NewFunctionBuilder().
		WithGoFunction(host{}, words, words[:2]).Export(meter.HostName).Instantiate(ctx)
	if err != nil {
		return nil, errors.Join(err, created.Close(ctx))
	}
	*slot = created
	return created, nil
}
