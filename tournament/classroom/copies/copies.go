// Package copies finds the programs of a class that share too much to have been written apart.
// It compares statements, without names, numbers, comments, order and dead code, and leaves out
// what everyone was given. What it finds is evidence for a teacher, and no proof of who copied.
package copies

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// The bounds below which nothing is said. The tests measure them on the programs in testdata.
const (
	// leastShared is the weight that two programs must share, about that of ten statements.
	leastShared = 25
	// leastPercent is how much that must be of the smaller one's own code.
	leastPercent = 70
	// leastSame takes the place of leastShared for programs that are the same, numbers and order included.
	leastSame = 15
	// leastOfASample is the weight that a program must share with a sample, beyond what was taught.
	leastOfASample = 20
	// leastInstructions stands in for leastShared in a module without its source.
	leastInstructions = 100
)

// MostSame bounds a Finding's SameAs, so that a report grows in step with the class.
const MostSame = 20

// Report is what a search found.
type Report struct {
	// Masters has one for each master, in their order.
	Masters []Finding `json:"-"`
	Groups  []Group   `json:"groups"`
	// Listings has the text of the programs in Groups. One that repeats is there once.
	Listings []string `json:"-"`

	files map[*arena.Program][]File
}

// Finding is what is known of one master.
type Finding struct {
	// SameAs has the first MostSame other masters with a program that is the same as one of this master's: the
	// same module, or the same source apart from names, comments and layout. A source counts only if it adds
	// a few statements to the starters and lessons.
	SameAs []string
	// Origins has a line for each program that is, or mostly is, something that everyone had.
	Origins []Origin
	// Group counts from 1. It is 0 for a master who is in none.
	Group int
}

// Origin says that a program comes from a starter, a lesson, a sample or a rung.
type Origin struct {
	Master, File string
	Said         message.Message
}

// Group is masters who are joined by alike programs. It has one pair fewer than it has masters,
// so two of its masters need not be alike each other.
type Group struct {
	Masters []string `json:"masters"`
	Pairs   []Pair   `json:"pairs"`
}

// Pair is two alike programs. Their order says nothing of who wrote first.
type Pair struct {
	// Same is as in Finding.SameAs.
	Same  bool    `json:"same"`
	Sides [2]Side `json:"sides"`
}

// Side is one program of a pair.
type Side struct {
	Master string `json:"master"`
	File   string `json:"file"`
	// Percent is how much of its own code the other has too.
	Percent int `json:"percent"`
	// Listing is an index in the report's Listings, and Lines has the lines there that the other has too, from 1.
	Listing int   `json:"-"`
	Lines   []int `json:"-"`
}

// Origins lists those of all masters.
func (r *Report) Origins() (all []Origin) {
	for _, found := range r.Masters {
		all = append(all, found.Origins...)
	}
	return all
}

// FilesOf returns the files of a program that was searched, the main one first.
func (r *Report) FilesOf(program *arena.Program) []File { return r.files[program] }

// entry is a master's program in a search.
type entry struct {
	*program
	master int
	// own has its statements that are not given, phrases their phrases, and weight their weight.
	own     []form
	phrases phrases
	weight  int
	// isGiven says that it has an Origin.
	isGiven bool
}

// Find compares the programs of different masters, in time that grows in step with their number.
func Find(game *engine.Game, masters []tournament.Master, given Given) *Report {
	r := &Report{Masters: make([]Finding, len(masters)), Groups: []Group{}, files: map[*arena.Program][]File{}}
	library := given.library(game)
	var entries []*entry
	for i, master := range masters {
		for _, from := range master.Programs {
			e := &entry{program: read(game, from), master: i}
			r.files[from] = e.files
			_, added := library.taught.sift(e.forms)
			origin, isTaught := library.originOf(e.program, added)
			if e.isGiven = !origin.IsZero(); e.isGiven {
				r.Masters[i].Origins = append(r.Masters[i].Origins, Origin{master.Name, text.Printable(from.File), origin})
			}
			if isModule := sdk.Of(from.Main) == nil; !isTaught && (isModule || weightOf(added) >= leastSame) {
				_, e.own = library.all.sift(e.forms)
				entries = append(entries, e)
			}
		}
	}
	leaveOutCommon(entries)
	// holders has, for each fingerprint, one entry of each master who has it.
	holders := map[string][]*entry{}
	for _, e := range entries {
		for _, fingerprint := range e.fingerprints {
			if known := holders[fingerprint]; len(known) == 0 || known[len(known)-1].master != e.master {
				holders[fingerprint] = append(known, e)
			}
		}
	}
	r.nameSame(masters, entries, holders)
	r.group(masters, slices.Concat(sameLinks(entries, holders), alikeLinks(entries)))
	return r
}

// nameSame fills in each master's SameAs.
func (r *Report) nameSame(masters []tournament.Master, entries []*entry, holders map[string][]*entry) {
	others := make([][]int, len(masters))
	for _, e := range entries {
		for _, fingerprint := range e.fingerprints {
			for _, other := range holders[fingerprint][:min(len(holders[fingerprint]), MostSame+1)] {
				if other.master != e.master {
					others[e.master] = append(others[e.master], other.master)
				}
			}
		}
	}
	for i, indexes := range others {
		slices.Sort(indexes)
		indexes = slices.Compact(indexes)
		for _, other := range indexes[:min(len(indexes), MostSame)] {
			r.Masters[i].SameAs = append(r.Masters[i].SameAs, masters[other].Name)
		}
	}
}
