package sandbox

import "sync"

// core stands for a CPU core. What a core used last is still in its cache, and
// fetching it from another's is slow enough to show in a league.
type core *byte

var cores = sync.Pool{New: func() any { return core(new(byte)) }}

// thisCore is only a hint. A sync.Pool keeps a private item for each processor,
// which is as near as Go comes to naming one.
func thisCore() core {
	c := cores.Get().(core)
	cores.Put(c)
	return c
}
