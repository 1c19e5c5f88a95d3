package class

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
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
	check := func(when string) {
		page := l.teacher().expect(http.StatusOK, "GET", "/teacher/copies", nil)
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
