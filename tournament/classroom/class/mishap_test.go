package class

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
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

func TestARemovalIsUndoneWithTheFrozenHandIn(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana, teacher := l.student("Ana"), l.teacher()
	ana.upload("a.c", "first")
	ana.handIn("a.c")
	teacher.expect(http.StatusOK, "PUT", "/teacher/switches", switches{Frozen: true})
	ana.save("late")
	teacher.expect(http.StatusOK, "DELETE", "/teacher/students/"+ana.id, nil)
	namesake := l.student("ana")
	l = l.again()
	ana.lesson, teacher = l, l.teacher()
	teacher.expect(http.StatusConflict, "POST", "/teacher/removed/"+ana.id+"/back", nil)
	teacher.expect(http.StatusOK, "PUT", "/teacher/students/"+namesake.id+"/name", map[string]string{"name": "Ana B"})
	teacher.expect(http.StatusOK, "POST", "/teacher/removed/"+ana.id+"/back", nil)
	if saved, handedIn := ana.expect(http.StatusOK, "GET", "/programs/a.c", nil), l.file(teamsDir, "Ana", "a.c"); saved != "late" || handedIn != "first" || len(l.store.removed()) != 0 {
		t.Errorf("she has saved %q and handed in %q, and the removed are %v", saved, handedIn, l.store.removed())
	}
}

func TestAStartClearsHalfWrittenFiles(t *testing.T) {
	stays := map[string]bool{"students/x/programs/.A.part": false, "students/x/earlier/.A.part": false, "teams/Own/.A.part": false, "log/.OLD.part": false, "log/.NEW.part": true, "teams/Own/a.part": true}
	files := map[string]string{}
	for name := range stays {
		files[name] = "half"
	}
	dir := testkit.Folder(t, files)
	testkit.Check(t, os.Chtimes(filepath.Join(dir, "log", ".OLD.part"), time.Time{}, time.Now().Add(-24*time.Hour)))
	l := openLesson(t, dir)
	for name, want := range stays {
		if (l.file(name) != "") != want {
			t.Errorf("%s stays: want %v", name, want)
		}
	}
}

func TestAChallengeNamesTheClassmates(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, t.TempDir())
	ana, bia, caio := l.student("Ana"), l.student("Bia"), l.student("Caio")
	for _, student := range []*browser{ana, bia, caio} {
		student.upload("bot.c", idleSource)
		student.handIn("bot.c")
	}
	round := ana.expect(http.StatusOK, "POST", "/programs/bot.c/bench/round", boutOf(idleSource, bia.id+"/bot.c", caio.id+"/bot.c"))
	if !strings.Contains(round, `"Bia: bot"`) || !strings.Contains(round, `"Caio: bot"`) {
		t.Errorf("the round is %.600s", round)
	}
}

func TestTheMachinesProblemClearsAndAProgramsIsRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScores(t.Context(), nil)
		defer s.close()
		outcomes := []error{errors.New("this machine builds no C"), diagnostic.Of("a.c", errors.New("a slip")), errors.New("built again")}
		s.mark = func(context.Context, string, arena.Source) (_ marks.Mark, err error) {
			err, outcomes = outcomes[0], outcomes[1:]
			return marks.Mark{}, err
		}
		sources := []arena.Source{arena.InMemory("a.c", nil)}
		for _, want := range []string{"builds no C", "a slip", "a slip"} {
			s.of("ana", sources)
			synctest.Wait()
			if got := s.of("ana", sources)["a.c"].Problem.String(); !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
			time.Sleep(retryAfter)
		}
	})
}
