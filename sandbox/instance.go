package sandbox

import (
	"context"
	"slices"
	"sync"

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
	bytes  int
	lastOn core
}

const (
	mostSpares     = 256
	mostSpareBytes = 96 << 20
)

// take prefers an instance that this core used last.
func (s *spares) take(owner *Module) *instance {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	best, here := -1, thisCore()
	for i, kept := range slices.Backward(s.kept) {
		if kept.owner == owner {
			if best = i; kept.lastOn == here {
				break
			}
		}
	}
	if best < 0 {
		return nil
	}
	taken := s.kept[best].instance
	s.remove(best)
	return taken
}

func (s *spares) put(added spare) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.kept, s.bytes = append(s.kept, added), s.bytes+added.bytes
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
