package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// Mark is one master's, from a download of the same website.
type Mark struct {
	// ID is the website's, or empty.
	ID, Master string
	// Score is out of 100, or nil if there is none.
	Score *int
}

// Filled is a copy of a worksheet with marks in it.
type Filled struct {
	Content []byte
	// Marks counts them.
	Marks int
	// Notes lists who got no mark and why, and what the teacher should check.
	Notes []message.Message
}

// Fill matches by id alone, and scales each score so that 100 becomes outOf, to two decimals. It fails if no id matches.
func (w *Worksheet) Fill(marks []Mark, outOf float64) (Filled, error) {
	byID, inSheet := map[string][]Mark{}, map[string]bool{}
	for _, mark := range marks {
		byID[mark.ID] = append(byID[mark.ID], mark)
	}
	numbers := map[int]string{}
	var onlyInSheet, onlyHandedIn, unscored, twice, replaced, otherName []string
	for _, s := range w.students {
		inSheet[s.id] = true
		switch found := byID[s.id]; {
		case len(found) == 0:
			onlyInSheet = append(onlyInSheet, withID(s.name, s.id))
		case len(found) > 1:
			twice = append(twice, withID(s.name, s.id))
		case found[0].Score == nil:
			unscored = append(unscored, withID(s.name, s.id))
		default:
			numbers[s.row] = w.number(float64(*found[0].Score) * outOf / 100)
			if old := w.rows[s.row].at(w.column); old != "" && !areEqual(old, numbers[s.row]) {
				replaced = append(replaced, s.name+" ("+old+" → "+numbers[s.row]+")")
			}
			// Moodle numbers groups apart from participants, so a group's id may be some student's too.
			if w.isMoodle && !w.rows[s.row].names(found[0].Master) {
				otherName = append(otherName, withID(found[0].Master, s.id))
			}
		}
	}
	for _, mark := range marks {
		if !inSheet[mark.ID] {
			onlyHandedIn = append(onlyHandedIn, withID(mark.Master, mark.ID))
		}
	}
	if len(onlyHandedIn) == len(marks) {
		return Filled{}, noMatch.With()
	}
	filled := Filled{Content: w.with(w.column, numbers), Marks: len(numbers)}
	note := func(key *message.Key, names []string) {
		if len(names) > 0 {
			filled.Notes = append(filled.Notes, key.With(strings.Join(names, "; ")))
		}
	}
	note(notHandedIn, onlyInSheet)
	note(notInSheet, onlyHandedIn)
	note(noScore, unscored)
	note(sharedID, twice)
	note(hadAMark, replaced)
	note(namedOtherwise, otherName)
	if w.OutOf > 0 && w.OutOf != outOf {
		filled.Notes = append(filled.Notes, otherScale.With(outOf, w.OutOf))
	}
	return filled, nil
}

func (w *Worksheet) number(mark float64) string {
	number := strconv.FormatFloat(math.Round(mark*100)/100, 'f', -1, 64)
	if w.decimalComma {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}

func areEqual(old, number string) bool {
	before, err := valueOf(old)
	after, _ := valueOf(number)
	return err == nil && before == after
}

func withID(name, id string) string {
	if id == "" || strings.HasSuffix(strings.TrimSuffix(name, ")"), id) {
		return name
	}
	return name + " (" + id + ")"
}

// names reports whether one cell has all the words of a master's name, without what tells namesakes apart.
func (r row) names(master string) bool {
	wordsOf := func(name string) []string {
		return strings.FieldsFunc(fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	master, _, _ = strings.Cut(master, " (")
	return slices.ContainsFunc(r.cells, func(c cell) bool {
		words := wordsOf(c.text)
		return !slices.ContainsFunc(wordsOf(master), func(word string) bool { return !slices.Contains(words, word) })
	})
}
