package sandbox

import (
	"context"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/gladcode-arena/gladcode/engine"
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
}

// gauge is a global that stands for calls of an API function.
type gauge struct {
	function *engine.Func
	global   api.MutableGlobal
	// bits is what the global holds.
	bits uint64
}

// image is the state in which every life of a module begins.
type image struct {
	memory  memoryImage
	globals []uint64
}

// instantiate returns an instance in the state of the module's image.
func (m *Module) instantiate() (*instance, error) {
	if spare := m.sandbox.spares.take(m); spare != nil {
		spare.restore(m.image)
		return spare, nil
	}
	in := &instance{memory: memory{limitBytes: m.minPages * pageBytes}}
	ctx := experimental.WithMemoryAllocator(context.Background(), &in.memory)
	var err error
	if in.wasm, err = m.runtime.InstantiateModule(ctx, m.code, wazero.NewModuleConfig().WithName("")); err != nil {
		return nil, err
	}
	global := func(name string) api.MutableGlobal { return in.wasm.ExportedGlobal(name).(api.MutableGlobal) }
	in.enter, in.ahead = in.wasm.ExportedFunction(meter.EnterName), global(meter.AheadName)
	for _, name := range m.metered.Globals {
		in.globals = append(in.globals, global(name))
	}
	for i, name := range m.metered.Prefilled {
		if name != "" {
			in.gauges = append(in.gauges, gauge{function: m.imports[i].api, global: global(name)})
		}
	}
	m.imageOnce.Do(func() { m.image = in.capture() })
	return in, nil
}

func (in *instance) capture() *image {
	captured := &image{memory: in.memory.capture()}
	for _, global := range in.globals {
		captured.globals = append(captured.globals, global.Get())
	}
	return captured
}

func (in *instance) restore(from *image) {
	if in.memory.restore(&from.memory); in.memory.resized {
		// wazero cannot shrink a memory, but takes whatever its allocator returns.
		in.wasm.Memory().Grow(1)
	}
	for i, global := range in.globals {
		global.Set(from.globals[i])
	}
	in.ahead.Set(0)
}

func (in *instance) close() { in.wasm.Close(context.Background()) }

// spares keeps instances between lives. Past its bounds the oldest go.
type spares struct {
	mutex sync.Mutex
	// kept is in order of arrival.
	kept  []spare
	bytes int
}

type spare struct {
	owner *Module
	*instance
	bytes int
}

const (
	mostSpares     = 128
	mostSpareBytes = 64 << 20
)

func (s *spares) take(owner *Module) *instance {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i, kept := range slices.Backward(s.kept) {
		if kept.owner == owner {
			s.remove(i)
			return kept.instance
		}
	}
	return nil
}

func (s *spares) put(owner *Module, in *instance) {
	bytes := cap(in.memory.bytes)
	if bytes > mostSpareBytes/4 {
		in.close()
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.kept, s.bytes = append(s.kept, spare{owner, in, bytes}), s.bytes+bytes
	for len(s.kept) > mostSpares || s.bytes > mostSpareBytes {
		s.kept[0].close()
		s.remove(0)
	}
}

func (s *spares) drop(of func(*Module) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i := len(s.kept) - 1; i >= 0; i-- {
		if of(s.kept[i].owner) {
			s.kept[i].close()
			s.remove(i)
		}
	}
}

func (s *spares) remove(i int) {
	s.bytes -= s.kept[i].bytes
	s.kept = slices.Delete(s.kept, i, i+1)
}
