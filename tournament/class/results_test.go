package class

import (
	"encoding/csv"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

func TestTheTeacherSeesScoresGetsMarksAndPlaysTheCup(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, t.TempDir())
	teacher := l.teacher()
	for name, source := range map[string]string{"Ana": "", "Bia": idleSource, "Caio": "void loop( {"} {
		student := l.student(name)
		if source == "" {
			ask[string](student, "POST", "/programs", map[string]string{"name": "a.c"})
		} else {
			student.upload("a.c", source)
		}
		student.handIn("a.c")
	}
	l.student("Davi")

	ask[overview](teacher, "GET", "/teacher/overview", nil)
	l.scores.working.Wait()
	students := ask[overview](teacher, "GET", "/teacher/overview", nil).Students
	starter, idle, broken := students[0].Programs[0], students[1].Programs[0], students[2].Programs[0]
	if *starter.Score <= *idle.Score || broken.Score != nil || !strings.HasPrefix(broken.Problem, "a.c:1") || len(students[3].Programs) != 0 {
		t.Errorf("the page has %+v", students)
	}

	rows := testkit.Must(csv.NewReader(strings.NewReader(strings.TrimPrefix(teacher.expect(http.StatusOK, "GET", "/teacher/marks.csv", nil), "\ufeff"))).ReadAll())(t)
	var marks []string
	for _, row := range rows[1:] {
		marks = append(marks, row[slices.Index(rows[0], "master")]+" "+row[slices.Index(rows[0], "score")])
	}
	if want := []string{"Ana " + strconv.Itoa(*starter.Score), "Bia " + strconv.Itoa(*idle.Score), "Caio 0", "Davi 0"}; !slices.Equal(marks, want) {
		t.Errorf("the marks are %q, want %q", marks, want)
	}

	if got := ask[cup](teacher, "POST", "/teacher/cup", nil); got.Masters != 2 || !slices.Equal(got.LeftOut, []string{"Caio", "Davi"}) {
		t.Errorf("the cup is %+v", got)
	}
	if champion := testkit.Must(replay.Open(l.Config.LogDir))(t).Record.Standings[0].Master; champion != "Ana" {
		t.Errorf("the champion is %s, and only Ana fights", champion)
	}
}
