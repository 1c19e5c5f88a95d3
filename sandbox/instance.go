package sandbox

import (
	"context"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// instance is a module's memory and globals. It serves one life after another.
type instance struct {
	code *code
	// image is the state that it starts each life in.
	image *image

	wasm    api.Module
	memory  memory
	enter   api.Function
	acted   api.MutableGlobal
	globals []api.MutableGlobal
	sites   []api.MutableGlobal
	gauges  gauges
	// deep says that calls have been nested past shallowDepth, so that wazero may
	// hold a large stack for it.
	deep bool
}

// instanceOf returns a spare instance or a new one, in the state of an image.
func (m *Module) instanceOf(code *code, from *image, limitPages int) (*instance, error) {
	limitBytes := min(limitPages, m.maxPages) * pageBytes
	if spare := m.sandbox.spares.take(code, from); spare != nil {
		spare.memory.limitBytes = limitBytes
		return spare, nil
	}
	in := &instance{code: code, image: from, memory: memory{limitBytes: limitBytes}}
	in.memory.load(from)
	ctx := experimental.WithMemoryAllocator(context.Background(), &in.memory)
	var err error
	in.wasm, err = m.sandbox.runtime.InstantiateModule(ctx, code.machine, wazero.NewModuleConfig().WithName(""))
	if err != nil {
		in.memory.Free()
		return nil, err
	}
	in.enter, in.acted = in.wasm.ExportedFunction(meter.EnterName), in.global(meter.ActedName)
	in.globals, in.sites = in.globalsNamed(code.metered.Globals), in.globalsNamed(code.metered.Sites)
	in.gauges.byImport = make([]*gauge, len(m.imports))
	for i, names := range code.metered.Slots {
		if names != nil {
			f := m.imports[i].api
			in.gauges.byImport[i] = &gauge{function: f, stores: !onlyNumbers(f), result: slot{global: in.global(names.Result)}, pair: slot{global: in.global(names.Pair)}}
		}
	}
	in.restoreGlobals()
	return in, nil
}

func (in *instance) global(name string) api.MutableGlobal {
	return in.wasm.ExportedGlobal(name).(api.MutableGlobal)
}

func (in *instance) globalsNamed(names []string) []api.MutableGlobal {
	globals := make([]api.MutableGlobal, len(names))
	for i, name := range names {
		globals[i] = in.global(name)
	}
	return globals
}

func (in *instance) restoreGlobals() {
	for i, bits := range in.image.globals {
		in.globals[i].Set(bits)
	}
	for _, site := range in.sites {
		site.Set(0)
	}
	in.acted.Set(0)
	in.gauges.empty()
	in.gauges.inUse = in.gauges.inUse[:0]
}

// recycle restores an instance for another life, or else frees it.
func (m *Module) recycle(in *instance) {
	if !in.code.metered.Resettable || in.deep || in.wasm.IsClosed() || len(in.memory.bytes) > mostRestoredBytes {
		in.close()
		return
	}
	heldBytes := in.memory.restore(in.image)
	if in.memory.moved {
		// wazero cannot be told to shrink or move a memory. Growing makes it call Reallocate, and take what that returns.
		in.wasm.Memory().Grow(1)
	}
	in.restoreGlobals()
	const overheadBytes, tableElementBytes = 32 << 10, 64
	m.sandbox.spares.put(spare{in, heldBytes + overheadBytes + m.tableElements*tableElementBytes})
}

// callStack returns the offset that each running function is at, innermost first.
// It is empty unless the code was made to locate.
func (in *instance) callStack() (offsets []uint32) {
	for _, site := range in.sites {
		if offset := uint32(site.Get()); offset != 0 {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

func (in *instance) close() { in.wasm.Close(context.Background()) }
