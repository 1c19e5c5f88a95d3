package ground

import (
	"iter"
	"math/bits"
)

// Group is a set of bodies, with one bit for each start place.
type Group uint64

// Has reports whether a body is in the group.
func (s Group) Has(b *Body) bool { return s&b.Bit() != 0 }

// Count returns the size of the group.
func (s Group) Count() int { return bits.OnesCount64(uint64(s)) }

// FirstPlace returns the lowest start place in a group that is not empty.
func (s Group) FirstPlace() int { return bits.TrailingZeros64(uint64(s)) }

// If returns the group if a condition holds, and otherwise nobody. It stands in
// for a branch that the CPU would often guess wrong.
func (s Group) If(condition bool) Group {
	var mask Group
	if condition {
		mask = ^mask
	}
	return s & mask
}

// Each yields a group's members in order of start place.
func Each[T any](s Group, byPlace []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for ; s != 0 && yield(byPlace[s.FirstPlace()]); s &= s - 1 {
		}
	}
}
