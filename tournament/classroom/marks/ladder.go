// Package marks marks programs by their matches against fixed rivals, the rungs, on
// fixed seeds. So a mark depends on the program alone, and is the same on any machine.
package marks

import (
	"cmp"
	"context"
	"path"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

const (
	// DefaultMatches is how many matches a program has with each rung.
	DefaultMatches = 20
	// MaxMatches bounds that.
	MaxMatches = 100_000
	// DefaultAllowance is that of a ladder of up to usualMatches in all. A longer one gets more, in proportion.
	DefaultAllowance = 30
	usualMatches     = 8 * DefaultMatches
	// effortPerSecond turns an allowance into fuel. The default lets an endless loop in a
	// small memory forfeit every match, since that tells its author more.
	effortPerSecond = 3_000_000_000
)

// Ladder is what a program is marked against. It must not change while a Runner uses it.
type Ladder struct {
	// Rungs runs from the easiest up.
	Rungs []Rung
	Series
	// Allowance bounds a program's fuel over all its matches, in the seconds that so much fuel
	// usually takes. No clock is read, so it is the same on any machine. 0 means the default.
	Allowance int
	// Given is the task's own code, which the search for copies leaves out, as it does the rungs.
	Given copies.Given

	arena *arena.Arena
}

// Series says which matches a program plays on each rung.
type Series struct {
	// Matches is how many. Their seeds count up from FirstSeed.
	Matches   int
	FirstSeed uint64
	// Size is how many fight in each: the program, and copies of the rung's rival.
	Size int
}

func (l *Ladder) allowance() int {
	return cmp.Or(l.Allowance, DefaultAllowance*max(l.Matches*len(l.Rungs), usualMatches)/usualMatches)
}

// New returns a ladder of valid rivals, with the default series of duels.
func New(a *arena.Arena, rivals []*arena.Program) *Ladder {
	var names, stems []string
	for _, rival := range rivals {
		names, stems = append(names, rival.Name), append(stems, userfile.Stem(rival.Main))
	}
	l := &Ladder{Series: Series{Matches: DefaultMatches, FirstSeed: 1, Size: 2}, arena: a}
	for i, name := range text.Distinct(names, stems) {
		l.Rungs = append(l.Rungs, Rung{Name: name, Rival: rivals[i]})
	}
	return l
}

// Open returns the built-in ladder of the arena's game. A game that has none gets its
// samples. Each rung's File is where gladcode init writes it.
func Open(ctx context.Context, a *arena.Arena) (*Ladder, error) {
	modules := glads.Ladder(a.Game)
	if len(modules) == 0 {
		modules = glads.Modules(a.Game)
	}
	var sources []arena.Source
	for _, module := range modules {
		sources = append(sources, arena.Source{Files: glads.Files, Main: module, Folder: "glads", File: path.Join("glads", module)})
	}
	rungs, err := a.Admit(ctx, sources, arena.Admission{})
	if err = cmp.Or(err, arena.Problems(rungs)); err != nil {
		return nil, err
	}
	return New(a, rungs), nil
}
