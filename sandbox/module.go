package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
	"github.com/gladcode-arena/gladcode/sandbox/text"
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

// Module is a checked, metered and compiled program. It is safe for concurrent use.
type Module struct {
	sandbox *Sandbox
	limits  Limits
	code    wazero.CompiledModule
	metered *meter.Rewritten
	// imports says what serves each import.
	imports            []binding
	minPages, maxPages int
	tableElements      int
	// image is made for the first life.
	image func() *image
}

// Compile checks a module. An error says what is wrong and how to mend it.
func (s *Sandbox) Compile(wasm []byte) (*Module, error) {
	limits := s.options.Limits
	if len(wasm) > limits.ModuleMiB<<20 {
		return nil, fmt.Errorf("the module is over %d MiB: make it smaller, or raise module_mib under [limits]", limits.ModuleMiB)
	}
	if !bytes.HasPrefix(wasm, []byte(meter.Magic)) {
		return nil, notWasm(wasm)
	}
	parsed, err := meter.Parse(wasm)
	if err != nil {
		return nil, err
	}
	if err := s.checkOrigins(parsed.Imports); err != nil {
		return nil, err
	}
	m := &Module{
		sandbox:       s,
		limits:        limits,
		tableElements: parsed.TableElements,
		minPages:      int(min(parsed.MinPages, mostPages)),
		maxPages:      int(min(parsed.MaxPages, mostPages)),
	}
	styles, problems := m.bind(parsed.Imports)
	if problems = append(m.checkExports(parsed), problems...); len(problems) > 0 {
		const mostProblems = 5
		return nil, errors.New(strings.Join(problems[:min(len(problems), mostProblems)], "; "))
	}
	plan := meter.Plan{Styles: styles, Entries: entryNames, Watch: goDraw, Concerns: outsideGoRuntime}
	if m.metered, err = parsed.Rewrite(plan); err != nil {
		return nil, err
	}
	if m.code, err = s.compile(m.metered.Wasm); err != nil {
		return nil, fmt.Errorf("the module is not valid WebAssembly (%s): build it again", shorten(err.Error()))
	}
	m.metered.Wasm, m.image = nil, sync.OnceValue(m.makeImage)
	return m, nil
}

// Close frees the machine code and spare instances. Close the guests first.
func (m *Module) Close() {
	m.sandbox.spares.drop(func(owner *Module) bool { return owner == m })
	m.code.Close(context.Background())
}

// notWasm says what a file is instead.
func notWasm(file []byte) error {
	const native = "a native executable for %s, not WebAssembly: compile its source with gladcode build"
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return bytes.HasPrefix(file, []byte(p)) })
	}
	switch {
	case len(file) == 0:
		return errors.New("the file is empty: build or copy it again")
	case starts("\x7fELF"):
		return fmt.Errorf("the file is "+native, "Linux")
	case starts("MZ"):
		return fmt.Errorf("the file is "+native, "Windows")
	case starts("\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\xca\xfe\xba\xbe"):
		return fmt.Errorf("the file is "+native, "macOS")
	case starts("PK\x03\x04", "\x1f\x8b"):
		return errors.New("the file is a compressed archive, not WebAssembly: unpack it")
	case starts("(module", ";;"):
		return errors.New("the file is WebAssembly's text format: turn it into a module with wat2wasm")
	case !bytes.Contains(file, []byte{0}):
		return errors.New("the file is text, not WebAssembly: if it is source code, give it its language's extension")
	}
	return errors.New("the file is not WebAssembly: compile its source with gladcode build")
}

func (m *Module) checkExports(parsed *meter.Module) (problems []string) {
	for _, entry := range []int{entrySetup, entryLoop, entryInitialize} {
		name := entryNames[entry]
		switch signature, present := parsed.Export(name); {
		case !present && entry != entryInitialize:
			problems = append(problems, fmt.Sprintf("the module exports no function %q: define %s() and export it", name, name))
		case signature.Params != "":
			problems = append(problems, fmt.Sprintf("%s has the signature %s: it must take no parameters", name, signature))
		}
	}
	if !parsed.ExportsMemory {
		problems = append(problems, `the module exports no memory: export it as "memory"`)
	}
	if m.minPages > m.limits.MemoryMiB*pagesPerMiB {
		problems = append(problems, "the module "+needsMemory(m.minPages, m.limits.MemoryMiB*pagesPerMiB))
	}
	return problems
}

// shorten makes a name from a module fit for a message.
func shorten(name string) string {
	const longest = 120
	return strings.Join(strings.Fields(text.Printable(name[:min(len(name), longest)])), " ")
}
