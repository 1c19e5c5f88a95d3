package gradeupload

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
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

// Fill matches by id, and scales each score so that 100 becomes outOf, to two decimals. It fails if no id matches.
// Moodle numbers groups apart from participants, so there the row has to bear the master's name too.
func (w *Worksheet) Fill(marks []Mark, outOf float64) (Filled, error) {
	byID, inSheet := map[string][]Mark{}, map[string]bool{}
	for _, mark := range marks {
		byID[mark.ID] = append(byID[mark.ID], mark)
	}
	numbers := map[int]string{}
	var onlyInSheet, onlyHandedIn, unscored, twice, replaced, otherName []string
	for _, s := range w.students {
		inSheet[s.id] = true
		var found []Mark
		for _, mark := range byID[s.id] {
			if !w.isMoodle || s.isCalled(mark.Master) {
				found = append(found, mark)
			} else {
				otherName = append(otherName, withID(mark.Master, s.id)+" ≠ "+s.name)
			}
		}
		switch {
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

// isCalled reports whether Moodle's download would give a student's hand-in this name. It may put
// their group before it and drop its punctuation, and with blind marking it has the identifier's word.
func (s student) isCalled(master string) bool {
	words := wordsOf(namesakeSuffix().ReplaceAllString(master, ""))
	endsWith := func(name string) bool {
		own := strings.Join(wordsOf(name), "")
		for i := range words {
			if strings.Join(words[i:], "") == own {
				return true
			}
		}
		return false
	}
	inOtherOrder := slices.Equal(slices.Sorted(slices.Values(words)), slices.Sorted(slices.Values(wordsOf(s.name))))
	return inOtherOrder || endsWith(s.name) || endsWith(strings.TrimSuffix(s.identifier, s.id))
}

// namesakeSuffix is the id or the number that tells a master from a namesake.
var namesakeSuffix = text.Pattern(` \(\d+\)$`)

func wordsOf(name string) []string {
	return strings.FieldsFunc(fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
