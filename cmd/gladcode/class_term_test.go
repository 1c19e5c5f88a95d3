package main

import (
	"archive/zip"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// schoolTerm is a class that is started again and again, as over the weeks of a term.
type schoolTerm struct {
	*testing.T
	dir, cache string
	class      runningClass
	teacher    classBrowser
}

func (t *schoolTerm) start() {
	command := gladcode(t, "class", t.dir)
	command.Env = append(command.Env, "GLADCODE_CACHE="+t.cache)
	t.class = startClass(t, command)
	t.teacher = t.class.browser(new(http.Transport))
	t.get(strings.TrimPrefix(t.class.Teacher, t.class.URL))
}

func (t *schoolTerm) get(path string) string {
	response := testkit.Must(t.teacher.client.Get(t.class.URL + path))(t)
	defer response.Body.Close()
	return string(testkit.Must(io.ReadAll(response.Body))(t))
}

func (t *schoolTerm) do(method, path string, body any) {
	t.Helper()
	testkit.Check(t, t.teacher.ask(method, "/teacher"+path, body, nil))
}

// write saves a student's one program, and returns the error of handing it in for an assignment.
func (t *schoolTerm) write(student, assignment int, source string) error {
	desk := t.class.atDesk(t, student, "mine.c")
	var saved struct{ Text string }
	testkit.Check(t, desk.ask("GET", "/source", nil, &saved))
	testkit.Check(t, desk.save(saved.Text, source))
	desk.url = t.class.URL
	return desk.ask("PUT", fmt.Sprintf("/as/%d/handed-in/mine.c?assignment=%d", student, assignment), nil, nil)
}

// await returns the first files that a pattern finds in the class's folder.
func (t *schoolTerm) await(pattern string) []string {
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if found, _ := filepath.Glob(filepath.Join(t.dir, pattern)); len(found) > 0 {
			return found
		}
	}
	t.Fatalf("%s never came", pattern)
	return nil
}

// finalGradebook returns each student's marks, once none may change.
func (t *schoolTerm) finalGradebook() map[string]string {
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if file := t.get("/teacher/gradebook.csv"); !strings.Contains(file, "not final") {
			marks := map[string]string{}
			for _, row := range testkit.Must(csv.NewReader(strings.NewReader(file)).ReadAll())(t)[1:] {
				marks[row[0]] = strings.Join(row[1:], " ")
			}
			return marks
		}
	}
	t.Fatal("the marks never became final")
	return nil
}

// Each week has drills, and a program passes one by walking to its point. So the marks follow from who walks where.
func TestThreeWeeksOfThirtyStudents(test *testing.T) {
	testkit.NeedCompiler(test, ".c")
	const students, late, author, copier = 30, 7, 12, 24
	walkTo := func(points ...int) string {
		source := "void setup() {}\nvoid loop() {\n"
		for _, x := range points {
			source += fmt.Sprintf("  while (getDist(%d, 10) > 0.1) moveTo(%[1]d, 10);\n", x)
		}
		return source + "  while (1) turn(9);\n}\n"
	}
	drill := func(x int) string {
		return fmt.Sprintf("seconds = 6\n[start]\nx = 10\ny = 10\n[goals]\nvisit = [[%d, 10]]\n", x)
	}
	const elaborate = `float xs[2] = {12, 8};
int next, rests;
float away(int i) { float d = getDist(xs[i], 10); return d < 0 ? -d : d; }
void rest(void) {
  rests = rests * 2 + 1;
  for (int i = 0; i < rests % 5; i++) turn(i * 3 - rests);
  if (rests > 40 && getMyHp() > 1) rests = rests / 7 - 1;
}
void setup() {}
void loop() {
  float x, y;
  if (next < 2 && away(next) < 0.1) { next = next + 1; return; }
  if (next >= 2) rest();
  else if (getCloseEnemy(&x, &y) && getDist(x, y) < away(next) / 2) attackRanged(x + next, y - rests);
  else moveTo(xs[next], 10);
}
`
	sources, want := make([]string, students), map[string]string{}
	for i := range students {
		sources[i] = []string{walkTo(12), walkTo()}[i%2]
	}
	t := &schoolTerm{T: test, dir: classFolder(test, "mine.c", sources), cache: test.TempDir()}
	files := map[string]string{"drills/east.toml": drill(12), "drills/west.toml": drill(8), "assignments/1/assignment.toml": "against = ['drills/east.toml']"}
	testkit.Check(t, os.CopyFS(t.dir, os.DirFS(testkit.Folder(t, files))))

	// Week 1: the even students pass. One of the others is let in late, and passes then.
	t.start()
	t.do("POST", "/assignments/1/close", nil)
	t.finalGradebook()
	if t.write(late, 1, walkTo(12)) == nil {
		t.Error("a hand-in was taken after the closing")
	}
	t.do("PUT", fmt.Sprintf("/students/%d/assignments/1/late", late), nil)
	testkit.Check(t, t.write(late, 1, walkTo(12)))
	t.do("DELETE", fmt.Sprintf("/students/%d/assignments/1/late", late), nil)
	t.finalGradebook()

	// Week 2: all go on in the same file, and a third pass both drills, one, or none. The server is killed while it closes.
	t.do("POST", "/assignments", map[string]any{"title": "Week 2", "against": []string{"drills/east.toml", "drills/west.toml"}})
	for i := range students {
		source := []string{walkTo(12, 8), walkTo(8), "void loop( {"}[i%3]
		switch i {
		case author:
			source = elaborate
		case copier:
			source = "// All my own work.\n" + strings.NewReplacer("next", "goal", "rests", "n", "away", "far", "40", "41").Replace(elaborate)
		}
		testkit.Check(t, t.write(i, 2, source))
	}
	t.do("POST", "/assignments/2/close", nil)
	part := t.await("assignments/2/.*.part/teams")[0]
	t.class.kill()
	if !exists(part) || exists(filepath.Join(t.dir, "assignments/2/closed")) {
		t.Fatal("the kill missed the closing")
	}
	t.start()
	if t.write(0, 2, walkTo()) == nil || exists(part) {
		t.Error("the kill opened the hand-ins again, or left half a closing")
	}
	t.finalGradebook()
	page := t.get("/teacher/copies?assignment=2")
	for _, part := range []string{fmt.Sprint("Student ", author), fmt.Sprint("Student ", copier), "All my own work"} {
		if !strings.Contains(page, part) {
			t.Errorf("the copies lack %q", part)
		}
	}

	// Week 3: only the first twenty hand in, and the deadline passes while the server is off.
	t.do("POST", "/assignments", map[string]any{"title": "Week 3", "against": []string{"drills/west.toml"}, "deadline": time.Now().Add(time.Hour)})
	for i := range 20 {
		testkit.Check(t, t.write(i, 3, walkTo(8)))
	}
	t.class.kill()
	brief := "title = 'Week 3'\nagainst = ['drills/west.toml']\ndeadline = '" + time.Now().Add(-time.Minute).Format("2006-01-02 15:04 -07:00") + "'"
	testkit.Check(t, os.WriteFile(filepath.Join(t.dir, "assignments/3/assignment.toml"), []byte(brief), 0o666))
	t.start()
	if t.write(25, 3, walkTo(8)) == nil {
		t.Error("a hand-in was taken after the deadline")
	}

	for i := range students {
		first, third := []int{100, 0}[i%2], []int{100, 0}[i/20]
		if i == late {
			first = 100
		}
		want[fmt.Sprint("Student ", i)] = fmt.Sprint(first, []int{100, 50, 0}[i%3], third)
	}
	if got := t.finalGradebook(); !reflect.DeepEqual(got, want) {
		t.Errorf("the gradebook is\n%v, want\n%v", got, want)
	}
	t.class.kill()

	// The command gives the page's marks, by the assignment's own drills.
	ladder := gladcode(t, "ladder", filepath.Join(t.dir, "assignments/2/teams"), "--csv")
	ladder.Env = append(ladder.Env, "GLADCODE_CACHE="+t.cache)
	for _, row := range testkit.Must(csv.NewReader(strings.NewReader(string(testkit.Must(ladder.Output())(t)))).ReadAll())(t)[1:] {
		if row[2] != strings.Fields(want[row[0]])[1] {
			t.Errorf("ladder gives %q", row)
		}
	}
	for _, gone := range []string{"tournament.toml", "drills", "teams", "students"} {
		testkit.Check(t, os.RemoveAll(filepath.Join(t.dir, gone)))
	}
	expectVerified(test, t.dir, students, 1, students, 20)
	expectVerified(test, filepath.Join(t.dir, "assignments/1"), students, 1)
}

// expectVerified wants closings with so many marks. It has gladcode do without a compiler and without Python.
func expectVerified(t *testing.T, dir string, marks ...int) {
	verify := gladcode(t, "verify", dir, "--json")
	verify.Env, verify.Stderr = append(verify.Env, "PATH=", "GLADCODE_PYTHON="+t.TempDir()), os.Stderr
	var result struct{ Closings []closingVerification }
	testkit.Check(t, json.Unmarshal(testkit.Must(verify.Output())(t), &result))
	var verified []int
	for _, closing := range result.Closings {
		if closing.Verified {
			verified = append(verified, closing.Marks)
		}
	}
	if !reflect.DeepEqual(verified, marks) {
		t.Errorf("verify says %+v, want %v marks", result, marks)
	}
}

// Every later gladcode must open and verify this class, so it is never rewritten. Its first assignment was marked
// on the ladder, with a late hand-in, and its second on a drill that counts calls. It has C, Python and a slip.
func TestTheStoredClassOpensAndVerifies(test *testing.T) {
	packed := testkit.Must(zip.OpenReader("testdata/stored/class-format-2.zip"))(test)
	defer packed.Close()
	t := &schoolTerm{T: test, dir: test.TempDir(), cache: test.TempDir()}
	testkit.Check(t, os.CopyFS(t.dir, packed))
	expectVerified(test, t.dir, 3, 1, 3)
	t.start()
	if got, want := t.finalGradebook(), (map[string]string{"Ana Júlia": "25 0", "Bento": "0 85", "Caio": "25 85", "Davi": "0 0"}); !reflect.DeepEqual(got, want) {
		t.Errorf("the gradebook is %v, want %v", got, want)
	}
}
