package class

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

func TestAPageLeftOpenReachesNothingOfTheNextStudent(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana, bia := l.student("Ana"), l.student("Bia")
	ana.upload("a.c", idleSource)
	bia.upload("a.c", idleSource)
	bia.handIn("a.c")
	leftOpen := &browser{lesson: l, id: ana.id, cookies: bia.cookies}
	edit := workbench.Edit{Text: "Ana's typing", Base: workbench.NewSource(idleSource).Version}
	for _, route := range l.routes() {
		if method, path, _ := strings.Cut(strings.NewReplacer("{$}", "", "{name}", "a.c").Replace(route.pattern), " "); route.access == students {
			leftOpen.expect(http.StatusForbidden, method, path, edit)
		}
	}
	if got := ask[workbench.Source](bia, "GET", "/programs/a.c/bench/source", nil); got.Text != idleSource || got.Unsaved != nil || l.file(teamsDir, "Bia", "a.c") != idleSource {
		t.Errorf("Bia has %+v", got)
	}
}

func TestOneStudentsMissingFileHoldsUpNobody(t *testing.T) {
	for _, restart := range []bool{false, true} {
		l := openLesson(t, t.TempDir())
		class := map[string]*browser{}
		for _, name := range []string{"Ana", "Bia", "Caio", "Davi", "Eva"} {
			class[name] = l.student(name)
			class[name].upload("a.c", "first")
			class[name].handIn("a.c")
		}
		l.teacher().expect(http.StatusOK, "PUT", "/teacher/switches", map[string]bool{"frozen": true})
		for _, student := range class {
			student.save("late")
		}
		program := func(name string) string { return filepath.Join(l.Dir, studentsDir, class[name].id, programsDir, "a.c") }
		for _, path := range []string{program("Ana"), program("Bia"), filepath.Join(l.Dir, teamsDir, "Bia", "a.c"), program("Caio")} {
			testkit.Check(t, os.Remove(path))
		}
		testkit.Check(t, os.Mkdir(program("Caio"), 0o777)) // it is there, and cannot be read
		if restart {
			testkit.Check(t, writeJSON(filepath.Join(l.Dir, settingsFile), settings{ID: "X", Code: l.Code()}))
			l = l.again()
		} else {
			l.teacher().expect(http.StatusOK, "PUT", "/teacher/switches", map[string]bool{"frozen": false})
		}
		for i, want := range []struct{ handedIn, trouble string }{{"first", "brought back"}, {"", "hand in again"}, {"first", "not up to date"}, {"late", ""}, {"late", ""}} {
			row := testkit.Must(l.rowOf(l.store.members()[i]))(t)
			trouble := row.Trouble.String()
			if got := l.file(teamsDir, row.Name, "a.c"); got != want.handedIn || !strings.Contains(trouble, want.trouble) || (trouble == "") != (want.trouble == "") {
				t.Errorf("restart %v: %s has handed in %q, and the teacher reads %q", restart, row.Name, got, trouble)
			}
		}
	}
}

func TestASwitchChangesOnlyItself(t *testing.T) {
	l := openLesson(t, t.TempDir())
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/switches", map[string]bool{"frozen": true})
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/switches", map[string]bool{"joining_closed": true})
	if got := l.store.current(); !got.Frozen || !got.JoiningClosed {
		t.Errorf("the switches are %+v", got.switches)
	}
}
