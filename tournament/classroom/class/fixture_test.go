package class

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

var arenas arenatest.Shared

func TestMain(m *testing.M) { arenas.Run(m) }

// lesson is a class that is asked directly, with no network.
type lesson struct {
	*Class
	t testing.TB
}

func openLesson(t testing.TB, dir string) lesson {
	t.Helper()
	config := testkit.Must(LoadConfig(dir, ""))(t)
	a := arenas.Of(t, config.Terms.Game)
	if !sameTerms(a.Terms, config.Terms) {
		a = testkit.Must(arena.New(config.Terms, arena.Tools{}))(t)
		t.Cleanup(a.Close)
	}
	c := testkit.Must(Open(t.Context(), Options{
		Dir: dir, Config: config, Arena: a, Addresses: []string{"http://127.0.0.1:8042"},
		Failed: func(err error) { t.Errorf("the machine failed: %v", err) },
	}))(t)
	t.Cleanup(c.Close)
	return lesson{c, t}
}

// again stands for a server that is started again.
func (l lesson) again() lesson {
	l.Close()
	return openLesson(l.t, l.Dir)
}

func (l lesson) file(path ...string) string {
	content, _ := os.ReadFile(filepath.Join(l.Dir, filepath.Join(path...)))
	return string(content)
}

// browser is somebody's, with the cookies that it was given.
type browser struct {
	lesson
	cookies []*http.Cookie
	id, key string
}

func (l lesson) nobody() *browser { return &browser{lesson: l} }

func (l lesson) teacher() *browser {
	b := l.nobody()
	b.expect(http.StatusSeeOther, "GET", "/teacher/enter?key="+l.TeacherKey, nil)
	return b
}

func (l lesson) student(name string) *browser {
	l.t.Helper()
	b := l.nobody()
	b.expect(http.StatusOK, "POST", "/join", map[string]string{"code": l.Code(), "name": name})
	b.key = ask[me](b, "GET", "/me", nil).Key
	return b
}

// own puts a student's route under the browser's student.
func (b *browser) own(path string) string {
	if slices.ContainsFunc([]string{"/me", "/handed-in", "/programs", "/assignments"}, func(start string) bool { return strings.HasPrefix(path, start) }) {
		return "/as/" + cmp.Or(b.id, "nobody") + path
	}
	return path
}

// send takes a string as a file, and any other body as JSON.
func (b *browser) send(method, path string, body any, headers ...string) *httptest.ResponseRecorder {
	var content io.Reader = bytes.NewReader(testkit.Must(json.Marshal(body))(b.t))
	if file, isFile := body.(string); isFile {
		content = bytes.NewReader([]byte(file))
	}
	request, answer := httptest.NewRequestWithContext(b.t.Context(), method, "http://127.0.0.1:8042"+b.own(path), content), httptest.NewRecorder()
	for _, cookie := range b.cookies {
		request.AddCookie(cookie)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	b.ServeHTTP(answer, request)
	if given := answer.Result().Cookies(); len(given) > 0 {
		b.cookies = given
		b.id = cmp.Or(ask[struct{ Student string }](b, "GET", "/door", nil).Student, b.id)
	}
	return answer
}

func (b *browser) expect(status int, method, path string, body any) string {
	b.t.Helper()
	answer := b.send(method, path, body)
	if answer.Code != status {
		b.t.Fatalf("%s %s: status %d, want %d: %.300s", method, path, answer.Code, status, answer.Body)
	}
	return answer.Body.String()
}

// ask reads an answer as an English page does.
func ask[Answer any](b *browser, method, path string, body any) (answer Answer) {
	b.t.Helper()
	testkit.Check(b.t, json.Unmarshal(webtest.InEnglish([]byte(b.expect(http.StatusOK, method, path, body))), &answer))
	return answer
}

func (b *browser) upload(name, text string) { b.expect(http.StatusOK, "PUT", "/programs/"+name, text) }

func (b *browser) handIn(names ...string) {
	var handedIn []string
	testkit.Check(b.t, b.store.with(b.id, func(s *student) error { handedIn = s.HandIns[firstAssignment].Files; return nil }))
	for _, name := range handedIn {
		if !slices.Contains(names, name) {
			b.expect(http.StatusOK, "DELETE", "/handed-in/"+name, nil)
		}
	}
	for _, name := range names {
		b.expect(http.StatusOK, "PUT", "/handed-in/"+name, nil)
	}
}

// save saves a.c.
func (b *browser) save(text string) {
	const path = "/programs/a.c/bench/source"
	b.expect(http.StatusOK, "PUT", path, workbench.Edit{Text: text, Base: ask[workbench.Source](b, "GET", path, nil).Version})
}

func boutOf(text string, rivals ...string) map[string]any {
	return map[string]any{"text": text, "rivals": rivals, "seed": "1"}
}

// overview returns the teacher's page once every mark on it is known.
func (l lesson) overview() overview {
	ask[overview](l.teacher(), "GET", "/teacher/overview", nil)
	l.scores.working.Wait()
	return ask[overview](l.teacher(), "GET", "/teacher/overview", nil)
}

// awaitKept waits until each closing that is due is made.
func (l lesson) awaitKept() {
	l.t.Helper()
	for _, a := range l.store.allAssignments() {
		for row := l.rowOf(a); row.Marking != nil; row = l.rowOf(testkit.Must(l.store.assignment(a.id))(l.t)) {
			if !row.Marking.Problem.IsZero() {
				l.t.Fatal(row.Marking.Problem)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

// stopHandIns closes the first assignment, without waiting for its marks.
func (l lesson) stopHandIns() {
	l.teacher().expect(http.StatusOK, "POST", "/teacher/assignments/1/close", nil)
}
