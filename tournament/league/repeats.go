package league

import (
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// repeats counts how many matches went exactly like another, in fixed memory and
// in any order. It keeps the smallest digests, and judges by how closely those lie:
// Bar-Yossef and others, "Counting distinct elements in a data stream" (RANDOM, 2002).
type repeats struct {
	seen     int
	smallest []uint64
}

// digestsKept makes the count exact up to that many, and good to 2% beyond.
const digestsKept = 4096

// add counts a digest, which is spread evenly up to engine.MaxSeed.
func (r *repeats) add(digest uint64) {
	r.seen++
	if i, found := slices.BinarySearch(r.smallest, digest); !found && i < digestsKept {
		r.smallest = slices.Insert(r.smallest[:min(len(r.smallest), digestsKept-1)], i, digest)
	}
}

func (r *repeats) distinct() float64 {
	if len(r.smallest) < digestsKept {
		return float64(len(r.smallest))
	}
	return (digestsKept - 1) * (engine.MaxSeed / float64(r.smallest[digestsKept-1]))
}

// warning is empty unless enough are repeats to matter.
func (r *repeats) warning() string {
	const fewest, smallestShare = 2, 0.1
	repeated := float64(r.seen) - r.distinct()
	if repeated < fewest || repeated < smallestShare*float64(r.seen) {
		return ""
	}
	return fmt.Sprintf("Many seeds played the very same round: about %d%% of the matches repeat another, so the intervals mean little. "+
		"Use rules that vary the start, or bots that use randomness.", int(100*repeated/float64(r.seen)))
}
