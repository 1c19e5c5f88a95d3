package sandbox

import (
	"bytes"
	"context"
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// The ways into a program. Loop comes first, as [meter.Plan] asks of the one that may pause.
const (
	entryLoop = iota
	entryStartSection
	entryInitialize
	entrySetup
)

var entryNames = []string{
	entryLoop:         "loop",
	entryStartSection: meter.StartSection,
	entryInitialize:   "_initialize",
	entrySetup:        "setup",
}

// Module is a checked program, from which any number of guests can start. Its
// machine code is loaded while they need it. It is safe for concurrent use.
type Module struct {
	sandbox  *Sandbox
	limits   Limits
	wasm     interned.Bytes
	codeHash [sha256.Size]byte
	// imports says what serves each import.
	imports            []binding
	minPages, maxPages int
	tableElements      int

	codeLoads, imageLoads atomic.Int32
}

// loadsToKeep is how often a module is loaded before the caches grow by its size. A tournament
// needs a program only a few times. A league needs all of them all the time, and loading
// a Go program again takes as long as a thousand matches.
const loadsToKeep = 5

// mostBudgets is how many times their first size the caches may grow to in that way.
const mostBudgets = 10

// Compile checks a module. An error is the context's, or holds one [diagnostic.Diagnostic] or more.
func (s *Sandbox) Compile(ctx context.Context, wasm []byte) (*Module, error) {
	limits := s.options.Limits
	if len(wasm) > limits.ModuleMiB<<20 {
		return nil, diagnostic.New(moduleTooLarge.With(limits.ModuleMiB), raiseModuleLimit)
	}
	if !bytes.HasPrefix(wasm, []byte(meter.Magic)) {
		return nil, notWasm(wasm)
	}
	parsed, err := meter.Parse(wasm)
	if err != nil {
		return nil, err
	}
	if err := s.checkImportModules(parsed.Imports); err != nil {
		return nil, err
	}
	m := &Module{
		sandbox:       s,
		limits:        limits,
		wasm:          interned.Of(wasm),
		codeHash:      parsed.CodeHash(),
		tableElements: parsed.TableElements,
		minPages:      int(min(parsed.MinPages, mostPages)),
		maxPages:      int(min(parsed.MaxPages, mostPages)),
	}
	if problems := slices.Concat(m.checkExports(parsed), m.bind(parsed.Imports)); len(problems) > 0 {
		const mostProblems = 5
		return nil, problems[:min(len(problems), mostProblems)]
	}
	code, err := m.acquireCode(ctx, false)
	if err != nil {
		return nil, err
	}
	s.codes.release(code)
	return m, nil
}

func (m *Module) checkExports(parsed *meter.Module) (problems diagnostic.List) {
	add := func(cause, mend any) { problems = append(problems, diagnostic.New(cause, mend)) }
	for _, entry := range []int{entrySetup, entryLoop, entryInitialize} {
		name := entryNames[entry]
		switch signature, present := parsed.Export(name); {
		case !present && (entry == entryLoop || entry == entrySetup && !m.sandbox.api.SetupOptional):
			add(noExport.With(strconv.Quote(name)), exportIt.With(name))
		case signature.Params != "":
			add(hasSignature.With(name, signature), noParameters)
		}
	}
	if !parsed.ExportsMemory {
		add(noMemory, exportMemory)
	}
	if m.minPages > m.limits.MemoryMiB*pagesPerMiB {
		add(theModule.With(needsMemory(m.minPages, m.limits.MemoryMiB*pagesPerMiB)), lessMemory)
	}
	return problems
}

// shorten makes a name from a module fit for a message.
func shorten(name string) string {
	const longest = 120
	return oneLine(name[:min(len(name), longest)])
}

func oneLine(s string) string { return strings.Join(strings.Fields(text.Printable(s)), " ") }
