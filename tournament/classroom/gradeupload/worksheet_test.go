package gradeupload

import (
	"cmp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// In these sheets, ‹old›new‹› is a cell before and after.
const (
	moodle = `Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 101","João Silva",Submitted,‹›7.5‹›,10.00,-,"two
lines, and ""quotes"""
"Participant 102","João Silva",Submitted,‹"3.00"›"0"‹›,10.00,-,=1+1
"Participant 1010",Bia,"No submission",4.00,10.00,-,007
`
	moodleInPortuguese = "Identificador,Nome completo,Nota,Nota máxima\nParticipante 101,João Silva,‹›\"7,5\"‹›,\"10,00\"\nParticipante 102,João Silva,‹›0‹›,\"10,00\""
	blind              = "ID-Nummer;Bewertung;Zuletzt geändert\nTeilnehmer/in555;‹›90‹›;-\n"
	canvas             = `Student,ID,SIS User ID,Section,Quiz 10 (5),Quiz 1 (87568490)
,,,,,Manual Posting
    Points Possible,,,,5.00,30.00
"Silva, João",101,102,3B,1.50,‹EX›22.5‹›
"Silva, João",102,101,3B‹›,,0‹›
"Student, Test",9,,3B,,
`
)

func versions(sheet string) (before, after string) {
	for i, piece := range strings.FieldsFunc(strings.NewReplacer("‹", "\x00.", "›", "\x00.").Replace(sheet), func(r rune) bool { return r == 0 }) {
		if i > 0 {
			piece = piece[1:]
		}
		if i%4 != 2 {
			before += piece
		}
		if i%4 != 1 {
			after += piece
		}
	}
	return before, after
}

var marks = []Mark{{"101", "João Silva", new(75)}, {"102", "João Silva (2)", new(0)}, {"555", "Teilnehmerin (555)", new(90)}, {"", "Duda", new(10)}}

func TestOnlyTheMarksChange(t *testing.T) {
	savings := map[string]func(string) (string, error){
		"as it is":     func(s string) (string, error) { return s, nil },
		"BOM and CRLF": func(s string) (string, error) { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n"), nil },
		"CR":           func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r"), nil },
		"with a title": func(s string) (string, error) { return "Grade\n\n" + s + "\n\n", nil },
		"Windows-1252": charmap.Windows1252.NewEncoder().String,
		"UTF-16":       unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
	}
	for _, c := range [][2]string{
		{moodle, "Grade"}, {moodleInPortuguese, " nota"}, {blind, "Bewertung"}, {canvas, "quiz 1"}, {canvas, "Quiz 1 (87568490)"},
		{"sep=;\nStudent;ID;T1\nPoints Possible;;10\nSilva, João;101;‹›7,5‹›\n", "T1"},
		{"Student\tID\tT1\nPoints Possible\t\t10\nSilva, João\t101\t‹›7.5‹›\n", "T1"},
	} {
		before, after := versions(c[0])
		for saved, save := range savings {
			w := testkit.Must(Read([]byte(testkit.Must(save(before))(t)), c[1]))(t)
			if got := testkit.Must(w.Fill(marks, cmp.Or(w.OutOf, 100)))(t); string(got.Content) != testkit.Must(save(after))(t) {
				t.Errorf("%s, %s:\n%s\nwant\n%s", c[1], saved, got.Content, after)
			}
		}
	}
}

func TestWhoeverGetsNoMarkIsListed(t *testing.T) {
	before, _ := versions(moodle)
	w := testkit.Must(Read([]byte(before), "Grade"))(t)
	for want, marks := range map[string][]Mark{
		`Only in the sheet, and left as they were: Bia (1010)
Only in the hand-ins, so their marks are not in the sheet: Teilnehmerin (555); Duda
Marks that were replaced: João Silva (3.00 → 0)
The marks are out of 20, but the sheet says 10.`: marks,
		`Only in the sheet, and left as they were: João Silva (101)
Without a score, and left as they were: Bia (1010)
With several hand-ins under one id, and left as they were: João Silva (102)
Not in the sheet, since the row of their id is somebody else's, as when the id is a group's. Enter these marks yourself: Grupo 2 (101) ≠ João Silva
The marks are out of 20, but the sheet says 10.`: {{"101", "Grupo 2", new(5)}, {"102", "João Silva", new(1)}, {"102", "João Silva (2)", new(2)}, {"1010", "Bia", nil}},
	} {
		if got := message.Join("\n", testkit.Must(w.Fill(marks, 20))(t).Notes...).String(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	if _, err := w.Fill(marks[2:], 10); err == nil {
		t.Error("a sheet of another class is filled")
	}
}

func TestAGroupsMarkNeverGoesToTheStudentWithItsID(t *testing.T) {
	const sheet = "Identifier,Group,Full name,Grade\nParticipant 5,Grupo 2,Maria da Conceição D'Ávila,\n"
	w := testkit.Must(Read([]byte(sheet), "Grade"))(t)
	for master, isHers := range map[string]bool{
		"Maria da Conceição D'Ávila": true, "Maria da Conceicao DAvila (5)": true, "Turma A-Maria da Conceição D_Ávila": true,
		"D'Ávila, Maria da Conceição": true, "Participant": true, "Participant (5)": true,
		"Grupo 1": false, "Turma A-Grupo 2": false, "Grupo da Maria": false, "Maria": false, "5": false, "Group": false, "★": false,
	} {
		filled := testkit.Must(w.Fill([]Mark{{"5", master, new(80)}}, 100))(t)
		if got := string(filled.Content) != sheet; got != isHers || (len(filled.Notes) == 0) != isHers {
			t.Errorf("%s gives %s and %v", master, filled.Content, filled.Notes)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"", "Grade", "it is empty"},
		{"PK\x03\x04", "Grade", "workbook"},
		{"Student,ID,T1 (1)\nAna,1,\n", "T2", `no column "T2": use "Student", "ID" or "T1 (1)"`},
		{"Student,ID,T1 (1),T1 (2)\nAna,1,,\n", "T1", `use "T1 (1)" or "T1 (2)"`},
		{"Student,ID,T1\nAna,1,\n", "ID", "something else than marks"},
		{"Identifier,Email,Grade\nParticipant 1,ana@school.example,\n", "Email", "something else than marks"},
		{"Name,Grade\nAna,\n", "Grade", "no students' ids"},
		{"Student,ID,T1\nAna,1,\n\"Bia,2,\nCaio,3,\n", "T1", "line 3 has a quotation mark"},
	} {
		if _, err := Read([]byte(c[0]), c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %s", c[0], err, c[2])
		}
	}
}
