package class

import (
	"io/fs"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestOnlyTheTeacherHearsOfCopies(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	const original = `float a, b;
void setup() {}
void loop() {
  a = getMyX() * 3 + getMyY() / 2 - b;
  b = getMyHp() * a - getMyAp() * getMySpeed();
  if (a > b && getMyHeading() < 90 + a) turn(a - b);
  b = a * a - getMySTR() * getMyAGI() / (1 + getMyINT());
  moveForward();
}
`
	l := openLesson(t, t.TempDir())
	l.handingIn("Ana", original)
	copier := l.handingIn("Bia", strings.Replace(original, "90", "80", 1))
	for _, name := range []string{"Caio", "Davi"} {
		student := l.student(name)
		ask[string](student, "POST", "/programs", map[string]string{"name": "a.c"})
		student.handIn("a.c")
	}
	// The teacher adds a sample that somebody built at home, under another name.
	sample := string(testkit.Must(fs.ReadFile(glads.Files, glads.SourceOf("hawk.wasm")))(t))
	built := arenatest.Load(t, l.Arena, arena.InMemory("eva.c", []byte(strings.Replace(sample, `"Hawk"`, `"Eva"`, 1))))
	testkit.Check(t, writeFile(filepath.Join(l.Dir, teamsDir, "Eva", "eva.wasm"), string(built.Module.Bytes())))
	check := func(when string) {
		page := l.teacher().expect(http.StatusOK, "GET", "/teacher/copies", nil)
		if !strings.Contains(page, "hawk") {
			t.Errorf("%s, the teacher is not told of the sample", when)
		}
		if !strings.Contains(page, "1: <bdi>Ana</bdi>, <bdi>Bia</bdi></h3>") || strings.Contains(page, "group-2") || !strings.Contains(page, "it is the starter, unchanged") {
			t.Errorf("%s, the teacher is not told of just one group, and of the starters", when)
		}
		copier.expect(http.StatusForbidden, "GET", "/teacher/copies", nil)
		told := strings.ToLower(copier.expect(http.StatusOK, "GET", "/me", nil))
		if slices.ContainsFunc([]string{"same_as", "sameas", "group", "copies", "origin", "alike"}, func(word string) bool { return strings.Contains(told, word) }) {
			t.Errorf("%s, a student is told %s", when, told)
		}
	}
	check("while hand-ins are open")
	l.stopHandIns()
	l.awaitKept()
	check("once they are kept")
}
