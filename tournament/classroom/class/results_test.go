package class

import (
	"encoding/csv"
	"encoding/json"
	"io/fs"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// marks returns the last that the teacher is told.
func (b *browser) marks() (last marking) {
	for line := range strings.Lines(b.expect(http.StatusOK, "POST", "/teacher/marks", nil)) {
		testkit.Check(b.t, json.Unmarshal([]byte(line), &last))
	}
	return last
}

// marksIn returns each master's name and score.
func marksIn(t *testing.T, m marking) (given []string) {
	rows := testkit.Must(csv.NewReader(strings.NewReader(strings.TrimPrefix(m.CSV, "\ufeff"))).ReadAll())(t)
	for _, row := range rows[1:] {
		given = append(given, row[slices.Index(rows[0], "master")]+" "+row[slices.Index(rows[0], "score")])
	}
	return given
}

func TestAProgramThatIsStillPlayingHasNoMarkAndHoldsUpNoOther(t *testing.T) {
	module := func(name string) string { return string(testkit.Must(fs.ReadFile(glads.Files, name))(t)) }
	l := openLesson(t, testkit.Folder(t, map[string]string{"teams/Ana/a.wasm": module("ram.wasm"), "teams/Bia/b.wasm": module("ember.wasm")}))
	teams := testkit.Must(submission.List(filepath.Join(l.Dir, teamsDir)))(t)
	masters := testkit.Must(tournament.Admit(t.Context(), l.Arena, teams.Submissions, tournament.Admission{}))(t)
	alone := testkit.Must(marks.NewRunner().Sheet(t.Context(), l.bench.Ladder, masters, nil, nil))(t)

	testkit.Must(l.bench.Runner.Sheet(t.Context(), l.bench.Ladder, masters[:1], nil, nil))(t)
	soFar, duels := l.markingOf(l.bench.Runner.SheetSoFar(l.bench.Ladder, masters), message.English), marks.DefaultMatches*len(alone.Rungs)
	if want := []string{"Ana " + strconv.Itoa(*alone.Rows[0].Score), "Bia "}; !slices.Equal(marksIn(t, soFar), want) || !slices.Equal(soFar.Waiting, []waitedFor{{"Bia", duels}}) {
		t.Errorf("got %+v, want %q", soFar, want)
	}

	var want strings.Builder
	testkit.Check(t, alone.WriteCSV(&want))
	if whole := l.teacher().marks(); whole.CSV != want.String() || len(whole.Waiting) > 0 {
		t.Errorf("got %+v, want %s", whole, &want)
	}
}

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

	students := l.overview().Students
	starter, idle, broken := students[0].Programs[0].Mark, students[1].Programs[0].Mark, students[2].Programs[0].Mark
	if *starter.Score <= *idle.Score || broken.Plays || !strings.HasPrefix(broken.Problem.String(), "a.c:1") || len(students[3].Programs) != 0 {
		t.Errorf("the page has %+v", students)
	}

	given := marksIn(t, teacher.marks())
	if want := []string{"Ana " + strconv.Itoa(*starter.Score), "Bia " + strconv.Itoa(*idle.Score), "Caio 0", "Davi 0"}; !slices.Equal(given, want) {
		t.Errorf("the marks are %q, want %q", given, want)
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
		for place, plays := range map[string]bool{
			"her desk":           strings.Contains(ana.expect(http.StatusOK, "POST", "/programs/main.py/bench/round", boutOf(program, bia.id+"/idle.py")), "Imported"),
			"a challenge":        strings.Contains(bia.expect(http.StatusOK, "POST", "/programs/idle.py/bench/round", boutOf(l.file(teamsDir, "Bia", "idle.py"), ana.id+"/main.py")), "Imported"),
			"the teacher's page": l.overview().Students[0].Standings[0].Live.Problem.IsZero(),
			"the marks":          !strings.Contains(teacher.marks().CSV, "no module named 'tactics'"),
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
