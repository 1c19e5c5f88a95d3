package class

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

func TestTheTeamFolderFollowsWhatIsHandedIn(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana, teacher := l.student("Ana"), l.teacher()
	ana.upload("a.c", "first")
	ana.upload("b.c", "other")
	expect := func(when, name, a, b string) {
		t.Helper()
		if gotA, gotB := l.file(teamsDir, name, "a.c"), l.file(teamsDir, name, "b.c"); gotA != a || gotB != b {
			t.Errorf("%s, the team has %q and %q", when, gotA, gotB)
		}
	}
	ana.handIn("a.c")
	ana.save("second")
	expect("after a save", "Ana", "second", "")

	ana.handIn("b.c")
	expect("after a swap", "Ana", "", "other")
	ana.handIn()
	if teams := testkit.Must(os.ReadDir(filepath.Join(l.Dir, teamsDir)))(t); len(teams) != 0 {
		t.Errorf("with nothing handed in, there are %v", teams)
	}
	ana.handIn("a.c")
	ana.expect(http.StatusConflict, "DELETE", "/programs/a.c", nil)

	teacher.expect(http.StatusOK, "PUT", "/teacher/joining", map[string]bool{"closed": true})
	l.stopHandIns()
	ana.save("late")
	ana.expect(http.StatusOK, "PUT", "/programs/a.c?replace", "later")
	ana.expect(http.StatusForbidden, "PUT", "/handed-in/b.c", nil)
	ana.expect(http.StatusForbidden, "DELETE", "/handed-in/a.c", nil)
	teacher.expect(http.StatusOK, "PUT", "/teacher/students/"+ana.id+"/name", map[string]string{"name": "Ana Júlia"})
	l = l.again()
	l.nobody().expect(http.StatusForbidden, "POST", "/join", map[string]string{"code": l.Code(), "name": "Late"})
	expect("once closed", "Ana Júlia", "second", "")
}

func TestTheTeachersEditOfATeamStaysUntilTheNextSaveAndIsThenKept(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", "first")
	ana.handIn("a.c")
	mend := func(text string) {
		path := filepath.Join(l.Dir, teamsDir, "Ana", "a.c")
		testkit.Check(t, os.WriteFile(path, []byte(text), 0o666))
		testkit.Check(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Minute)))
	}
	mend("mended")
	ana.lesson = l.again()
	afterRestart := l.file(teamsDir, "Ana", "a.c")
	ana.save("second")
	if afterSave := l.file(teamsDir, "Ana", "a.c"); afterRestart != "mended" || afterSave != "second" {
		t.Errorf("the team had %q, and then %q", afterRestart, afterSave)
	}
	ana.save("third")
	mend("mended again")
	ana.handIn()
	if kept, want := ana.earlier(), []string{"first", "mended", "second", "mended again"}; !slices.Equal(kept, want) {
		t.Errorf("kept %q, want %q", kept, want)
	}
}

const earlierDir = "earlier"

func (b *browser) earlier() (kept []string) {
	for _, file := range testkit.Must(os.ReadDir(filepath.Join(b.Dir, studentsDir, b.id, earlierDir)))(b.t) {
		kept = append(kept, b.file(studentsDir, b.id, earlierDir, file.Name()))
	}
	return kept
}

func TestEveryStudentIsOneMasterOfTheTeamsFolder(t *testing.T) {
	// Nobody can take this name now, but an earlier class may have it.
	l := openLesson(t, testkit.Folder(t, map[string]string{
		"students/x/student.json": `{"name": "tournament.toml", "handed_in": ["a.c"]}`, "students/x/programs/a.c": idleSource,
	}))
	names := []string{
		"Maria Eduarda Conceição dos Santos Albuquerque de Oliveira", "Joa\u0303o D'Ávila Jr.", "李小龍", "3", "Grupo 1-Ana",
		"Debug", "Bin", "Target", "Log", "Docs", "Old", "Modules", "venv", "Thumbs.db", "a.c",
		"a.wasm", "a.rar", "a.tar.gz", "a.txt", "a.toml", "class.json", "students", "gladCodeAPI.c", "Cargo.toml", "go.mod", "Submitted files", "site-packages",
	}
	want := []string{"tournament.toml"}
	for _, name := range names {
		student := l.student(name)
		student.upload("dragão.c", idleSource)
		student.handIn("dragão.c")
		want = append(want, ask[me](student, "GET", "/me", nil).Name)
	}
	var got []string
	for _, team := range testkit.Must(tournament.ConfigAt(filepath.Join(l.Dir, teamsDir), ""))(t).Submissions {
		if len(team.Programs) == 1 {
			got = append(got, team.Name)
		}
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the masters are %q, want %q", got, want)
	}
}

func TestNobodyTakesANameThatLooksLikeAnothers(t *testing.T) {
	l := openLesson(t, testkit.Folder(t, map[string]string{"teams/Professora/mine.c": idleSource}))
	joao := l.student("João")
	for _, name := range []string{"joao", "JOA\u0303O", " João ", "João.", "professora", "teams", "Tournament.toml"} {
		l.nobody().expect(http.StatusConflict, "POST", "/join", map[string]string{"code": l.Code(), "name": name})
	}
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/students/"+joao.id+"/name", map[string]string{"name": "JOÃO"})
	if l.again().file(teamsDir, "Professora", "mine.c") != idleSource {
		t.Error("the teacher's own team is gone")
	}
}

func TestEarlierVersionsAreKeptWithinTheirBound(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", "version 0")
	const saves = workbench.MostVersions + 5
	for i := 1; i < saves; i++ {
		ana.save(fmt.Sprint("version ", i))
	}
	ana.expect(http.StatusOK, "DELETE", "/programs/a.c", nil)
	kept := testkit.Must(os.ReadDir(filepath.Join(l.Dir, studentsDir, ana.id, earlierDir)))(t)
	oldest, newest := l.file(studentsDir, ana.id, earlierDir, kept[0].Name()), l.file(studentsDir, ana.id, earlierDir, kept[len(kept)-1].Name())
	if len(kept) != workbench.MostVersions || oldest != "version 5" || newest != fmt.Sprint("version ", saves-1) {
		t.Errorf("%d are kept, from %q to %q", len(kept), oldest, newest)
	}
}

func TestUnsavedTypingOutlastsTheTabButIsNotHandedIn(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", "saved")
	ana.handIn("a.c")
	typing := workbench.Edit{Text: "half a li", Base: workbench.NewSource("saved").Version, Tab: "lab"}
	ana.expect(http.StatusOK, "PUT", "/programs/a.c/bench/unsaved", typing)
	ana.lesson = l.again()
	if got := ask[workbench.Source](ana, "GET", "/programs/a.c/bench/source", nil); got.Unsaved == nil || *got.Unsaved != typing || l.file(teamsDir, "Ana", "a.c") != "saved" {
		t.Errorf("got %+v", got)
	}
	ana.save("half a line")
	if got := ask[workbench.Source](ana, "GET", "/programs/a.c/bench/source", nil); got.Unsaved != nil {
		t.Errorf("after a save, there is still %+v", got.Unsaved)
	}
}

func TestTypingThatAnotherTabReplacesIsKept(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", "saved")
	put := func(what, tab, text string) {
		ana.expect(http.StatusOK, "PUT", "/programs/a.c/bench/"+what, workbench.Edit{Text: text, Base: workbench.NewSource("saved").Version, Tab: tab})
	}
	put("unsaved", "lab", "in the l")
	put("unsaved", "lab", "in the lab")
	put("unsaved", "home", "at home")
	put("source", "lab", "saved in the lab")
	put("unsaved", "lab", "before an upload")
	ana.expect(http.StatusOK, "PUT", "/programs/a.c?replace", "uploaded")
	put("unsaved", "lab", "before deleting")
	ana.expect(http.StatusOK, "DELETE", "/programs/a.c", nil)

	kept := ana.earlier()
	if want := []string{"in the lab", "saved", "at home", "saved in the lab", "before an upload", "uploaded", "before deleting"}; !slices.Equal(kept, want) {
		t.Errorf("kept %q, want %q", kept, want)
	}
}

func TestAChangeThatWasCutShortIsFinished(t *testing.T) {
	l := openLesson(t, testkit.Folder(t, map[string]string{
		"students/x/student.json": `{"name": "New", "former_name": "Old", "handed_in": ["b.c"], "withdrawn": ["a.c"]}`,
		"students/x/programs/a.c": "a", "students/x/programs/b.c": "b", "students/x/programs/.X.part": "half",
		"teams/Old/a.c": "a", "teams/Old/.X.part": "half", "students/y/.X.part": "{",
	}))
	teams := testkit.Must(filepath.Glob(filepath.Join(l.Dir, teamsDir, "*", "*")))(t)
	if len(teams) != 1 || l.file(teamsDir, "New", "b.c") != "b" || len(l.store.members()) != 1 {
		t.Errorf("the teams hold %v, of %v", teams, l.store.members())
	}
}

func TestAFolderThatCannotBeServedSaysWhy(t *testing.T) {
	served := openLesson(t, t.TempDir())
	for want, dir := range map[string]string{
		"another gladcode class":  served.Dir,
		"student.json is damaged": testkit.Folder(t, map[string]string{"students/x/student.json": "{"}),
		"no folder or file can":   testkit.Folder(t, map[string]string{"students/x/student.json": `{"name": "../.."}`}),
	} {
		if _, err := openStore(dir, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := LoadConfig(testkit.Folder(t, map[string]string{"tournament.toml": `name = "x"`}), ""); err == nil || !strings.Contains(err.Error(), "masters_dir") {
		t.Errorf("a config without the teams gave %v", err)
	}
}
