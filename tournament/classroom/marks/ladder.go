// Package marks marks programs by their matches against fixed rivals and drills, the rungs, on
// fixed seeds. So a mark depends on the program alone, and is the same on any machine.
package marks

import (
	"cmp"
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

const (
	// DefaultMatches is how many matches a program has with each rung.
	DefaultMatches = drill.DefaultSeeds
	// MaxMatches bounds that.
	MaxMatches = 100_000
	// DefaultAllowance is that of a ladder of up to usualMatches in all. A longer one gets more, in proportion.
	DefaultAllowance = 30
	usualMatches     = 8 * DefaultMatches
	// effortPerSecond turns an allowance into fuel. It is high enough that an endless loop in a small
	// memory forfeits every match within the default allowance: a forfeit tells its author more than no score.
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
	// Given is what the search for copies leaves out. It starts with the rungs' rivals and starters.
	Given copies.Given

	arena *arena.Arena
}

// Series says which matches a program plays on each rung.
type Series struct {
	// Matches is how many. Their seeds count up from FirstSeed.
	Matches   int
	FirstSeed uint64
	// Size is how many fight in each: the program, and copies of the rung's rival. A drill has its own rivals.
	Size int
}

// Arena returns the one that the ladder was opened in.
func (l *Ladder) Arena() *arena.Arena { return l.arena }

// AllowanceInForce is the Allowance, with the default worked out.
func (l *Ladder) AllowanceInForce() int {
	return cmp.Or(l.Allowance, DefaultAllowance*max(l.Matches*len(l.Rungs), usualMatches)/usualMatches)
}

// Of returns a ladder of valid rivals and drills, with the default series of duels. It names the rungs.
func Of(a *arena.Arena, rungs []Rung) *Ladder {
	l := &Ladder{Rungs: slices.Clone(rungs), Series: Series{Matches: DefaultMatches, FirstSeed: 1, Size: 2}, arena: a}
	var names, hints []string
	for _, rung := range rungs {
		if rung.Drill != nil {
			names, hints = append(names, rung.Drill.Name()), append(hints, filepath.Base(filepath.Dir(rung.Drill.Path)))
			l.Given.Rivals, l.Given.Task = append(l.Given.Rivals, rung.Drill.Rivals...), append(l.Given.Task, rung.Drill.Beside.Starters...)
		} else {
			names, hints = append(names, rung.Rival.Name), append(hints, userfile.Stem(rung.Rival.Main))
			l.Given.Rivals = append(l.Given.Rivals, rung.Rival)
		}
	}
	for i, name := range text.Distinct(names, hints) {
		l.Rungs[i].Name = name
	}
	return l
}

func rungsOf(rivals []*arena.Program) (rungs []Rung) {
	for _, rival := range rivals {
		rungs = append(rungs, Rung{Rival: rival})
	}
	return rungs
}

// KnowingModules returns a copy whose search for copies knows a starter or a sample that one of the masters built and handed in.
func (l *Ladder) KnowingModules(ctx context.Context, masters []tournament.Master) *Ladder {
	knowing := *l
	knowing.Given.Build(ctx, l.arena, masters)
	return &knowing
}

// Against returns the ladder of what drill.Find found. All its rungs must be valid, since
// leaving one out would change every score.
func Against(ctx context.Context, a *arena.Arena, opposition drill.Opposition) (*Ladder, error) {
	var rungs []Rung
	var problems []error
	for len(opposition) > 0 {
		if file := opposition[0].Drill; file != nil {
			opened, err := file.Open(ctx, a)
			rungs, problems, opposition = append(rungs, Rung{Drill: opened}), append(problems, err), opposition[1:]
			continue
		}
		// Rivals that are named one after another are read together, so that none sees another's files.
		var paths []string
		for ; len(opposition) > 0 && opposition[0].Drill == nil; opposition = opposition[1:] {
			paths = append(paths, opposition[0].Path)
		}
		rivals, err := admitRivals(ctx, a, paths)
		rungs, problems = append(rungs, rungsOf(rivals)...), append(problems, err)
	}
	if err := cmp.Or(ctx.Err(), errors.Join(problems...)); err != nil {
		return nil, err
	} else if len(rungs) == 0 {
		return nil, noRungs.With()
	}
	return Of(a, rungs), nil
}

func admitRivals(ctx context.Context, a *arena.Arena, paths []string) ([]*arena.Program, error) {
	found, err := league.SourcesAt(paths)
	if err != nil {
		return nil, err
	}
	var sources []arena.Source
	for _, rival := range found.Submissions {
		sources = append(sources, rival.Programs...)
	}
	return a.AdmitAll(ctx, sources, arena.Admission{})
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
	rivals, err := a.Admit(ctx, sources, arena.Admission{})
	if err = cmp.Or(err, arena.Problems(rivals)); err != nil {
		return nil, err
	}
	return Of(a, rungsOf(rivals)), nil
}
