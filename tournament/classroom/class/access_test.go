package class

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

const (
	secret       = "ANAS_SECRET"
	secretSource = "void setup() { puts(\"" + secret + "\"); }\nvoid loop() { puts(\"" + secret + "\"); turn(1); }\n"
	idleSource   = "void setup() {}\nvoid loop() {}\n"
)

// withCompiler stands for success, on a machine that builds C.
const withCompiler = 0

// Each row gives the status that nobody, another student and the teacher get, when they
// aim at Ana and her ana.c. Her secret may be in an answer only where the row says so.
var accessTable = []struct {
	pattern                string
	nobody, other, teacher int
	teacherSeesSource      bool
}{
	{"GET /{$}", 200, 200, 200, false},
	{"GET /", 200, 200, 200, false}, // below it, 404
	{"GET /libraries/", 404, 404, 404, false},
	{"GET /door", 200, 200, 200, false},
	{"POST /join", 403, 403, 403, false},
	{"POST /return", 403, 403, 403, false},
	{"POST /leave", 200, 200, 200, false},
	{"GET /teacher/enter", 403, 403, 403, false},

	{"GET /me", 401, 200, 401, false},
	{"PUT /handed-in/{name}", 401, 404, 401, false},
	{"DELETE /handed-in/{name}", 401, 200, 401, false},
	{"POST /programs", 401, 400, 401, false},
	{"GET /programs/{name}", 401, 404, 401, false},
	{"DELETE /programs/{name}", 401, 404, 401, false},
	{"GET /programs/{name}/bench/{$}", 401, 404, 401, false},
	{"GET /programs/{name}/bench/about", 401, 404, 401, false},
	{"GET /programs/{name}/bench/lesson", 401, 404, 401, false},
	{"GET /programs/{name}/bench/source", 401, 404, 401, false},
	{"PUT /programs/{name}/bench/source", 401, 404, 401, false},
	{"PUT /programs/{name}/bench/unsaved", 401, 404, 401, false},
	{"GET /programs/{name}/bench/versions", 401, 404, 401, false},
	{"GET /programs/{name}/bench/versions/{number}", 401, 404, 401, false},
	{"POST /programs/{name}/bench/round", 401, 404, 401, false},
	{"POST /programs/{name}/bench/copy", 401, 404, 401, false},
	{"POST /programs/{name}/bench/trace", 401, 404, 401, false},
	{"POST /programs/{name}/bench/steps", 401, 404, 401, false},
	{"POST /programs/{name}/bench/check", 401, 404, 401, false},
	{"POST /programs/{name}/bench/ladder", 401, 404, 401, false},
	{"PUT /programs/{name}", 401, 200, 401, false}, // the other's own ana.c
	{"POST /assignments/{assignment}/live/losses/{rung}", 401, 404, 401, false},
	{"POST /assignments/{assignment}/kept/{closing}/losses/{rung}", 401, 404, 401, false},
	{"GET /assignments/{assignment}/kept/{closing}/files/{name}", 401, 404, 401, false},

	{"GET /teacher/{$}", 403, 403, 200, false},
	{"GET /teacher/students/{id}/programs/{name}/bench/{$}", 403, 403, 200, false},
	{"GET /teacher/students/{id}/programs/{name}/bench/about", 403, 403, 200, false},
	{"GET /teacher/students/{id}/programs/{name}/bench/lesson", 403, 403, 200, false},
	{"GET /teacher/students/{id}/programs/{name}/bench/source", 403, 403, 200, true},
	{"GET /teacher/students/{id}/programs/{name}/bench/versions", 403, 403, 200, false},
	{"GET /teacher/students/{id}/programs/{name}/bench/versions/{number}", 403, 403, 404, false},
	{"POST /teacher/students/{id}/programs/{name}/bench/round", 403, 403, 400, false},
	{"POST /teacher/students/{id}/programs/{name}/bench/trace", 403, 403, 400, false},
	{"POST /teacher/students/{id}/programs/{name}/bench/steps", 403, 403, 400, false},
	{"POST /teacher/students/{id}/programs/{name}/bench/check", 403, 403, withCompiler, false},
	{"POST /teacher/students/{id}/programs/{name}/bench/ladder", 403, 403, withCompiler, false},
	{"POST /teacher/students/{id}/assignments/{assignment}/live/losses/{rung}", 403, 403, 404, false},
	{"POST /teacher/students/{id}/assignments/{assignment}/kept/{closing}/losses/{rung}", 403, 403, 404, false},
	{"GET /teacher/students/{id}/assignments/{assignment}/kept/{closing}/files/{name}", 403, 403, 404, false},
	{"PUT /teacher/students/{id}/assignments/{assignment}/late", 403, 403, 409, false},
	{"DELETE /teacher/students/{id}/assignments/{assignment}/late", 403, 403, 200, false},
	{"GET /teacher/offers", 403, 403, 200, false},
	{"PUT /teacher/offers/{name}", 403, 403, 200, false},
	{"POST /teacher/assignments", 403, 403, 200, false},
	{"PUT /teacher/assignments/{assignment}", 403, 403, 200, false},
	{"POST /teacher/course", 403, 403, 200, false},
	{"GET /teacher/gradebook.csv", 403, 403, 200, false},
	{"GET /teacher/copies", 403, 403, 200, false},
	{"GET /teacher/overview", 403, 403, 200, false},
	{"GET /teacher/qr", 403, 403, 200, false},
	{"PUT /teacher/joining", 403, 403, 200, false},
	{"POST /teacher/marks", 403, 403, 200, false},
	{"POST /teacher/cup", 403, 403, 409, false},
	{"GET /teacher/show/", 403, 403, 200, false},
	{"POST /teacher/assignments/{assignment}/close", 403, 403, 200, false},
	{"DELETE /teacher/assignments/{assignment}", 403, 403, 409, false},
	{"PUT /teacher/students/{id}/name", 403, 403, 200, false},
	{"POST /teacher/students/{id}/key", 403, 403, 200, false},
	{"POST /teacher/removed/{id}/back", 403, 403, 404, false},
	{"DELETE /teacher/students/{id}", 403, 403, 200, false},
}

func TestEveryRouteAsNobodyAsAnotherStudentAndAsTheTeacher(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana, bia, teacher := l.student("Ana"), l.student("Bia"), l.teacher()
	ana.upload("ana.c", secretSource)
	body := map[string]any{"name": "Ana Maria", "code": "WRONG", "key": "WRONG", "text": idleSource}

	_, lack := l.Arena.Load(t.Context(), arena.InMemory("a.c", []byte(idleSource)))
	untried, buildsC := l.routes(), lack == nil
	for _, row := range accessTable {
		untried = slices.DeleteFunc(untried, func(r route) bool { return r.pattern == row.pattern })
		method, path, _ := strings.Cut(strings.NewReplacer("{$}", "", "{name}", "ana.c", "{id}", ana.id, "{assignment}", "1").Replace(row.pattern), " ")
		path += "?address=0&id=" + ana.id
		for _, who := range []struct {
			browser
			status     int
			seesSource bool
		}{{*l.nobody(), row.nobody, false}, {*bia, row.other, false}, {*teacher, row.teacher, row.teacherSeesSource}} {
			for _, foreign := range [][]string{{"Origin", "http://other.example"}, {"Sec-Fetch-Site", "cross-site"}, {"Host", "other.example"}} {
				if got := who.send(method, path, body, foreign...); got.Code != http.StatusForbidden {
					t.Errorf("%s with %v: status %d", row.pattern, foreign, got.Code)
				}
			}
			if who.status == withCompiler {
				who.status = map[bool]int{true: http.StatusOK, false: http.StatusInternalServerError}[buildsC]
			}
			if answer := who.expect(who.status, method, path, body); strings.Contains(answer, secret) != who.seesSource || strings.Contains(answer, ana.key) {
				t.Errorf("%s answered %.300s", row.pattern, answer)
			}
		}
	}
	for _, route := range untried {
		t.Errorf("%s is not in the table", route.pattern)
	}
	if kept := l.file(removedDir, ana.id, "student", programsDir, "ana.c"); kept != secretSource {
		t.Errorf("Ana's program is now %q", kept)
	}
}

func TestAChallengeShowsNothingOfTheClassmatesProgram(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	testkit.NeedCompiler(t, ".py")
	l := openLesson(t, t.TempDir())
	ana, bia := l.student("Ana"), l.student("Bia")
	bia.upload("bia.c", idleSource)
	for i, program := range []struct {
		extension, source string
		plays             bool
	}{
		{".c", secretSource, true},
		{".c", "#warning " + secret + "\nint " + secret + "(int n) { return 1 / n; }\nvoid setup() {}\nvoid loop() { turn(" + secret + "(howManyEnemies())); }", true},
		{".c", "#error " + secret, false},
		{".c", "void setup() { puts(\"" + secret + "\"); abort(); }\nvoid loop() {}", false},
		{".py", "def setup(): pass\ndef loop(): raise ValueError('" + secret + "')\n", true},
		{".py", "def setup(): " + secret + "()\ndef loop(): pass\n", false},
	} {
		name := fmt.Sprint("ana", i, program.extension)
		ana.upload(name, program.source)
		bia.expect(http.StatusNotFound, "POST", "/programs/bia.c/bench/round", boutOf(idleSource, ana.id+"/"+name))
		ana.handIn(name)
		answer := bia.expect(http.StatusOK, "POST", "/programs/bia.c/bench/round", boutOf(idleSource, ana.id+"/"+name))
		if strings.Contains(answer, secret) || strings.Contains(answer, `"round"`) != program.plays {
			t.Errorf("%s: %.400s", name, answer[max(strings.Index(answer, secret)-100, 0):])
		}
	}
}

func TestABuildCannotReadTheClasssFiles(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	testkit.NeedCompiler(t, ".py")
	l := openLesson(t, t.TempDir())
	ana, bia := l.student("Ana"), l.student("Bia")
	ana.upload("ana.py", secret+" = 1\nprint('"+secret+"')\n")
	ana.handIn("ana.py")
	bia.upload("bia.c", idleSource)
	bia.upload("bia.py", "")
	theirs := filepath.ToSlash(filepath.Join(l.Dir, teamsDir, "Ana", "ana.py"))
	for name, sources := range map[string][]string{
		"bia.c":  {`#include "` + theirs + `"`, `#include "../../../teams/Ana/ana.py"`, `#include "../Ana/ana.py"`},
		"bia.py": {"import ana", "print(open('" + theirs + "').read())"},
	} {
		for _, source := range sources {
			answer := bia.expect(http.StatusOK, "POST", "/programs/"+name+"/bench/round", boutOf(source+"\n", l.bench.Ladder.Rungs[0].Rival.Main))
			if strings.Contains(answer, secret) || strings.Contains(answer, `"round"`) {
				t.Errorf("%s gave %.300s", source, answer)
			}
		}
	}
}

func TestNamesNeverLeadOutOfTheirFolder(t *testing.T) {
	l := openLesson(t, filepath.Join(t.TempDir(), "class"))
	for _, name := range []string{"", " ", "..", "../x", "a/b", `a\b`, "C:", "a\x00b", ".hidden", "nul", "COM1.x", "a\u202eb", "=1+1", "<b>", "team.zip", strings.Repeat("é", 61), strings.Repeat("𐐀", 60)} {
		l.nobody().expect(http.StatusBadRequest, "POST", "/join", map[string]string{"code": l.Code(), "name": name})
	}
	ana := l.student("Ana")
	for _, name := range []string{"../x.c", "a/b.c", `..\x.c`, ".c", ".x.c", "con.c", "x.exe", "x.c.txt", "gladCodeAPI.c", "gladcode.py", strings.Repeat("x", 41) + ".c"} {
		ana.expect(http.StatusBadRequest, "PUT", "/programs/"+url.PathEscape(name), idleSource)
	}
	ana.upload("a.c", idleSource)
	for _, name := range []string{"../student.json", "../../../class.json"} {
		ana.expect(http.StatusNotFound, "GET", "/programs/"+url.PathEscape(name), nil)
		ana.expect(http.StatusNotFound, "PUT", "/handed-in/"+url.PathEscape(name), nil)
	}
	if beside := testkit.Must(os.ReadDir(filepath.Dir(l.Dir)))(t); len(beside) != 1 {
		t.Errorf("beside the class lie %v", beside)
	}
}

func TestANewKeyEndsTheOldOne(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", idleSource)
	key := ask[string](l.teacher(), "POST", "/teacher/students/"+ana.id+"/key", nil)
	ana.expect(http.StatusUnauthorized, "GET", "/programs/a.c", nil)
	l.nobody().expect(http.StatusForbidden, "POST", "/return", map[string]string{"key": ana.key})

	elsewhere := l.again().nobody()
	elsewhere.expect(http.StatusOK, "POST", "/return", map[string]string{"key": " " + strings.ToLower(key[:4]+"-"+key[4:])})
	if got := ask[workbench.Source](elsewhere, "GET", "/programs/a.c/bench/source", nil); got.Text != idleSource {
		t.Errorf("her program is %q", got.Text)
	}
	if strings.Contains(l.file(studentsDir, ana.id, recordFile), key) {
		t.Error("the folder holds her key")
	}
}

func TestGuessingIsSlowed(t *testing.T) {
	l := openLesson(t, t.TempDir())
	synctest.Test(t, func(*testing.T) {
		for range l.guesses.burst {
			l.nobody().expect(http.StatusForbidden, "POST", "/join", map[string]string{"code": "222222", "name": "Eva"})
		}
		l.nobody().expect(http.StatusTooManyRequests, "POST", "/join", map[string]string{"code": l.Code(), "name": "Eva"})
		l.nobody().expect(http.StatusTooManyRequests, "POST", "/return", map[string]string{"key": "222222222222"})
		time.Sleep(l.guesses.every)
		l.student("Eva")
	})
}

func TestLimitsAreRefusedQuickly(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.expect(http.StatusRequestEntityTooLarge, "PUT", "/programs/big.c", strings.Repeat("x", maxSourceBytes+1))
	ana.expect(http.StatusBadRequest, "PUT", "/programs/a.c", "\x00asm")
	for i := range maxFiles {
		ana.upload(fmt.Sprint(i, ".c"), idleSource)
	}
	ana.expect(http.StatusForbidden, "PUT", "/programs/more.c", idleSource)
	l.store.teamSize = 2
	ana.handIn("0.c", "1.c")
	ana.expect(http.StatusConflict, "PUT", "/handed-in/2.c", nil)
	ana.expect(http.StatusRequestEntityTooLarge, "POST", "/programs/0.c/bench/round", boutOf(strings.Repeat("x", maxSourceBytes+1)))

	bia := l.student("Bia")
	synctest.Test(t, func(*testing.T) {
		l.requests.limiters = nil // they were made on the real clock
		for range l.requests.burst {
			ana.expect(http.StatusOK, "GET", "/programs/0.c", nil)
		}
		ana.expect(http.StatusTooManyRequests, "GET", "/me", nil)
		bia.expect(http.StatusOK, "GET", "/me", nil)
	})

	for i := len(l.store.students); i < maxStudents; i++ {
		l.store.students[fmt.Sprint(i)] = l.store.newStudent(fmt.Sprint(i))
	}
	l.nobody().expect(http.StatusForbidden, "POST", "/join", map[string]string{"code": l.Code(), "name": "Late"})
}

func TestASignInEndsWithTheBrowserOrTheSchoolDay(t *testing.T) {
	ana := openLesson(t, t.TempDir()).student("Ana")
	cookie := ana.cookies[0]
	if cookie.MaxAge != 0 || !cookie.Expires.IsZero() {
		t.Errorf("%s outlasts the browser", cookie)
	}
	for hoursAgo, status := range map[time.Duration]int{11: http.StatusOK, 13: http.StatusUnauthorized} {
		cookie.Value = cookieValue(ana.key, time.Now().Add(-hoursAgo*time.Hour))
		ana.expect(status, "GET", "/me", nil)
	}
}
