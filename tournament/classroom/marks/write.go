package marks

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/report"
)

// WriteCSV writes the sheet for a spreadsheet.
func (s *Sheet) WriteCSV(w io.Writer) error { return s.WriteCSVIn(message.English, w) }

// WriteCSVIn is WriteCSV with the remarks in a language. The columns' keys stay, for formulas and scripts.
func (s *Sheet) WriteCSVIn(language message.Language, w io.Writer) error {
	// Without this mark, Excel reads accents in the system's code page.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	header := slices.Concat([]string{"master", "file", "score"}, s.Rungs, []string{"problem", "same_as", "group", "origin", "id", "sha256"})
	for i, name := range header {
		header[i] = text.Cell(name)
	}
	records := [][]string{header}
	for _, row := range s.Rows {
		record := append([]string{text.Cell(row.Master), text.Cell(row.File)}, make([]string, 1+len(s.Rungs))...)
		if row.Score != nil {
			for i, figure := range append([]int{*row.Score}, row.Wins...) {
				record[2+i] = strconv.Itoa(figure)
			}
		}
		group := ""
		if row.Group > 0 {
			group = strconv.Itoa(row.Group)
		}
		for _, cell := range []string{row.Problem.In(language), strings.Join(row.SameAs, "; "), group, row.Origin.In(language), row.ID, row.Hashes()} {
			record = append(record, text.Cell(cell))
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

// Hashes words the hash of the marked file, and after it those of the files that it includes, with their names.
func (r Row) Hashes() string {
	var hashes []string
	for i, file := range r.Files {
		if hashes = append(hashes, file.SHA256); i > 0 {
			hashes[i] += " " + text.Printable(file.Name)
		}
	}
	return strings.Join(hashes, "; ")
}

// HTML returns the sheet as one page that needs no other file.
func (s *Sheet) HTML() ([]byte, error) {
	const mostLettersInHeads = 70
	page := struct {
		Sheet
		About, Key message.Message
		// NamesFit says that the rungs' names can head their columns. Otherwise they are listed, by number.
		NamesFit bool
	}{*s, aboutTheScore.With(s.Matches), aboutTheWins.With(s.Matches), utf8.RuneCountInString(strings.Join(s.Rungs, " ")) <= mostLettersInHeads}
	if s.Size > 2 || s.Seed != 1 {
		page.About = message.Join(" ", page.About, aboutTheSeries.With(s.Size, s.Seed))
	}
	if slices.ContainsFunc(s.Rows, func(row Row) bool { return slices.ContainsFunc(row.Results, func(r Result) bool { return r.Drill }) }) {
		page.Key = message.Join(" ", page.Key, aboutDrills.With())
	}
	page.Notes = nil
	for _, note := range s.Notes {
		page.Notes = append(page.Notes, report.Private(note))
	}
	return report.HTML("ladder", page)
}
