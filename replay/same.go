package replay

import (
	"bytes"
	"slices"
)

// SamePlay reports whether two rounds went alike in every move, event and print.
// The fuel that their programs used may differ.
func (f Files) SamePlay(other Files) bool {
	return bytes.Equal(f.Log, other.Log) && slices.EqualFunc(f.playedEvents(), other.playedEvents(), bytes.Equal)
}

func (f Files) playedEvents() [][]byte {
	fuel := []byte(`,"kind":"` + kindFuel + `",`) // a printed text has its quotes escaped
	return slices.DeleteFunc(slices.Collect(bytes.Lines(f.Events)), func(line []byte) bool { return bytes.Contains(line, fuel) })
}
