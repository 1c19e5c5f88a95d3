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
	wasm    api.Module
	memory  memory
	enter   api.Function
	ahead   api.MutableGlobal
	globals []api.MutableGlobal
	gauges  []gauge
	// deep says that calls have been nested past shallowDepth, so that wazero may
	// hold a large stack for it.
	deep bool
}

// instanceFrom returns an instance in the state of the module's image, if it has one.
func (m *Module) instanceFrom(from *image) (*instance, error) {
	if spare := m.sandbox.spares.take(m); spare != nil {
		return spare, nil
	}
	in, err := m.newInstance()
	if err == nil && from != nil && from.started {
		in.restore(from)
	}
	return in, err
}

// recycle restores an instance for another life, or else frees it.
func (m *Module) recycle(in *instance, to *image) {
	if to == nil || in.deep || in.wasm.IsClosed() || len(in.memory.bytes) > mostImageBytes {
		in.close()
		return
	}
	const overheadBytes, tableElementBytes = 32 << 10, 64
	m.sandbox.spares.put(spare{m, in, in.restore(to) + overheadBytes + m.tableElements*tableElementBytes, thisCore()})
}

func (m *Module) newInstance() (*instance, error) {
	in := &instance{memory: memory{limitBytes: m.minPages * pageBytes}}
	ctx := experimental.WithMemoryAllocator(context.Background(), &in.memory)
	var err error
	if in.wasm, err = m.sandbox.runtime.InstantiateModule(ctx, m.code, wazero.NewModuleConfig().WithName("")); err != nil {
		return nil, err
	}
	global := func(name string) api.MutableGlobal { return in.wasm.ExportedGlobal(name).(api.MutableGlobal) }
	in.enter, in.ahead = in.wasm.ExportedFunction(meter.EnterName), global(meter.AheadName)
	for _, name := range m.metered.Globals {
		in.globals = append(in.globals, global(name))
	}
	for i, names := range m.metered.Slots {
		var slots []slot
		for _, name := range names {
			slots = append(slots, slot{global: global(name)})
		}
		if slots != nil {
			in.gauges = append(in.gauges, gauge{m.imports[i].api, slots})
		}
	}
	return in, nil
}

func (in *instance) close() { in.wasm.Close(context.Background()) }
