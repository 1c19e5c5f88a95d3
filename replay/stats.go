package replay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// Tally is the statistics of one bot, over one round or several.
type Tally struct {
	Name, Master string
	Rounds       int
	// DamageDealt leaves out what a bot did to its own side. DamageTaken has every cause.
	DamageDealt, DamageTaken float64
	Kills, Deaths            int
	// Hits counts the Attacks that struck a rival.
	Attacks, Hits int
	Abilities     map[string]int
	TicksAlive    int

	// rowsOnly says that a round had no events file, and so that DamageDealt,
	// Kills and Hits are unknown.
	rowsOnly bool
}

func (t *Tally) add(other Tally) {
	t.Rounds += other.Rounds
	t.DamageDealt += other.DamageDealt
	t.DamageTaken += other.DamageTaken
	t.Kills += other.Kills
	t.Deaths += other.Deaths
	t.Attacks += other.Attacks
	t.Hits += other.Hits
	t.TicksAlive += other.TicksAlive
	t.rowsOnly = t.rowsOnly || other.rowsOnly
	for name, uses := range other.Abilities {
		t.Abilities[name] += uses
	}
}

// figures is a tally as every output gives it: rounded, and nil where unknown.
type figures struct {
	Name         string         `json:"name"`
	Master       string         `json:"master"`
	Rounds       int            `json:"rounds"`
	DamageDealt  *float64       `json:"damage_dealt"`
	DamageTaken  *float64       `json:"damage_taken"`
	Kills        *float64       `json:"kills"`
	Deaths       int            `json:"deaths"`
	Attacks      int            `json:"attacks"`
	Hits         *float64       `json:"hits"`
	Accuracy     *float64       `json:"accuracy"`
	Abilities    map[string]int `json:"abilities"`
	SecondsAlive float64        `json:"seconds_alive"`
}

func (t Tally) figures() figures {
	rounded := func(value, scale float64) *float64 { return new(math.Round(value*scale) / scale) }
	f := figures{
		Name: t.Name, Master: t.Master, Rounds: t.Rounds, DamageTaken: rounded(t.DamageTaken, 100),
		Deaths: t.Deaths, Attacks: t.Attacks, Abilities: t.Abilities,
		SecondsAlive: engine.Seconds(t.TicksAlive),
	}
	if !t.rowsOnly {
		f.DamageDealt, f.Kills, f.Hits = rounded(t.DamageDealt, 100), new(float64(t.Kills)), new(float64(t.Hits))
		if t.Attacks > 0 {
			f.Accuracy = rounded(float64(t.Hits)/float64(t.Attacks), 1000)
		}
	}
	return f
}

// MarshalJSON gives null for what is unknown.
func (t Tally) MarshalJSON() ([]byte, error) { return json.Marshal(t.figures()) }

// Stats is the statistics of one round or of many.
type Stats struct {
	Rounds int     `json:"rounds"`
	Bots   []Tally `json:"bots"`
	// Notes has a sentence for each reason why figures are missing.
	Notes []string `json:"notes"`
}

const rowsOnlyNote = "Without an events file, damage dealt, kills and accuracy are unknown, and damage taken is the hp lost."

// Stats lists the round's bots in the order of their seats.
func (s *Summary) Stats() *Stats {
	stats := &Stats{Rounds: 1, Bots: s.Tallies, Notes: []string{}}
	if s.CutOff != "" {
		stats.Notes = append(stats.Notes, s.CutOff)
	}
	if s.Tallies[0].rowsOnly {
		stats.Notes = append(stats.Notes, rowsOnlyNote)
	}
	return stats
}

// Table is statistics in words, for a terminal or a page.
type Table struct {
	// Rows begins with the headings.
	Rows [][]string `json:"rows"`
	// Align has an 'l' or an 'r' for each column.
	Align string   `json:"align"`
	Notes []string `json:"notes"`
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
