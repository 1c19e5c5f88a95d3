package sandbox

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// The ways into a program.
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
	wasm     []byte
	codeHash [sha256.Size]byte
	// imports says what serves each import.
	imports            []binding
	minPages, maxPages int
	tableElements      int

	codeLoads, imageLoads atomic.Int32
}

// loadsToKeep is how often a module is loaded before room is made for it to stay. A
// tournament needs a program a few times. A league needs all of them all the time, and
// loading one in Go takes as long as a thousand matches.
const loadsToKeep = 5

// mostBudgets is how many times their first size the caches may grow to, as room is made.
const mostBudgets = 10

// Compile checks a module, whose bytes must not change afterwards. An error is the
// context's, or holds one [diagnostic.Diagnostic] or more.
func (s *Sandbox) Compile(ctx context.Context, wasm []byte) (*Module, error) {
	limits := s.options.Limits
	if len(wasm) > limits.ModuleMiB<<20 {
		return nil, diagnostic.New(fmt.Sprintf("the module is over %d MiB", limits.ModuleMiB), "make it smaller, or raise module_mib under [limits]")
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
		wasm:          wasm,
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
	add := func(message, mend string) { problems = append(problems, diagnostic.New(message, mend)) }
	for _, entry := range []int{entrySetup, entryLoop, entryInitialize} {
		name := entryNames[entry]
		switch signature, present := parsed.Export(name); {
		case !present && (entry == entryLoop || entry == entrySetup && !m.sandbox.api.SetupOptional):
			add(fmt.Sprintf("the module exports no function %q", name), "define "+name+"() and export it")
		case signature.Params != "":
			add(fmt.Sprintf("%s has the signature %s", name, signature), "it must take no parameters")
		}
	}
	if !parsed.ExportsMemory {
		add("the module exports no memory", `export it as "memory"`)
	}
	if m.minPages > m.limits.MemoryMiB*pagesPerMiB {
		add("the module "+needsMemory(m.minPages, m.limits.MemoryMiB*pagesPerMiB), lessMemory)
	}
	return problems
}

// shorten makes a name from a module fit for a message.
func shorten(name string) string {
	const longest = 120
	return oneLine(name[:min(len(name), longest)])
}

func oneLine(s string) string { return strings.Join(strings.Fields(text.Printable(s)), " ") }
