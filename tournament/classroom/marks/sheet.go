package marks

import (
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
	"github.com/gladcode-arena/gladcode/tournament/report"
)

// Sheet is the marks of a class.
type Sheet struct {
	Game string `json:"game"`
	// Rungs has their names, from the easiest up.
	Rungs []string `json:"rungs"`
	// Matches, Seed and Size are those of the ladder's Series.
	Matches int    `json:"matches"`
	Seed    uint64 `json:"seed"`
	Size    int    `json:"size"`
	Rows    []Row  `json:"rows"`
	// Notes tells of files that were passed over, or read in a way that may surprise.
	Notes []message.Message `json:"notes"`
	// Copies has the groups of alike programs. Like a row's SameAs, Origin and Group, it is for the teacher alone.
	Copies *copies.Report `json:"copies,omitempty"`
}

// Row is one master's mark, which is that of its best program, with the drills that its others pass.
type Row struct {
	Master string `json:"master"`
	File   string `json:"file"`
	// Score is from 0 to 100, or nil if the master has no mark. Problem then says why.
	Score *int `json:"score"`
	// Wins has a count for each rung, if there is a score.
	Wins []int `json:"wins"`
	// Problem has a line for each program that cannot play or has forfeited.
	Problem message.Message `json:"problem"`
	// SameAs and Group are as in [copies.Finding]. Origin has a line for each of its Origins.
	SameAs []string        `json:"same_as"`
	Group  int             `json:"group,omitempty"`
	Origin message.Message `json:"origin"`
	// ID is what the course's website knows the master by, or empty.
	ID string `json:"id"`
	// Files has those of the marked programs, File first.
	Files []copies.File `json:"files"`
	// Results has one for each rung. It is empty if no program has played them all.
	Results []Result `json:"results"`
	// MatchesLeft counts those that the master's programs have yet to play.
	MatchesLeft int `json:"-"`
}

// Add gives the sheet a master's row. The zero Mark, for a master with no program that plays, scores 0.
func (s *Sheet) Add(master, file string, mark Mark, problem message.Message) {
	row := Row{
		Master: master, File: text.Printable(file), Score: mark.Score(), Wins: []int{}, Problem: problem.Map(text.Printable),
		SameAs: []string{}, Files: []copies.File{}, Results: append([]Result{}, mark.Results...), MatchesLeft: mark.MatchesLeft,
	}
	if row.Score != nil {
		row.Wins = make([]int, len(s.Rungs))
	}
	for rung, result := range mark.Results {
		row.Wins[rung] = result.Wins
	}
	s.Rows = append(s.Rows, row)
}

// AddNotes tells the reader of files that were passed over.
func (s *Sheet) AddNotes(notes diagnostic.List) {
	for _, note := range notes {
		s.Notes = append(s.Notes, note.Said().Map(text.Printable))
	}
}

func (l *Ladder) emptySheet() *Sheet {
	sheet := &Sheet{Game: l.arena.Game.Name, Matches: l.Matches, Seed: l.FirstSeed, Size: l.Size, Rows: []Row{}, Notes: []message.Message{}}
	for _, rung := range l.Rungs {
		sheet.Rungs = append(sheet.Rungs, rung.Name)
	}
	sheet.Copies = new(copies.Report)
	return sheet
}

// sheet has a row for each master, given the marks of their valid programs.
func (l *Ladder) sheet(masters []tournament.Master, markOf func(*arena.Program) Mark) *Sheet {
	sheet := l.emptySheet()
	sheet.Copies = copies.Find(l.arena.Game, masters, l.Given)
	for i, master := range masters {
		sheet.AddNotes(master.Diagnostics.Only(diagnostic.Warning))
		sheet.addMaster(master, markOf)
		sheet.Rows[i].setFinding(sheet.Copies.Masters[i])
	}
	return sheet
}

// setFinding gives a row what the search for copies found of its master.
func (r *Row) setFinding(found copies.Finding) {
	var origins []message.Message
	for _, origin := range found.Origins {
		origins = append(origins, message.Join[any](": ", filepath.Base(origin.File), origin.Said))
	}
	r.SameAs, r.Group, r.Origin = append([]string{}, found.SameAs...), found.Group, message.Join("\n", origins...)
}

// addMaster gives a master the mark of its best program, with the drills that its others pass.
func (s *Sheet) addMaster(master tournament.Master, markOf func(*arena.Program) Mark) {
	var problems []message.Message
	for _, problem := range master.Problems() {
		problems = append(problems, report.FirstLine(problem.Diagnostics.Said()))
	}
	file, best, left := master.Path, Mark{}, 0
	var files []copies.File
	for slot, program := range master.Programs {
		var mark Mark
		if program.Valid() {
			mark = markOf(program)
		}
		if slot == 0 || mark.rank() > best.rank() {
			file, best, files = program.File, mark, s.Copies.FilesOf(program)
		}
		if remark := mark.Remark(); !remark.IsZero() {
			problems = append(problems, message.Join[any](": ", program.File, remark))
		}
		left += mark.MatchesLeft
	}
	for _, program := range master.Programs {
		if program.Valid() && left == 0 && best.addPasses(markOf(program)) {
			files = slices.Concat(files, s.Copies.FilesOf(program))
		}
	}
	if left > 0 {
		best, problems = Mark{MatchesLeft: left}, []message.Message{message.ByCount(left, oneDuelLeft, duelsLeft).With(left)}
	}
	s.Add(master.Name, file, best, message.Join("\n", problems...))
	row := &s.Rows[len(s.Rows)-1]
	row.ID, row.Files = master.SiteID, append(row.Files, files...)
}
