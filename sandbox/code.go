package sandbox

import (
	"context"
	"crypto/sha256"
	"fmt"
	"runtime"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// code is a module's machine code. Modules that differ only in their data, such
// as scripts bundled with one interpreter, share it.
type code struct {
	machine wazero.CompiledModule
	metered *meter.Rewritten
	bytes   int
}

type codeKey struct {
	hash   [sha256.Size]byte
	locate bool
}

type codeEntry = lruEntry[codeKey, *code]

// codeBudgetBytes holds the code of about twenty Go programs, or of thousands in C.
const codeBudgetBytes = 224 << 20

func (c *code) sizeBytes() int { return c.bytes }

// acquireCode compiles the module, unless its code is kept.
func (m *Module) acquireCode(ctx context.Context, locate bool) (*codeEntry, error) {
	return m.sandbox.codes.acquire(ctx, codeKey{m.codeHash, locate}, func() (*code, error) {
		parsed, err := meter.Parse(m.wasm.Bytes())
		if err != nil {
			return nil, err
		}
		plan := meter.Plan{Styles: stylesOf(m.imports), Entries: entryNames, Watch: goDraw, Concerns: outsideGoRuntime, Locate: locate}
		metered, err := parsed.Rewrite(plan)
		if err != nil {
			return nil, err
		}
		machine, err := m.sandbox.compile(metered.Wasm)
		if err != nil {
			return nil, diagnostic.New(notValid.With(shorten(err.Error())), buildAgain)
		}
		const overheadBytes, bytesPerMeteredByte = 16 << 10, 7
		made := &code{machine, metered, overheadBytes + len(metered.Wasm)*bytesPerMeteredByte}
		metered.Wasm = nil
		if m.codeLoads.Add(1) == loadsToKeep {
			m.sandbox.codes.raiseBudget(made.bytes)
		}
		return made, nil
	})
}

// compile turns a metered module into machine code.
func (s *Sandbox) compile(wasm []byte) (machine wazero.CompiledModule, err error) {
	defer func() {
		// A module that trips wazero's compiler must not end the tournament.
		if failure := recover(); failure != nil {
			err = fmt.Errorf("the compiler failed on it: %v", failure)
		}
	}()
	return s.runtime.CompileModule(context.Background(), wasm)
}

// freeCode runs under the lock of s.codes.
func (s *Sandbox) freeCode(c *code) {
	s.spares.drop(func(in *instance) bool { return in.code == c })
	c.machine.Close(context.Background())
	// wazero unmaps machine code in a finalizer, and the collector does not know its size.
	const mostUncollectedBytes = 32 << 20
	s.uncollectedBytes += c.bytes
	if s.uncollectedBytes > mostUncollectedBytes {
		s.uncollectedBytes = 0
		go runtime.GC()
	}
}
