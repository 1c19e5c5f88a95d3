package sandbox

import (
	"maps"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// binding serves one import, from the game's API or else from WASI.
type binding struct {
	api  *engine.Func
	wasi wasiFunc
}

// ForeignImport is the error for a module that imports from neither the API nor
// WASI, as one made for another game does.
type ForeignImport struct {
	// Module and Name are those of the first such import, made printable.
	Module, Name string
	offered      string
}

func (e *ForeignImport) Error() string { return e.Unwrap().Error() }

// Said words it in any language.
func (e *ForeignImport) Said() message.Message { return message.Of(e.Unwrap()) }

// Unwrap returns the error as a diagnostic.
func (e *ForeignImport) Unwrap() error {
	return diagnostic.New(foreignImport.With(strconv.Quote(e.Name), strconv.Quote(e.Module)), offersOnly.With(strconv.Quote(e.offered), strconv.Quote(wasiModule)))
}

func (s *Sandbox) checkImportModules(imports []meter.Import) error {
	for _, imported := range imports {
		if imported.Module != s.api.Module && imported.Module != wasiModule {
			return &ForeignImport{shorten(imported.Module), shorten(imported.Name), s.api.Module}
		}
	}
	return nil
}

// bind finds what serves each import.
func (m *Module) bind(imports []meter.Import) (problems diagnostic.List) {
	for _, imported := range imports {
		b, err := bindingFor(m.sandbox.api, imported)
		m.imports, problems = append(m.imports, b), append(problems, diagnostic.Of("", err)...)
	}
	return problems
}

func bindingFor(api *engine.API, imported meter.Import) (b binding, err error) {
	name := shorten(imported.Name)
	quoted := strconv.Quote(name)
	unknown := func(known []string) error {
		return diagnostic.New(unknownImport.With(quoted), nearestImport.With(strconv.Quote(wording.Nearest(name, known))))
	}
	var want meter.Signature
	if imported.Module == api.Module {
		for _, refusal := range api.Refused {
			if imported.Name == refusal.Name || imported.Name == refusal.Alias && refusal.Alias != "" {
				return b, diagnostic.New(refusedImport.With(quoted), refusal.Why)
			}
		}
		b.api = api.Find(imported.Name)
		if b.api == nil {
			return b, unknown(api.Names())
		}
		want = SignatureOf(b.api)
	} else {
		functions := wasiFunctions()
		function, known := functions[imported.Name]
		if !known {
			return b, unknown(slices.Sorted(maps.Keys(functions)))
		}
		b.wasi, want = function.serve, function.signature
	}
	if imported.Signature != want {
		return b, diagnostic.New(wrongSignature.With(quoted, imported.Signature), declareAs.With(want))
	}
	return b, nil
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

// SignatureOf returns the type under which a module imports a function.
func SignatureOf(f *engine.Func) meter.Signature {
	var params []byte
	for _, param := range f.Params {
		params = append(params, wasmTypes[param.Type]...)
	}
	if f.Result == engine.Text {
		params = append(params, wasmTypes[engine.Buffer]...)
	}
	return meter.Signature{Params: string(params), Results: string(wasmTypes[f.Result])}
}
