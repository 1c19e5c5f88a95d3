package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/engine"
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

// Module is a checked, metered and compiled program. It is safe for concurrent use.
type Module struct {
	sandbox *Sandbox
	limits  Limits
	runtime wazero.Runtime
	code    wazero.CompiledModule
	metered *meter.Rewritten
	// imports says what serves each import.
	imports            []binding
	minPages, maxPages int
	tableElements      int
	// image is made for the first life.
	image func() *image
}

// binding serves one import, from the game's API or else from WASI.
type binding struct {
	api  *engine.Func
	wasi wasiFunc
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
	if m.runtime, m.code, err = s.compile(m.metered.Wasm); err != nil {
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

// bind finds what serves each import.
func (m *Module) bind(imports []meter.Import) (styles []meter.Style, problems []string) {
	m.imports, styles = make([]binding, len(imports)), make([]meter.Style, len(imports))
	for i, imported := range imports {
		b, err := bindingFor(m.sandbox.api, imported)
		if err != nil {
			problems = append(problems, err.Error())
		} else if b.api != nil {
			styles[i] = styleOf(b.api)
		}
		m.imports[i] = b
	}
	return styles, problems
}

func bindingFor(api *engine.API, imported meter.Import) (b binding, err error) {
	name := shorten(imported.Name)
	unknown := func(known []string) error {
		return fmt.Errorf("the module imports the unknown function %q: the nearest is %q", name, text.Nearest(name, known))
	}
	var want meter.Signature
	switch imported.Module {
	case api.Module:
		if b.api = api.Find(imported.Name); b.api == nil {
			return b, unknown(api.Names())
		}
		want = signatureOf(b.api)
	case wasiModule:
		functions := wasiFunctions()
		function, known := functions[imported.Name]
		if !known {
			return b, unknown(slices.Sorted(maps.Keys(functions)))
		}
		b.wasi, want = function.serve, function.signature
	default:
		return b, fmt.Errorf("the module imports %q from %q: this game offers only %q and %q",
			name, shorten(imported.Module), api.Module, wasiModule)
	}
	if imported.Signature != want {
		return b, fmt.Errorf("the module imports %q with the signature %s: declare it as %s", name, imported.Signature, want)
	}
	return b, nil
}

// shorten makes a name from a module fit for a message.
func shorten(name string) string {
	const longest = 120
	return strings.Join(strings.Fields(text.Printable(name[:min(len(name), longest)])), " ")
}

// wasmTypes gives the form in wasm of each of the API's types.
var wasmTypes = [...][]byte{
	engine.Int:      {meter.I32},
	engine.Bool:     {meter.I32},
	engine.Float:    {meter.F32},
	engine.FloatOut: {meter.I32},
	engine.Text:     {meter.I32},
	engine.Buffer:   {meter.I32, meter.I32},
}

func signatureOf(f *engine.Func) meter.Signature {
	var params []byte
	for _, param := range f.Params {
		params = append(params, wasmTypes[param.Type]...)
	}
	return meter.Signature{Params: string(params), Results: string(wasmTypes[f.Result])}
}
