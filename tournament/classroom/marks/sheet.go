package marks

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Sheet is the marks of a class.
type Sheet struct {
	Game string `json:"game"`
	// Rungs has their names, from the easiest up.
	Rungs []string `json:"rungs"`
	// Matches is how many each program had with each rung.
	Matches int   `json:"matches"`
	Rows    []Row `json:"rows"`
	// Notes tells of files that were passed over, or read in a way that may surprise.
	Notes []string `json:"notes"`
}

// Row is one master's mark, which is that of its best program.
type Row struct {
	Master string `json:"master"`
	File   string `json:"file"`
	// Score is from 0 to 100.
	Score int `json:"score"`
	// Wins has a count for each rung.
	Wins []int `json:"wins"`
	// Problem has a line for each program that cannot play or has forfeited.
	Problem string `json:"problem"`
	// SameAs lists the other masters who have a program with the same fingerprint as one of this master's.
	SameAs []string `json:"same_as"`
	// Results has one for each rung. It is empty if no program can play.
	Results []Result `json:"results"`
	// Unfinished says that a program is still playing. WriteCSV then leaves the figures empty.
	Unfinished bool `json:"-"`
}

// NewSheet returns a sheet for this ladder, with no rows yet.
func (l *Ladder) NewSheet() *Sheet {
	return &Sheet{Game: l.arena.Game.Name, Rungs: l.Names, Matches: l.Matches, Rows: []Row{}, Notes: []string{}}
}

// Add gives the sheet a master's row. Results has one for each rung, or is empty if there is no program to mark.
func (s *Sheet) Add(master, file string, results []Result, problem string) {
	row := Row{
		Master: master, File: text.Printable(file), Score: Score(results), Wins: make([]int, len(s.Rungs)),
		Problem: text.Printable(problem), SameAs: []string{}, Results: append([]Result{}, results...),
	}
	for rung, result := range results {
		row.Wins[rung] = result.Wins
	}
	s.Rows = append(s.Rows, row)
}

// AddNotes tells the reader of files that were passed over.
func (s *Sheet) AddNotes(notes diagnostic.List) {
	for _, note := range notes {
		s.Notes = append(s.Notes, text.Printable(note.Error()))
	}
}

// Mark plays every valid program of the masters against every rung, on all the arena's
// workers. Progress may be nil. The error is the context's.
func (l *Ladder) Mark(ctx context.Context, masters []tournament.Master, progress func(done, total int)) (*Sheet, error) {
	results, err := l.playAll(ctx, masters, progress)
	if err != nil {
		return nil, err
	}
	return l.SheetOf(masters, results), nil
}

// SheetOf has a row for each master, given the results of their programs by Identity.
func (l *Ladder) SheetOf(masters []tournament.Master, results map[string][]Result) *Sheet {
	sheet := l.NewSheet()
	fingerprints := make([][]string, len(masters))
	for i, master := range masters {
		file, best, problems := master.Path, []Result(nil), []string(nil)
		sheet.AddNotes(master.Diagnostics.Only(diagnostic.Warning))
		for _, problem := range master.Problems() {
			firstLine, _, _ := strings.Cut(problem.Diagnostics.Error(), "\n")
			problems = append(problems, firstLine)
		}
		for slot, program := range master.Programs {
			fingerprints[i] = append(fingerprints[i], Fingerprints(program)...)
			own := results[program.Identity()]
			if !program.Valid() {
				own = nil
			}
			if slot == 0 || own != nil && (best == nil || Score(own) > Score(best)) {
				file, best = program.File, own
			}
			if forfeits := Forfeits(own); forfeits != "" {
				problems = append(problems, program.File+": "+forfeits)
			}
		}
		sheet.Add(master.Name, file, best, strings.Join(problems, "\n"))
	}
	sheet.FindSame(fingerprints)
	return sheet
}

// playAll returns the results of each valid program by its Identity, so that copies play only once.
func (l *Ladder) playAll(ctx context.Context, masters []tournament.Master, progress func(done, total int)) (map[string][]Result, error) {
	results := map[string][]Result{}
	var programs []*arena.Program
	for _, master := range masters {
		for _, program := range master.Programs {
			if program.Valid() && results[program.Identity()] == nil {
				results[program.Identity()], programs = make([]Result, len(l.Rungs)), append(programs, program)
			}
		}
	}
	return results, l.arena.EachCounted(ctx, len(programs)*len(l.Rungs), progress, func(job int) (err error) {
		program, rung := programs[job/len(l.Rungs)], job%len(l.Rungs)
		results[program.Identity()][rung], err = l.Play(ctx, program, rung)
		return err
	})
}

// Forfeits words a program's forfeits. It is empty if there were none.
func Forfeits(results []Result) string {
	forfeits, matches, cause := 0, 0, ""
	for _, r := range results {
		forfeits, matches, cause = forfeits+r.Forfeits, matches+r.Matches, cmp.Or(cause, r.ForfeitCause)
	}
	if forfeits == 0 {
		return ""
	}
	return fmt.Sprintf("it forfeited %d of %d matches: %s", forfeits, matches, cause)
}

// FindSame sets every row's SameAs, given the Fingerprints of each row's programs.
func (s *Sheet) FindSame(fingerprints [][]string) {
	holders := map[string][]int{}
	for row, own := range fingerprints {
		for _, fingerprint := range own {
			holders[fingerprint] = append(holders[fingerprint], row)
		}
	}
	for row, own := range fingerprints {
		same := make([]bool, len(s.Rows))
		for _, fingerprint := range own {
			for _, holder := range holders[fingerprint] {
				same[holder] = holder != row
			}
		}
		s.Rows[row].SameAs = []string{}
		for other, isSame := range same {
			if isSame {
				s.Rows[row].SameAs = append(s.Rows[row].SameAs, s.Rows[other].Master)
			}
		}
	}
}
