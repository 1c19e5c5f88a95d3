package sandbox

import (
	"slices"
	"sync"
)

// spares keeps instances between lives. When it is full, the oldest are freed.
type spares struct {
	mutex sync.Mutex
	// kept is in order of arrival.
	kept  []spare
	bytes int
}

type spare struct {
	*instance
	bytes int
}

const (
	mostSpares     = 256
	mostSpareBytes = 96 << 20
)

// take returns the newest instance of this code and image, or nil.
func (s *spares) take(code *code, image *image) *instance {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i, kept := range slices.Backward(s.kept) {
		if kept.image == image && kept.code == code {
			s.remove(i)
			return kept.instance
		}
	}
	return nil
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

func (s *spares) drop(unwanted func(*instance) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i := len(s.kept) - 1; i >= 0; i-- {
		if unwanted(s.kept[i].instance) {
			s.kept[i].close()
			s.remove(i)
		}
	}
}

func (s *spares) remove(i int) {
	s.bytes -= s.kept[i].bytes
	s.kept = slices.Delete(s.kept, i, i+1)
}
