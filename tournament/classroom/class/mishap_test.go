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

	"github.com/gladcode-arena/gladcode/engine/message"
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
	l := openLesson(t, t.TempDir())
	class := map[string]*browser{}
	for _, name := range []string{"Ana", "Bia", "Caio", "Davi", "Eva"} {
		class[name] = l.student(name)
		class[name].upload("a.c", "first")
		class[name].handIn("a.c")
	}
	program := func(name string) string { return filepath.Join(l.Dir, studentsDir, class[name].id, programsDir, "a.c") }
	for name := range class { // as if the server had stopped before it copied these saves
		testkit.Check(t, errors.Join(os.WriteFile(program(name), []byte("late"), 0o666), os.Chtimes(program(name), time.Time{}, time.Now().Add(time.Minute))))
	}
	for _, path := range []string{program("Ana"), program("Bia"), filepath.Join(l.Dir, teamsDir, "Bia", "a.c"), program("Caio")} {
		testkit.Check(t, os.Remove(path))
	}
	testkit.Check(t, os.Mkdir(program("Caio"), 0o777)) // it is there, and cannot be read
	l = l.again()
	for i, want := range []struct{ handedIn, trouble string }{{"first", "brought back"}, {"", "hand in again"}, {"first", "not up to date"}, {"late", ""}, {"late", ""}} {
		row := testkit.Must(l.progressOf(l.store.members()[i].ID, true))(t)
		trouble := row.Trouble.String()
		if got := l.file(teamsDir, row.Name, "a.c"); got != want.handedIn || !strings.Contains(trouble, want.trouble) || (trouble == "") != (want.trouble == "") {
			t.Errorf("%s has handed in %q, and the teacher reads %q", row.Name, got, trouble)
		}
	}
}

func TestARemovalIsUndoneWithTheClosedHandIn(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana, teacher := l.student("Ana"), l.teacher()
	ana.upload("a.c", "first")
	ana.handIn("a.c")
	l.stopHandIns()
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
	stays := map[string]bool{"students/x/programs/.A.part": false, "students/x/earlier/.A.part": false, "teams/Own/.A.part": false, "assignments/1/.A.part/teams/a.c": false, "log/.OLD.part": false, "log/.NEW.part": true, "teams/Own/a.part": true}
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
	const namesItself = `void setup() { setName("bot"); } void loop() {}`
	for student, source := range map[*browser]string{ana: idleSource, bia: idleSource, caio: namesItself} {
		student.upload("bot.c", source)
		student.handIn("bot.c")
	}
	round := ana.expect(http.StatusOK, "POST", "/programs/bot.c/bench/round", boutOf(idleSource, bia.id+"/bot.c", caio.id+"/bot.c", "ram.wasm", "ram.wasm"))
	for _, seat := range []string{`"bot","master":"Ana"`, `"bot","master":"Bia"`, `"bot","master":"Caio"`, `"Ram (2)"`} {
		if !strings.Contains(round, seat) {
			t.Errorf("%s is not in %.900s", seat, round)
		}
	}
}

func TestTheMachinesProblemClearsAndAProgramsIsRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScores(t.Context())
		outcomes := []score{{failed: message.Of("this machine builds no C")}, {Row: marks.Row{Problem: message.Of("a slip")}}, {failed: message.Of("built again")}}
		s.mark = func(context.Context, string, entry, func(message.Message)) (marks.Row, error) {
			next := outcomes[0]
			if outcomes = outcomes[1:]; next.failed.IsZero() {
				return next.Row, nil
			}
			return marks.Row{}, next.failed
		}
		entries := []entry{{sources: []arena.Source{arena.InMemory("a.c", nil)}}}
		for _, want := range []string{"builds no C", "a slip", "a slip"} {
			s.of("ana", entries)
			synctest.Wait()
			if got := s.of("ana", entries)[0]; !strings.Contains(got.failed.String()+got.Problem.String(), want) {
				t.Errorf("got %+v, want %q", got, want)
			}
			time.Sleep(retryAfter)
		}
	})
}
