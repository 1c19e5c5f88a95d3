package league

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Roster is the entrants of a league, ready to play.
type Roster struct {
	Conditions
	// Remarks says what was assumed of the programs.
	Remarks []string
	// built has the names of the entrants with a program that was built from its source just now.
	built   map[string]bool
	arena   *arena.Arena
	contest contest
}

func newRoster(a *arena.Arena, notes diagnostic.List) *Roster {
	rules := a.StoredRules()
	roster := &Roster{arena: a, built: map[string]bool{}, Conditions: Conditions{
		Game: a.Game.Name, RulesVersion: rules.Version,
		Rules: rules.Values, Limits: a.Limits.Settings().Values(),
	}}
	roster.noteAll(notes)
	return roster
}

// pool has a wide window, since results are small and some matches are far longer than most.
func (r *Roster) pool() inorder.Pool {
	const windowPerWorker, largestWindow = 512, 1 << 15
	return inorder.Pool{Workers: r.arena.Workers, Window: min(r.arena.Workers*windowPerWorker, largestWindow)}
}

// OfPrograms admits programs, and returns the roster in which each match is one
// round. An error lists every problem. Progress may be nil.
func OfPrograms(ctx context.Context, a *arena.Arena, sources Sources, progress func(done, total int)) (*Roster, error) {
	if len(sources.Submissions) > maxEntrants {
		return nil, checkFieldSize(len(sources.Submissions), "bot")
	}
	masters, err := tournament.Admit(ctx, a, sources.Submissions, tournament.Admission{Progress: progress})
	if err != nil {
		return nil, err
	}
	roster, contest := newRoster(a, sources.Notes), rounds{arena: a}
	var problems []error
	var names, owners, stems, files []string
	for i, master := range masters {
		roster.noteAll(master.Diagnostics.Only(diagnostic.Warning))
		for _, problem := range master.Problems() {
			if sources.optional[i] {
				roster.leaveOut(problem.Diagnostics)
			} else {
				problems = append(problems, problem.Diagnostics)
			}
		}
		owner := master.Name
		if sources.Submissions[i].Name == "" {
			owner = "" // a file that was named on its own
		}
		for _, program := range master.Programs {
			if program.Valid() {
				contest.programs, names = append(contest.programs, program), append(names, program.Name)
				owners, stems = append(owners, owner), append(stems, userfile.Stem(program.Main))
				files = append(files, filepath.ToSlash(program.File))
			}
		}
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	if err := checkFieldSize(len(names), "bot"); err != nil {
		return nil, message.Join[any]("\n", err, message.Join("\n", roster.leftOutWarnings()...))
	}
	for i, name := range text.Distinct(names, owners, stems, files) {
		program := contest.programs[i]
		roster.built[name] = program.Language != nil
		roster.Entrants = append(roster.Entrants, Entrant{Name: name, File: text.Printable(program.File), Master: owners[i], Hash: program.Identity()})
	}
	roster.contest, roster.Remarks = contest, slices.Concat(sources.remarks, arena.Remarks(contest.programs))
	return roster, nil
}

// noteAll tells of files that were passed over.
func (r *Roster) noteAll(notes diagnostic.List) {
	for _, note := range notes {
		note.Severity = diagnostic.Error // drops the word "warning", which adds nothing to "Left out"
		r.leaveOut(note)
	}
}

// leaveOut keeps the start of a problem, so that compilers' errors do not bury the ratings.
func (r *Roster) leaveOut(problem error) {
	const mostLines = 2
	r.LeftOut = append(r.LeftOut, message.Of(problem).Map(func(words string) string {
		lines := strings.Split(text.Printable(words), "\n")
		return strings.Join(lines[:min(len(lines), mostLines)], "\n")
	}))
}

func checkFieldSize(entrants int, noun string) error {
	switch {
	case entrants < 2:
		return fmt.Errorf("a league needs at least 2 %ss, and has %d: name more, or a folder of them", noun, entrants)
	case entrants > maxEntrants:
		return fmt.Errorf("a league holds at most %d %ss, not %d: split them into divisions", maxEntrants, noun, entrants)
	}
	return nil
}
