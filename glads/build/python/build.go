package python

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/bits"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Builder builds programs. It is safe for concurrent use.
type Builder struct {
	// CodeCacheDir is the sandbox's cache, where the interpreter's machine code then waits for the matches.
	CodeCacheDir string

	mutex sync.Mutex
	kits  map[*engine.API]*kit
}

// kit is what all builds for one API share.
type kit struct {
	api *engine.API
	// encode returns the code for a memory of that many pages.
	encode    func(pages uint32) []byte
	constants []meter.Segment
	slots     map[string]uint32
	sandbox   *sandbox.Sandbox
}

// Build compiles the program whose source is at main, among what [Sources] gave.
// The module is nil if there are errors among the diagnostics. The error is the
// context's, or the machine's: no program could be built.
func (b *Builder) Build(ctx context.Context, api *engine.API, main string, sources map[string]string) ([]byte, diagnostic.List, error) {
	k, err := b.kit(api)
	if err != nil {
		return nil, nil, err
	}
	p := readProgram(api, main, sources)
	if findings := p.misread(); findings != nil {
		return nil, findings, nil
	}
	memory, err := k.compile(ctx, p, true)
	if err == nil && memory.word(atTraceback) != 0 { // Only the sources as written show the very line of a syntax error.
		memory, err = k.compile(ctx, p, false)
	}
	if _, ok := errors.AsType[*sandbox.Fault](err); ok {
		return nil, diagnostic.List{advice.TooLargeForPython.At(main, 0, 0)}, nil
	} else if err != nil {
		return nil, nil, err
	}
	if traceback := memory.str(memory.word(atTraceback)); traceback != "" {
		return nil, diagnostic.List{p.syntaxError(traceback)}, nil
	}
	if memory.word(atMendCall) == 0 {
		return nil, nil, runtimeDidNotStart.With()
	}
	findings := p.check()
	if findings.Err() != nil {
		return nil, findings, nil
	}
	return withData(k.encode(pagesFor(len(memory))), memory.segments()), findings, nil
}

func (b *Builder) kit(api *engine.API) (*kit, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.kits[api] == nil {
		k, err := newKit(api, b.CodeCacheDir)
		if err != nil {
			return nil, err
		}
		if b.kits == nil {
			b.kits = map[*engine.API]*kit{}
		}
		b.kits[api] = k
	}
	return b.kits[api], nil
}

func newKit(api *engine.API, cacheDir string) (*kit, error) {
	interpreter, err := loadInterpreter()
	if err != nil {
		return nil, err
	}
	a, err := adapt(interpreter, api)
	if err != nil {
		return nil, err
	}
	k := &kit{api: api, constants: a.Data, slots: a.slots}
	usual := a.encode(leastPages)
	k.encode = func(pages uint32) []byte {
		if pages == leastPages {
			return usual
		}
		again, _ := adapt(interpreter, api) // It has worked once, and its draft is too large to keep.
		return again.encode(pages)
	}
	limits := sandbox.DefaultLimits()
	limits.SetupFuel *= 32 // A few seconds: names are looked up in a list, so a long source takes quadratic time.
	k.sandbox, err = sandbox.New(api, sandbox.Options{Limits: limits, CacheDir: cacheDir})
	return k, err
}

// pagesFor returns one of a few sizes, since each has machine code of its own.
func pagesFor(size int) uint32 {
	return leastPages << bits.Len(uint(size-1)/(leastPages*pageBytes))
}

// compile runs the prelude, and returns the memory that it leaves, without the sources.
func (k *kit) compile(ctx context.Context, p *program, markLines bool) (memory, error) {
	o := objects{meter.Segment{Address: stackTop}}
	prelude := o.str(preludeSource)
	var texts []uint32
	sourceLines := make([][]int, len(p.modules))
	for i, m := range p.modules {
		text := m.text
		if markLines && m.file != libraryFile {
			text, sourceLines[i] = withLineMarks(text, tokens.Python(text))
		}
		texts = append(texts, o.str(text))
	}
	endOfSources := o.end()
	var files []uint32
	for i, m := range p.modules {
		if m.file != libraryFile {
			files = append(files, o.tuple(o.str(m.file), o.ints(sourceLines[i])))
		}
	}
	ownFiles := o.tuple(files...)
	given := k.given(&o, p, texts, ownFiles)
	const mallocBytes = 4 << 10
	pages := pagesFor(int(o.end()) + 4*valueWords + heapBytes + mallocBytes)
	module, err := k.sandbox.Compile(ctx, withData(k.encode(pages), append(slices.Clip(k.constants),
		meter.Segment{Address: atBreak, Bytes: littleEndian(o.end())},
		meter.Segment{Address: atGiven, Bytes: littleEndian(given, prelude)},
		meter.Segment{Address: atSourceLines, Bytes: littleEndian(ownFiles)},
		o.Segment)))
	if err != nil {
		return nil, runtimeDidNotLoad.With(err)
	}
	defer k.sandbox.Trim() // The module never runs again.
	guest, err := module.Start(ctx, sandbox.Start{})
	if err != nil {
		return nil, err
	}
	defer guest.Close()

	m := memory(bytes.Clone(guest.Memory()))
	clear(m[atGiven:atRunTopLevel])
	clear(m[endOfVariables:endOfSources])
	clear(m[m.word(atValuesStart):m.word(atValuesEnd)])
	m.clearFreeBlocks()
	return m[:m.word(atBreak)], nil
}

// given returns the tuple that the prelude starts by unpacking. Its first item is the name of the global variable that will hold it.
func (k *kit) given(o *objects, p *program, texts []uint32, ownFiles uint32) uint32 {
	var functions, constants, modules, hints, mends, raised []uint32
	for i, m := range p.modules {
		modules = append(modules, o.tuple(o.str(m.name), o.str(m.file), texts[i]))
	}
	for _, f := range sdk.Offered(k.api) {
		var params []string
		for _, param := range inputs(f) {
			params = append(params, param.Name)
		}
		functions = append(functions, o.tuple(o.str(f.Name), o.native(k.slots[f.Name]), o.strs(params...)))
	}
	for _, c := range k.api.Constants {
		constants = append(constants, o.tuple(o.str(c.Name), smallInt(c.Value)))
	}
	for _, name := range slices.Sorted(maps.Keys(p.hints)) {
		hints = append(hints, o.strs(name, p.hints[name].String()))
	}
	for _, row := range exceptionMends {
		mends = append(mends, o.strs(row.exception, row.text, row.mend.Text(message.English)))
	}
	for _, name := range slices.Sorted(maps.Keys(raisedByLibrary)) {
		raised = append(raised, o.strs(name, raisedByLibrary[name].Text(message.English)))
	}
	return o.tuple(o.str("given"), o.tuple(functions...), o.tuple(constants...), o.tuple(modules...), ownFiles,
		o.tuple(hints...), o.tuple(mends...), o.tuple(raised...), o.native(k.slots[newModule]), smallInt(atRunTopLevel), smallInt(atFaultText))
}
