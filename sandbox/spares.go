package sandbox

import (
	"slices"
	"sync"
)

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
