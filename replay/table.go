package replay

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// Table is statistics in words, for a terminal or a page.
type Table struct {
	// Rows begins with the headings.
	Rows [][]string `json:"rows"`
	// Align has an 'l' or an 'r' for each column.
	Align string            `json:"align"`
	Notes []message.Message `json:"notes"`
}

// Table leaves out the columns that would say nothing.
func (s *Stats) Table() Table {
	hasMasters := slices.ContainsFunc(s.Bots, func(t Tally) bool { return t.Master != "" })
	columns := []struct {
		heading, align string
		shown          bool
		cell           func(figures) string
	}{
		{"name", "l", true, func(f figures) string { return f.Name }},
		{"master", "l", hasMasters, func(f figures) string { return f.Master }},
		{"rounds", "r", s.Rounds > 1, func(f figures) string { return strconv.Itoa(f.Rounds) }},
		{"dealt", "r", true, func(f figures) string { return formatKnown(f.DamageDealt, 1, "?") }},
		{"taken", "r", true, func(f figures) string { return formatKnown(f.DamageTaken, 1, "?") }},
		{"kills", "r", true, func(f figures) string { return formatKnown(f.Kills, 0, "?") }},
		{"attacks", "r", true, func(f figures) string { return strconv.Itoa(f.Attacks) }},
		{"accuracy", "r", true, figures.accuracyInWords},
		{"alive", "r", true, func(f figures) string { return fmt.Sprintf("%.1f s", f.SecondsAlive) }},
		{"abilities", "l", true, figures.abilitiesInWords},
	}
	table := Table{Rows: make([][]string, 1+len(s.Bots)), Notes: s.Notes}
	for _, column := range columns {
		if !column.shown {
			continue
		}
		table.Align += column.align
		table.Rows[0] = append(table.Rows[0], column.heading)
		for i, bot := range s.Bots {
			table.Rows[i+1] = append(table.Rows[i+1], column.cell(bot.figures()))
		}
	}
	return table
}

func formatKnown(value *float64, decimals int, unknown string) string {
	if value == nil {
		return unknown
	}
	return strconv.FormatFloat(*value, 'f', decimals, 64)
}

func (f figures) accuracyInWords() string {
	switch {
	case f.Attacks == 0:
		return "-"
	case f.Accuracy == nil:
		return "?"
	}
	return fmt.Sprintf("%.0f%%", *f.Accuracy*100)
}

func (f figures) abilitiesInWords() string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(f.Abilities)) {
		words = append(words, fmt.Sprintf("%s ×%d", name, f.Abilities[name]))
	}
	return cmp.Or(strings.Join(words, ", "), "-")
}

// Cells returns rows for a spreadsheet, headings first. Each ability that was
// used has a column, and what is unknown is empty.
func (s *Stats) Cells() [][]string {
	used := map[string]int{}
	for _, bot := range s.Bots {
		maps.Copy(used, bot.Abilities)
	}
	abilities := slices.Sorted(maps.Keys(used))
	rows := [][]string{{"name", "master", "rounds", "damage_dealt", "damage_taken", "kills", "deaths", "attacks", "hits", "accuracy", "seconds_alive"}}
	for _, ability := range abilities {
		rows[0] = append(rows[0], text.Cell(text.Name(ability)))
	}
	number := func(value *float64) string { return formatKnown(value, -1, "") }
	for _, bot := range s.Bots {
		f := bot.figures()
		row := []string{
			text.Cell(f.Name), text.Cell(f.Master), strconv.Itoa(f.Rounds), number(f.DamageDealt), number(f.DamageTaken),
			number(f.Kills), strconv.Itoa(f.Deaths), strconv.Itoa(f.Attacks), number(f.Hits), number(f.Accuracy), number(&f.SecondsAlive),
		}
		for _, ability := range abilities {
			row = append(row, strconv.Itoa(f.Abilities[ability]))
		}
		rows = append(rows, row)
	}
	return rows
}
