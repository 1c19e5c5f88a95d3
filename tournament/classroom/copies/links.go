package copies

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// leaveOutCommon takes from each entry's own code what much of the class has in programs that
// otherwise differ: that came from the board, or from a tool such as an editor of blocks.
func leaveOutCommon(entries []*entry) {
	const leastHolders, partOfClass = 8, 3
	// Copies of one program count once, or code that many copied would pass for common.
	seen, holders := map[uint64]bool{}, map[phrase]int{}
	for _, e := range entries {
		var sum uint64
		for _, f := range e.own {
			sum += f.hash
		}
		if !seen[sum] {
			seen[sum] = true
			for p := range (phrases{}).add(e.own) {
				holders[p]++
			}
		}
	}
	common := phrases{}
	for p, count := range holders {
		if count >= max(leastHolders, len(seen)/partOfClass) {
			common[p] = true
		}
	}
	for _, e := range entries {
		_, e.own = common.sift(e.own)
		e.phrases = phrases{}.add(e.own)
		e.own, _ = e.phrases.sift(e.own) // a short statement that stands alone could never be shared
		e.weight = weightOf(e.own)
	}
}

// link is two entries that are alike. Shared is the weight of what both have.
type link struct {
	a, b   *entry
	shared int
	same   bool
}

// sameLinks joins each entry to the first that is the same, if there is enough in it.
func sameLinks(entries []*entry, holders map[string][]*entry) (links []link) {
	isEnough := func(e *entry) bool {
		if sdk.Of(e.Main) != nil {
			return e.weight >= leastSame
		}
		return !e.isGiven && (e.outline.hash == "" || e.outline.instructions >= leastInstructions)
	}
	for _, e := range entries {
		for _, fingerprint := range e.fingerprints {
			first := holders[fingerprint][0]
			// Of a source and the module that was built from it, the source tells how much there is.
			if first != e && (isEnough(first) && isEnough(e) || max(first.weight, e.weight) >= leastSame) {
				links = append(links, link{first, e, e.weight, true})
			}
		}
	}
	return links
}

// alikeLinks compares each entry with the few earlier ones that have most of its phrases. The closest come first.
func alikeLinks(entries []*entry) (links []link) {
	const mostHolders, mostCompared = 16, 8
	holders := map[phrase][]int{}
	for i, e := range entries {
		if e.weight < leastShared {
			continue
		}
		hits := map[int]int{}
		for p := range e.phrases {
			for _, earlier := range holders[p] {
				if entries[earlier].master != e.master {
					hits[earlier]++
				}
			}
			if len(holders[p]) < mostHolders {
				holders[p] = append(holders[p], i)
			}
		}
		nearest := slices.SortedFunc(maps.Keys(hits), func(a, b int) int { return cmp.Or(hits[b]-hits[a], a-b) })
		for _, earlier := range nearest[:min(len(nearest), mostCompared)] {
			other := entries[earlier]
			within, _ := other.phrases.sift(e.own)
			if shared := weightOf(within); shared >= leastShared && shared*100 >= leastPercent*min(e.weight, other.weight) {
				links = append(links, link{other, e, shared, false})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return b.shared - a.shared })
	return links
}
