package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/copies"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func printMarks(c *cli.Context, sheet *marks.Sheet) {
	say(c, "Wins out of %d against each rung. The score is the percentage won by a master's best bot.", sheet.Matches)
	rows := [][]string{slices.Concat([]string{"master", "score"}, sheet.Rungs, []string{"file"})}
	var remarks []string
	for _, row := range sheet.Rows {
		cells := append([]string{row.Master}, slices.Repeat([]string{"-"}, 1+len(sheet.Rungs))...)
		if row.Score != nil {
			cells[1] = strconv.Itoa(*row.Score)
		}
		for rung, result := range row.Results {
			cells[2+rung] = strconv.Itoa(result.Wins)
		}
		rows = append(rows, append(cells, filepath.Base(row.File)))
		for remark := range strings.Lines(message.Join("\n", row.Problem, row.Origin).String()) {
			remarks = append(remarks, row.Master+": "+strings.TrimSpace(remark))
		}
	}
	printTable(c.App.Writer, "lr"+strings.Repeat("r", len(sheet.Rungs))+"l", rows)
	sayWarnings(c, append(remarks, inEnglish(sheet.Notes)...))
	printGroups(c, sheet.Copies.Groups)
}

func printGroups(c *cli.Context, groups []copies.Group) {
	for i, group := range groups {
		say(c, "Alike programs, group %d:", i+1)
		for _, pair := range group.Pairs {
			a, b := pair.Sides[0], pair.Sides[1]
			likeness := fmt.Sprintf("has %d%% of its own code in common with", b.Percent)
			if pair.Same {
				likeness = "is the same program as"
			}
			say(c, "  %s (%s) %s %s (%s)", b.Master, filepath.Base(b.File), likeness, a.Master, filepath.Base(a.File))
		}
	}
	if len(groups) > 0 && !c.IsSet("html") {
		say(c, "That changes no mark, and proves nothing. To read them side by side, add --html marks.html.")
	}
}

// printOneMark tells one program's author how far it has come, and what to look at next.
func printOneMark(c *cli.Context, l *marks.Ladder, program *arena.Program, row marks.Row) {
	if row.Score == nil {
		say(c, "%s", row.Problem)
		return
	}
	say(c, "%s scores %d of 100.", program.Name, *row.Score)
	rows := [][]string{{"rung", "rival", "wins", ""}}
	for rung, result := range row.Results {
		rows = append(rows, []string{strconv.Itoa(rung + 1), l.Rungs[rung].Name, fmt.Sprintf("%d of %d", result.Wins, result.Matches), ""})
		if result.Beaten() {
			rows[rung+1][3] = "beaten"
		}
		if result.Drill {
			rows[rung+1][3] = text.Printable(cmp.Or(result.Miss.String(), "passed"))
		}
	}
	printTable(c.App.Writer, "rlrl", rows)

	fightAgainst := func(rung int, seed uint64) string {
		if task := l.Rungs[rung].Drill; task != nil {
			return fightLine(c, program.Game, seed, []string{program.File, task.Path}, []arena.Loadout{program.Loadout})
		}
		rival := l.Rungs[rung].Rival
		files := append([]string{program.File}, slices.Repeat([]string{fileOfRung(c, rival)}, l.Size-1)...)
		return fightLine(c, rival.Game, seed, files, []arena.Loadout{program.Loadout, rival.Loadout})
	}
	if rung := slices.IndexFunc(row.Results, func(r marks.Result) bool { return r.Forfeits > 0 }); rung >= 0 {
		say(c, "%s\nSee a forfeit: %s", row.Problem, fightAgainst(rung, row.Results[rung].ForfeitSeed))
	}
	if next := marks.Next(row.Results); next < len(l.Rungs) && row.Results[next].Drill {
		say(c, "Next to pass: %s.\nSee the miss: %s", l.Rungs[next].Name, fightAgainst(next, row.Results[next].LossSeed))
	} else if next < len(l.Rungs) {
		say(c, "Next to beat: %s.\nSee why it did not win: %s", l.Rungs[next].Name, fightAgainst(next, row.Results[next].LossSeed))
	} else {
		say(c, "It beats every rung.")
	}
}

// fileOfRung returns a file that fight can play as the rung. Where its own is missing or
// differs, as in a folder that init has not filled, that is a copy in the cache.
func fileOfRung(c *cli.Context, rung *arena.Program) string {
	onDisk, err := os.ReadFile(rung.File)
	if err == nil && (rung.Language != nil || bytes.Equal(onDisk, rung.Module.Bytes())) {
		return rung.File
	}
	tools, _ := chosenTools(c) // they have been checked
	cached := filepath.Join(tools.CacheDir, "rungs", rung.Hash[:8], userfile.Stem(rung.Main)+".wasm")
	if tools.CacheDir == "" || os.MkdirAll(filepath.Dir(cached), 0o777) != nil || atomicfile.Write(cached, rung.Module.Bytes()) != nil {
		return rung.File
	}
	return cached
}
