// Package gradeupload puts marks into the CSV that a course's website takes back: Moodle's
// grading worksheet, or Canvas's gradebook. No byte outside the marks' cells changes.
package gradeupload

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// Worksheet is such a file, with the column that the marks go in.
type Worksheet struct {
	// Heading is that of the column.
	Heading string
	// OutOf is the full mark that the file states for the column, or 0.
	OutOf float64

	*table
	column int
	// students has the rows with an id.
	students     []student
	isMoodle     bool
	decimalComma bool
}

type student struct {
	// row is an index in the table.
	row      int
	id, name string
	// identifier is the whole cell that has the id.
	identifier string
}

var (
	// canvasID allows for what a spreadsheet makes of a whole number.
	canvasID = text.Pattern(`^(\d+)(?:[.,]0+)?$`)
	// moodleID is a word in the teacher's language, and the id.
	moodleID = text.Pattern(`^\pL\D*(\d+)$`)
	// assignmentID is what Canvas adds to an assignment's name.
	assignmentID = text.Pattern(`\s*\(\d+\)$`)
	// decimal leaves out 1,000 and 1.000, which may be thousands.
	decimal = text.Pattern(`^\d+(?:([.,])(?:\d\d?|\d{4,}))?$`)
)

// Read finds the students, and the column of a heading. Letter case, accents and Canvas's
// number after a name do not matter. An error's words follow the file's name.
func Read(file []byte, heading string) (*Worksheet, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")) {
		return nil, notCSV.With()
	}
	// The delimiter is the one that gives the most cells.
	var best *table
	var fault error
	most := -1
	for _, delimiter := range []byte(",;\t") {
		t, err := readTable(file, delimiter)
		cells := 0
		for _, r := range t.rows {
			cells += len(r.cells) - 1
		}
		if slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells) > 1 && len(columnsOf(r, heading)) > 0 }) {
			cells += len(file) // and, before that, one that shows the heading
		}
		if cells > most {
			best, fault, most = t, err, cells
		}
	}
	if broken, ok := errors.AsType[*csv.ParseError](fault); ok {
		return nil, strayQuote.With(broken.StartLine)
	}
	w := &Worksheet{table: best}
	head := slices.IndexFunc(w.rows, func(r row) bool { return filled(r) > 1 && len(columnsOf(r, heading)) > 0 })
	if head < 0 {
		return nil, w.lacks(heading)
	}
	columns := columnsOf(w.rows[head], heading)
	if len(columns) > 1 {
		return nil, severalColumns.With(heading, message.OneOf(textsOf(w.rows[head], columns)))
	}
	w.column, w.Heading = columns[0], w.rows[head].at(columns[0])
	if err := w.findStudents(head); err != nil {
		return nil, err
	}
	w.findHabits(head)
	return w, nil
}

func valueOf(number string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
}

func fold(words string) string {
	return strings.Join(strings.Fields(strings.ToLower(text.WithoutAccents(words))), " ")
}

// columnsOf prefers whole headings to those that match without their number.
func columnsOf(r row, heading string) []int {
	var whole, short []int
	heading = fold(heading)
	for i, c := range r.cells {
		if folded := fold(c.text); folded == heading {
			whole = append(whole, i)
		} else if assignmentID().ReplaceAllString(folded, "") == heading {
			short = append(short, i)
		}
	}
	if len(whole) > 0 {
		return whole
	}
	return short
}

func textsOf(r row, columns []int) (texts []string) {
	for _, column := range columns {
		texts = append(texts, r.at(column))
	}
	return texts
}

// filled counts the cells that are not empty.
func filled(r row) int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return c.text == "" }))
}

// lacks lists the headings, which are the first of the fullest rows.
func (w *Worksheet) lacks(heading string) error {
	if len(w.rows) == 0 {
		return isEmpty.With()
	}
	var headings []string
	for _, c := range slices.MaxFunc(w.rows, func(a, b row) int { return filled(a) - filled(b) }).cells {
		const mostListed, mostLetters = 60, 80
		if c.text != "" && len(c.text) <= mostLetters && len(headings) < mostListed {
			headings = append(headings, c.text)
		}
	}
	return noSuchColumn.With(heading, message.OneOf(headings))
}

func (w *Worksheet) findStudents(head int) error {
	headed := func(names ...string) int {
		return slices.IndexFunc(w.rows[head].cells, func(c cell) bool { return slices.Contains(names, fold(c.text)) })
	}
	ids, names, pattern := headed("id"), max(headed("student"), 0), canvasID()
	if w.isMoodle = ids < 0; w.isMoodle {
		// Its headings may be in any language, but the identifier comes first, and then the name if there is one.
		ids = headed("identifier", "identificador")
		if ids < 0 {
			ids = slices.IndexFunc(w.rows[head].cells, func(c cell) bool { return c.text != "" })
		}
		if names, pattern = headed("full name", "nome completo"), moodleID(); names < 0 {
			names = ids + 1
		}
	}
	for i := head + 1; i < len(w.rows); i++ {
		r := w.rows[i]
		if found := pattern.FindStringSubmatch(r.at(ids)); found != nil {
			name := r.at(names)
			if w.isMoodle && names == w.column {
				name = ""
			}
			w.students = append(w.students, student{i, found[1], cmp.Or(name, r.at(ids)), r.at(ids)})
		}
	}
	if len(w.students) == 0 {
		return noIDs.With()
	}
	// A mark may be missing, a number, or a short word such as EX.
	const longestMark = 12
	holdsWords := !slices.ContainsFunc(w.students, func(s student) bool { return len(w.rows[s.row].at(w.column)) <= longestMark })
	if w.column == ids || w.column == names && !w.isMoodle || holdsWords {
		return notForMarks.With(w.Heading)
	}
	return nil
}

// findHabits finds the full mark, and the decimal sign: that of the full mark, or else of most numbers.
func (w *Worksheet) findHabits(head int) {
	var full string
	if !w.isMoodle {
		// Points Possible is the last row above the students.
		for _, r := range w.rows[head+1 : w.students[0].row] {
			full = cmp.Or(decimal().FindString(r.at(w.column)), full)
		}
	} else if column := slices.IndexFunc(w.rows[head].cells, func(c cell) bool { return strings.Contains(fold(c.text), "maxim") }); column >= 0 {
		for _, s := range w.students {
			full = cmp.Or(full, decimal().FindString(w.rows[s.row].at(column)))
		}
	}
	w.OutOf, _ = valueOf(full) // 0 if there is none

	signs := map[string]int{}
	for _, r := range w.rows[head+1:] {
		for _, c := range r.cells {
			if found := decimal().FindStringSubmatch(c.text); found != nil {
				signs[found[1]]++
			}
		}
	}
	switch {
	case strings.ContainsAny(full, ".,"):
		w.decimalComma = strings.Contains(full, ",")
	case signs[","] != signs["."]:
		w.decimalComma = signs[","] > signs["."]
	default:
		w.decimalComma = w.delimiter == ';'
	}
}
