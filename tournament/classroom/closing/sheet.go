package closing

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

// Sheet returns the marks that count, in the closings of one assignment: a late hand-in takes the place of
// the same student's earlier one. It plays nothing. The ladder is the first closing's, and names has what
// students are called now, by id.
func Sheet(ctx context.Context, ladder *marks.Ladder, closings []*Closing, names map[string]string) (*marks.Sheet, error) {
	type counted struct {
		HandIn
		master tournament.Master
		in     *Closing
	}
	latest := map[string]counted{}
	for _, c := range closings {
		masters, err := c.masters(ctx, ladder.Arena(), c.HandIns)
		if err != nil {
			return nil, err
		}
		for i, handIn := range c.HandIns {
			masters[i].Name = cmp.Or(names[handIn.Student], handIn.Name)
			latest[cmp.Or(handIn.Student, "/"+handIn.Name)] = counted{handIn, masters[i], c}
		}
	}
	all := slices.SortedFunc(maps.Values(latest), func(a, b counted) int {
		return cmp.Or(cmp.Compare(text.SortKey(a.master.Name), text.SortKey(b.master.Name)), cmp.Compare(a.Student, b.Student))
	})
	var masters []tournament.Master
	for _, each := range all {
		masters = append(masters, each.master)
	}

	// A runner that has played nothing gives the rows' names and copies, and the records give the rest.
	sheet := marks.NewRunner().SheetSoFar(ladder.KnowingModules(ctx, masters), masters)
	for i, each := range all {
		row := &sheet.Rows[i]
		row.File, row.Score, row.Problem, row.MatchesLeft = text.Printable(path.Join(filepath.Base(each.in.Dir), each.File)), each.Score, each.Problem.Said, 0
		row.Wins, row.Results, row.Files = []int{}, []marks.Result{}, []copies.File{}
		if each.Score != nil {
			row.Wins = make([]int, len(ladder.Rungs))
		}
		for rung, result := range each.Results {
			row.Wins[rung] = result.Wins
			row.Results = append(row.Results, marks.Result{Wins: result.Wins, Matches: ladder.Matches, Drill: ladder.Rungs[rung].Drill != nil})
		}
		for _, file := range each.in.FilesOf(each.HandIn) {
			row.Files = append(row.Files, copies.File(file))
		}
	}
	return sheet, nil
}
