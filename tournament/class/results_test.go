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

func TestAHandedInModuleIsImportedEverywhereAsInTheCup(t *testing.T) {
	testkit.NeedCompiler(t, ".py")
	l := openLesson(t, testkit.Folder(t, map[string]string{"tournament.toml": "team_size = 2\nmasters_dir = 'teams'\non_invalid = 'forfeit'\n"}))
	ana, bia, teacher := l.student("Ana"), l.student("Bia"), l.teacher()
	const program = "import tactics\ndef setup(): setName(tactics.name)\ndef loop(): pass\n"
	ana.upload("main.py", program)
	ana.upload("tactics.py", "name = 'Imported'\n")
	bia.upload("idle.py", "def setup(): pass\ndef loop(): pass\n")
	bia.handIn("idle.py")
	for _, handedIn := range [][]string{{"main.py"}, {"main.py", "tactics.py"}} {
		ana.handIn(handedIn...)
		ask[overview](teacher, "GET", "/teacher/overview", nil)
		l.scores.working.Wait()
		for place, plays := range map[string]bool{
			"her desk":           strings.Contains(ana.expect(http.StatusOK, "POST", "/programs/main.py/bench/round", boutOf(program, bia.id+"/idle.py")), "Imported"),
			"a challenge":        strings.Contains(bia.expect(http.StatusOK, "POST", "/programs/idle.py/bench/round", boutOf(l.file(teamsDir, "Bia", "idle.py"), ana.id+"/main.py")), "Imported"),
			"the teacher's page": ask[overview](teacher, "GET", "/teacher/overview", nil).Students[0].Programs[0].Score != nil,
			"the marks":          !strings.Contains(teacher.expect(http.StatusOK, "GET", "/teacher/marks.csv", nil), "tactics"),
			"the cup":            strings.Contains(teacher.send("POST", "/teacher/cup", nil).Body.String(), `"masters":2`),
		} {
			if plays != (len(handedIn) == 2) {
				t.Errorf("with %v handed in, it plays in %s: %v", handedIn, place, plays)
			}
		}
	}
}

func TestACupWithOneTeamThatPlaysIsRefused(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, testkit.Folder(t, map[string]string{"teams/Ana/a.c": idleSource, "teams/Bia/b.c": "void loop( {"}))
	l.teacher().expect(http.StatusConflict, "POST", "/teacher/cup", nil)
}
