// Package tune searches for better values of the numbers that are tagged in a program's source.
//
// Every candidate is built from source and plays real matches. The best is written beside
// the original, and then tested against it on seeds that the search never saw.
package tune

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// The limits of a budget of matches.
const (
	DefaultMatches = 100_000
	MaxMatches     = 100_000_000
)

// buildCosts is roughly how many matches of a language take as long as one build, with its machine code.
var buildCosts = map[*sdk.Language]int{sdk.C: 500, sdk.Python: 500, sdk.Rust: 2000, sdk.AssemblyScript: 5000, sdk.Go: 5000}

// Hypotheses are compare's, with half its chance of a wrong "better", to stay well under one in twenty.
var Hypotheses = rating.Hypotheses{Elo0: 0, Elo1: 10, Alpha: 0.025, Beta: 0.05}

// fewestTestMatches lets the test decide a clear gain after even the smallest search.
const fewestTestMatches = 10_000

// Tuning is one search and its test.
type Tuning struct {
	// Arena keeps no build in its cache once Run has begun.
	Arena *arena.Arena
	*Subject
	// Test has the subject as both its bots, and a rival or a drill. The search has the same opponents, size
	// and seed, from which it derives other seeds than the test does. Run sets the test's hypotheses and length.
	Test league.Comparison
	// Matches is the most that the search plays. The test may play as many again.
	Matches int
	// Progress hears how many matches the search has played.
	Progress func(matches int)

	// load stands in for the arena's Load in tests.
	load func(context.Context, arena.Source) (*arena.Program, error)
}

// Report is the result of a tuning.
type Report struct {
	// File is the tuned program. Attributes is what to give it, if its source does not set those that were found.
	File       string `json:"file"`
	Attributes string `json:"attributes,omitempty"`
	// Verdict is the test's. It is undecided if the tuning was Interrupted.
	Verdict     rating.Verdict `json:"verdict"`
	Interrupted bool           `json:"interrupted,omitempty"`
	Seed        uint64         `json:"seed"`
	Numbers     []Number       `json:"numbers"`
	// Candidates and Matches count what the search tried and played.
	Candidates int `json:"candidates"`
	Matches    int `json:"matches"`
	// Test is nil if the tuning was Interrupted.
	Test     *league.Finding `json:"test,omitempty"`
	Warnings []string        `json:"warnings"`
}

// Changed reports whether the search found anything to prefer to the original.
func (r *Report) Changed() bool {
	return slices.ContainsFunc(r.Numbers, func(n Number) bool { return n.Now != n.Was })
}

func (t *Tuning) planFor(matches int) plan {
	return newPlan(matches, buildCosts[t.program.Language], t.knobs)
}

// Check says why the tuning cannot begin.
func (t *Tuning) Check() error {
	if t.planFor(t.Matches).playable() {
		return checkWritable(t.program.File)
	}
	const step = 50
	fewest := t.Matches/step*step + step
	for !t.planFor(fewest).playable() {
		fewest += step
	}
	return tooFewMatches.With(t.Matches, fewest)
}

// Run searches, writes the best and tests it. If it is cut short, it writes the best so far,
// unless that is the original, and returns its report with the error.
func (t *Tuning) Run(ctx context.Context) (*Report, error) {
	t.Arena.SealCache()
	if t.load == nil {
		t.load = t.Arena.Load
	}
	s := newSearch(bench{seed: t.Test.Seed, workers: t.Arena.Workers, build: t.build, progress: t.Progress}, t.planFor(t.Matches), t.knobs)
	err := s.run(ctx)
	r := &Report{Verdict: rating.Undecided, Interrupted: true, Seed: t.Test.Seed, Numbers: s.numbers()}
	if err == nil {
		r.Numbers, err = s.probe(ctx)
	}
	if err != nil && !r.Changed() {
		return nil, err
	}
	r.Candidates, r.Matches, r.Warnings = len(s.failed), s.matches, s.warnings(r.Numbers)

	source, content := t.with(s.best.values)
	if !maps.Equal(source.Loadout, t.program.Loadout) {
		r.Attributes = source.Loadout["attributes"]
	}
	var saving error
	if r.File, saving = atomicfile.WriteNumbered(tunedPaths(t.program.File), content); saving != nil {
		return nil, errors.Join(err, saving)
	} else if err != nil {
		return r, err
	}
	return r, t.judge(ctx, r, source.Loadout)
}

func (t *Tuning) build(ctx context.Context, values []string) (player, error) {
	source, _ := t.with(values)
	program, err := t.load(ctx, source)
	switch {
	case err != nil:
		return nil, err
	case !program.Valid():
		return loser(arena.Cause(program.Err())), nil
	}
	return t.playerOf(program), nil
}

// judge tests the file as it was written, and completes the report.
func (t *Tuning) judge(ctx context.Context, r *Report, loadout arena.Loadout) error {
	written := arena.OnDisk(r.File)
	written.Loadout = loadout
	tuned, err := t.load(ctx, written)
	if err != nil {
		return err
	} else if !tuned.Valid() { // a header has been changed meanwhile
		return tuned.Err()
	}
	test := t.Test.WithNew(tuned)
	test.Hypotheses, test.MaxMatches, test.MayBeSame = Hypotheses, max(t.Matches, fewestTestMatches), true
	finding, err := test.Run(ctx)
	if err == nil {
		r.Verdict, r.Interrupted, r.Test = finding.Verdict, false, &finding
		r.Warnings = append(r.Warnings, finding.Warnings...)
	}
	return err
}

func (s *search) warnings(numbers []Number) []string {
	warnings := []string{}
	if first := s.firstFailure; first != nil {
		failures := len(slices.DeleteFunc(slices.Collect(maps.Values(s.failed)), func(failed bool) bool { return !failed }))
		warnings = append(warnings, failedOutright.With(failures, len(s.failed), first.key(), first.results[0].fault).String())
	}
	for i, n := range numbers {
		if ends := s.knobs[i].extremes(); n.Effect == Wins && n.Range != "" && n.Now != n.Was && slices.Contains(ends, n.Now) {
			warnings = append(warnings, atAnEnd.With(n.Name, n.Range).String())
		}
	}
	return warnings
}
