package class

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/course"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// The drill's rival is a file, and its goal counts the calls in the source, so its closing needs both.
const (
	walkDrill = `title.en = "Walk"
title.pt = "Andar"
task = "Go to the point."
seconds = 8
starters = ["walk.c"]
[start]
x = 10
y = 10
[[rival]]
bot = "post.wasm"
x = 20
y = 20
[goals]
visit = [[12, 10]]
calls_at_most = 1
`
	walkStarter = "// Walk there.\n" + idleSource
	walker      = "void setup() {}\nvoid loop() { moveTo(12, 10); }\n"
	wordyWalker = "void setup() {}\nvoid loop() { moveTo(12, 10); getMyHp(); }\n"
)

// walkClass has one assignment, which is marked against walkDrill.
func walkClass(t *testing.T, moreKeys string) string {
	return testkit.Folder(t, map[string]string{
		"drills/walk.toml": walkDrill, "drills/walk.c": walkStarter, "drills/post.wasm": string(testkit.Must(fs.ReadFile(glads.Files, "ladder/1-post.wasm"))(t)),
		"assignments/1/assignment.toml": "against = ['drills/walk.toml']\n" + moreKeys,
	})
}

func (l lesson) handingIn(name, source string) *browser {
	student := l.student(name)
	student.upload("a.c", source)
	student.handIn("a.c")
	return student
}

func (l lesson) verify() (errs error) {
	closings, _, _, err := Closings(l.Dir)
	for _, kept := range closings {
		a := testkit.Must(arena.New(testkit.Must(kept.Terms())(l.t), arena.Tools{CC: "no-such-compiler"}))(l.t)
		errs = errors.Join(errs, kept.Verify(l.t.Context(), a, nil))
		a.Close()
	}
	return errors.Join(err, errs)
}

func (l lesson) expectGradebook(want string) {
	l.t.Helper()
	l.overview()
	if got := l.teacher().expect(http.StatusOK, "GET", "/teacher/gradebook.csv?lang=pt-BR", nil); got != "\ufeffstudent,"+want {
		l.t.Errorf("the gradebook is %q, want %q", got, want)
	}
}

func TestNothingChangesAClosedAssignment(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, walkClass(t, ""))
	ana, bia := l.handingIn("Ana", walker), l.handingIn("Bia", wordyWalker)
	l.student("Caio")
	l.expectGradebook("Andar (provisória)\nAna,100\nBia,0\nCaio,\n")
	l.stopHandIns()
	ana.save(idleSource)
	l.awaitKept()

	teacher := l.teacher()
	teacher.expect(http.StatusConflict, "PUT", "/teacher/assignments/1", brief{Title: "Other"})
	teacher.expect(http.StatusOK, "POST", "/teacher/assignments/1/close", nil)
	teacher.expect(http.StatusOK, "PUT", "/teacher/students/"+ana.id+"/name", map[string]string{"name": "Zélia"})
	ana.expect(http.StatusOK, "DELETE", "/programs/a.c", nil)
	testkit.Check(t, writeFile(l.Config.Path, "masters_dir = 'teams'\nteam_size = 1\nallowance = 1\n[rules]\nspeed = 0\nspeed_per_agi = 0\n")) // nobody would pass now
	for _, gone := range []string{drillsDir, "assignments/1/assignment.toml", "assignments/1/state.json"} {
		testkit.Check(t, os.RemoveAll(filepath.Join(l.Dir, gone)))
	}
	l = l.again()
	ana.lesson, bia.lesson, teacher = l, l, l.teacher()
	l.expectGradebook("Andar\nBia,0\nCaio,0\nZélia,100\n")
	if got := marksIn(t, teacher.marks()); !slices.Equal(got, []string{"Bia 0", "Zélia 100", "Caio 0"}) {
		t.Errorf("the sheet has %q", got)
	}
	kept := ask[me](ana, "GET", "/me", nil).Tasks[0].Standing.Kept[0]
	if file := ana.expect(http.StatusOK, "GET", "/assignments/1/kept/0/files/a.c", nil); file != walker || kept.Files[0].SHA256 != replay.Hash([]byte(walker)) {
		t.Errorf("she reads %+v, and the file %q", kept, file)
	}
	if miss := ask[me](bia, "GET", "/me", nil).Tasks[0].Standing.Kept[0].Rungs[0].Miss.String(); !strings.Contains(bia.expect(http.StatusOK, "POST", "/assignments/1/kept/0/losses/0", nil), miss) || miss == "" {
		t.Errorf("her loss does not show %q", miss)
	}
	ana.expect(http.StatusNotFound, "POST", "/assignments/1/kept/0/losses/0", nil)

	// A late hand-in meets the kept drill and rules.
	teacher.expect(http.StatusOK, "PUT", "/teacher/students/"+bia.id+"/assignments/1/late", nil)
	bia.save(walker)
	bia.expect(http.StatusOK, "PUT", "/handed-in/a.c", nil)
	ana.expect(http.StatusForbidden, "PUT", "/handed-in/a.c", nil)
	l.expectGradebook("Andar (provisória)\nBia,0\nCaio,0\nZélia,100\n")
	teacher.expect(http.StatusOK, "DELETE", "/teacher/students/"+bia.id+"/assignments/1/late", nil)
	bia.save(idleSource)
	l.awaitKept()
	l.expectGradebook("Andar\nBia,100\nCaio,0\nZélia,100\n")
	if kept := l.overview().Students[0].Standings[0].Kept; kept[0].Late || !kept[1].Late {
		t.Errorf("only her second mark is late, and she has %+v", kept)
	}
	for closing, want := range []string{wordyWalker, walker} {
		if got := bia.expect(http.StatusOK, "GET", fmt.Sprintf("/assignments/1/kept/%d/files/a.c", closing), nil); got != want {
			t.Errorf("closing %d has %q", closing, got)
		}
	}
	testkit.Check(t, l.verify())
}

func TestALatePermissionThatIsNotUsedChangesNothing(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, walkClass(t, ""))
	ana := l.handingIn("Ana", walker)
	l.stopHandIns()
	l.awaitKept()
	ana.save(idleSource)
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/students/"+ana.id+"/assignments/1/late", nil)
	ana.save(idleSource + "\n")
	l = l.again()
	l.teacher().expect(http.StatusOK, "DELETE", "/teacher/students/"+ana.id+"/assignments/1/late", nil)
	l.awaitKept()
	if l.expectGradebook("Andar\nAna,100\n"); l.file(teamsDir, "Ana", "a.c") != walker {
		t.Error("her hand-in was replaced")
	}
}

func TestAStudentWhoWasRemovedAtTheClosingComesBackToTheirMark(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, walkClass(t, ""))
	ana, teacher := l.handingIn("Ana", walker), l.teacher()
	l.handingIn("Bia", wordyWalker)
	teacher.expect(http.StatusOK, "DELETE", "/teacher/students/"+ana.id, nil)
	l.stopHandIns()
	l.awaitKept()
	teacher.expect(http.StatusOK, "POST", "/teacher/removed/"+ana.id+"/back", nil)
	ana.save(idleSource)
	l.awaitKept()
	l.expectGradebook("Andar\nAna,100\nBia,0\n")
	if kept := l.overview().Students[0].Standings[0].Kept; len(kept) != 1 || kept[0].Late {
		t.Errorf("she was in time, and has %+v", kept)
	}
	testkit.Check(t, l.verify())
}

func TestVerifyFindsEachKindOfChange(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, walkClass(t, ""))
	l.handingIn("Ana", walker)
	l.handingIn("Bia", "void loop( {")
	l.stopHandIns()
	l.awaitKept()
	for _, change := range []struct{ file, from, to, want string }{
		{"teams/Ana/a.c", "12", "13", "teams/Ana/a.c has been changed"},
		{"teams/Bia/b.c", "", "new", "teams/Bia/b.c has been changed"},
		{"closing.json", `"score": 100`, `"score": 99`, "Ana is on record"},
		{"closing.json", `"score": 0`, `"score": 60`, "Bia is on record"},
		{"closing.json", `[[12, 10]]`, `[[12, 14]]`, "Ana is on record"},
		{"closing.json", `"format": 1`, `"format": 2`, "use a newer gladcode"},
		{"closing.json", `"rungs"`, `"gone"`, "parts of it are missing"},
		{"modules.tar.zst", "\x28\xb5", "zz", "bring it back from a copy"},
	} {
		path := filepath.Join(l.Dir, "assignments/1/closed", change.file)
		former, missing := os.ReadFile(path)
		testkit.Check(t, writeFile(path, strings.Replace(string(former), change.from, change.to, 1)))
		if err := l.verify(); err == nil || !strings.Contains(err.Error(), change.want) {
			t.Errorf("%v gave %v", change, err)
		}
		if testkit.Check(t, os.Remove(path)); missing == nil {
			testkit.Check(t, writeFile(path, string(former)))
		}
	}
	testkit.Check(t, errors.Join(writeFile(filepath.Join(l.Dir, "assignments/1/closed/teams/.DS_Store"), "x"), l.verify()))

	// A closing that is lost is never made anew, from hand-ins and rules that may have changed.
	testkit.Check(t, os.RemoveAll(filepath.Join(l.Dir, "assignments/1/closed")))
	l = l.again()
	if row := l.overview().Assignments[0]; row.Problem.IsZero() || row.Open || row.Marking != nil || l.verify() == nil {
		t.Errorf("the page has %+v", row)
	}
	l.expectGradebook("Tarefa 1 (provisória)\nAna,\nBia,\n")
}

func TestADeadlineHoldsWhileTheServerIsOff(t *testing.T) {
	// Far from UTC, an hour ago reads as the future on this machine's clock, and an hour ahead as the past.
	keyFor := func(fromNow time.Duration, offsetHours int) string {
		return fmt.Sprintf("deadline = %q", time.Now().Add(fromNow).In(time.FixedZone("", offsetHours*3600)).Format(deadlineLayout))
	}
	l := openLesson(t, walkClass(t, keyFor(time.Hour, -12)))
	lastSave, ana := time.Now(), l.handingIn("Ana", walker)
	l.Close()
	path := filepath.Join(l.Dir, "assignments/1/assignment.toml")
	testkit.Check(t, writeFile(path, "against = ['drills/walk.toml']\n"+keyFor(-time.Hour, 14)))
	l = l.again()
	ana.lesson = l
	ana.save(idleSource)
	ana.expect(http.StatusForbidden, "DELETE", "/handed-in/a.c", nil)
	if lesson := ask[workbench.Lesson](ana, "GET", "/programs/a.c/bench/lesson", nil); !lesson.Closed || l.file(teamsDir, "Ana", "a.c") != walker {
		t.Errorf("her workbench is told %+v", lesson)
	}

	testkit.NeedCompiler(t, ".c")
	l.awaitKept()
	testkit.Check(t, writeFile(path, keyFor(time.Hour, 0)))
	l = l.again()
	if row := l.overview().Assignments[0]; row.Open || time.Since(row.Deadline).Truncate(time.Hour) != time.Hour || row.Closed.Before(lastSave) {
		t.Errorf("the page has %+v, and her hand-in of %v counts", row, lastSave)
	}
}

// passDeadline stands for the hours in which a server is off: the deadline that it knew becomes a past one.
func (l lesson) passDeadline() time.Time {
	a, past := l.store.allAssignments()[0], time.Now().Add(-time.Hour).Truncate(time.Minute)
	for file, layout := range map[string]string{briefFile: deadlineLayout, "announced/closing.json": time.RFC3339} {
		moved := strings.Replace(l.file(assignmentsDir, a.id, file), a.Deadline.Format(layout), past.Format(layout), 1)
		testkit.Check(l.t, writeFile(filepath.Join(a.dir, file), moved))
	}
	return past
}

func TestAClosingMeetsWhatTheStudentsMet(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	// Ana would fail after any of these, which the teacher makes for the next week.
	for file, content := range map[string]string{
		"tournament.toml":  "masters_dir = 'teams'\nteam_size = 1\n[rules]\nspeed = 0\nspeed_per_agi = 0\n",
		"drills/walk.toml": strings.Replace(walkDrill, "[[12, 10]]", "[[3, 3]]", 1),
		"drills/post.wasm": "junk",
	} {
		l := openLesson(t, walkClass(t, fmt.Sprintf("deadline = %q", time.Now().Add(time.Hour).Format(deadlineLayout))))
		l.handingIn("Ana", walker)
		l.Close()
		deadline := l.passDeadline()
		testkit.Check(t, writeFile(filepath.Join(l.Dir, file), content))
		l = l.again()
		l.awaitKept()
		l.expectGradebook("Andar\nAna,100\n")
		if closed := l.overview().Assignments[0].Closed; !closed.Equal(deadline) || exists(l.store.allAssignments()[0].announcedDir()) {
			t.Errorf("it closed at %v, want %v, and nothing left over", closed, deadline)
		}
		testkit.Check(t, l.verify())
	}
}

func TestAnAssignmentThatIsCutShortOrGoneIsNeverTheLadder(t *testing.T) {
	l := openLesson(t, walkClass(t, ""))
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/assignments/1", brief{Title: "Walk", Against: []string{"drills/walk.toml"}, Deadline: time.Now().Add(time.Hour)})
	l.overview()
	l.Close()
	path, whole := filepath.Join(l.Dir, assignmentsDir, "1", briefFile), strings.TrimSpace(l.file(assignmentsDir, "1", briefFile))
	expectRefusal := func(how string) {
		_, opening := openStore(l.Dir, 1)
		_, marking := Against(l.Config, l.Config.MastersDir)
		if opening == nil || marking == nil || !strings.Contains(opening.Error(), path) {
			t.Fatalf("%s, the class gives %v and ladder %v", how, opening, marking)
		}
	}
	for length := range len(whole) {
		testkit.Check(t, os.WriteFile(path, []byte(whole[:length]), 0o666))
		expectRefusal("cut to " + whole[:length])
	}
	testkit.Check(t, os.Remove(path))
	expectRefusal("gone")
}

func TestAWrongAssignmentIsRefusedWithItsCause(t *testing.T) {
	for keys, want := range map[string]string{
		"deadline = 2027-03-01T23:59:00": "assignment.toml:2: the deadline needs", `deadline = "2027-03-01 23:59"`: "offset from UTC",
		`titel = "x"`: `"title"`, "title = “x”": "straight quotes",
	} {
		if _, err := openStore(walkClass(t, keys), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", keys, err, want)
		}
	}
	teacher := openLesson(t, t.TempDir()).teacher()
	teacher.expect(http.StatusBadRequest, "POST", "/teacher/assignments", brief{Deadline: time.Now().Add(-time.Hour)})
	teacher.expect(http.StatusBadRequest, "POST", "/teacher/assignments", brief{Against: []string{"../elsewhere.c"}})
	teacher.expect(http.StatusBadRequest, "PUT", "/teacher/offers/notes.txt", "")
	teacher.expect(http.StatusOK, "PUT", "/teacher/offers/junk.wasm", "junk")
	teacher.expect(http.StatusOK, "PUT", "/teacher/offers/junk.wasm", "other junk")
	teacher.expect(http.StatusOK, "PUT", "/teacher/assignments/1", brief{Against: []string{"rivals/ram.wasm"}})
	teacher.expect(http.StatusConflict, "PUT", "/teacher/offers/ram.wasm", "junk")
	teacher.expect(http.StatusUnprocessableEntity, "POST", "/teacher/assignments", brief{Against: []string{"rivals/junk.wasm"}})
	teacher.expect(http.StatusConflict, "DELETE", "/teacher/assignments/1", nil)
}

func TestEachAssignmentHasItsOwnHandInsTaskAndStarter(t *testing.T) {
	l := openLesson(t, walkClass(t, ""))
	set := brief{Title: `Duelo "ação"`, Task: "Line one\n\\ two", Against: []string{"rivals/ram.wasm"}, Deadline: time.Now().Add(time.Hour).In(time.FixedZone("", -3*3600)).Truncate(time.Minute)}
	l.teacher().expect(http.StatusOK, "POST", "/teacher/assignments", set)
	ana := l.student("Ana")
	ana.expect(http.StatusOK, "POST", "/programs?assignment=1", map[string]string{"name": "a.c"})
	ana.upload("b.c", "second")
	ana.expect(http.StatusOK, "PUT", "/handed-in/b.c?assignment=2", nil)
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/students/"+ana.id+"/name", map[string]string{"name": "Ana B"})
	l.teacher().expect(http.StatusOK, "DELETE", "/teacher/students/"+ana.id, nil)
	l = l.again()
	ana.lesson = l
	l.teacher().expect(http.StatusOK, "POST", "/teacher/removed/"+ana.id+"/back", nil)
	l.teacher().expect(http.StatusConflict, "DELETE", "/teacher/assignments/2", nil)

	if first, second := l.file(teamsDir, "Ana B", "a.c"), l.file("assignments/2/teams/Ana B/b.c"); first != walkStarter || second != "second" {
		t.Errorf("she has handed in %q and %q", first, second)
	}
	if got := l.store.allAssignments()[1].brief; got.Title != set.Title || got.Task != set.Task || got.Deadline.Format(deadlineLayout) != set.Deadline.Format(deadlineLayout) {
		t.Errorf("got %+v, want %+v", got, set)
	}
	about := ask[struct {
		Lesson workbench.Lesson
		Rivals []workbench.Rival
		Chosen []string
	}](ana, "GET", "/programs/a.c/bench/about?assignment=2", nil)
	if about.Lesson.Task.String() != set.Task || !strings.Contains(about.Lesson.Notice.String(), "not handed in") || about.Rivals[0].Name != "Ram" || about.Chosen[0] != about.Rivals[0].ID {
		t.Errorf("her workbench has %+v", about)
	}
	if !strings.HasSuffix(about.Lesson.Notice.String(), "Each save replaces your hand-in for “Walk”.") {
		t.Errorf("she is not told of the other task: %s", about.Lesson.Notice)
	}
}

func TestTheTeacherSeesWhoIsStuckAndWhatTheyFight(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	dir := walkClass(t, "")
	testkit.Check(t, writeFile(dir+"/tournament.toml", "masters_dir = 'teams'\nteam_size = 1\n[limits]\nfuel_per_tick = 2000")) // so that a loop costs the test little
	l := openLesson(t, dir)
	for name, source := range map[string]string{"Crash": "void setup() {}\nvoid loop() { abort(); }", "Loop": "void setup() {}\nvoid loop() { for (volatile int i = 0; ; ) i++; }", "Weak": idleSource} {
		l.student(name).upload("a.c", source)
	}
	slip := l.student("Slip")
	slip.upload("a.c", "void setup() {}\nvoid loop() { turn(1) }")
	if said := ask[string](slip, "PUT", "/handed-in/a.c", nil); !strings.HasPrefix(said, "a.c:2") {
		t.Errorf("handing in says %q", said)
	}
	students := l.overview().Students
	for i, want := range []string{"abort", "endless loop", "a.c:2", ""} {
		if got := students[i].Stuck.String(); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s is stuck with %q, want %q", students[i].Name, got, want)
		}
	}

	slip.expect(http.StatusOK, "POST", "/programs/a.c/bench/round", map[string]any{"text": idleSource, "rivals": []string{"ram.wasm"}, "seed": "77"})
	watched := "/teacher/students/" + slip.id + "/programs/a.c/bench/"
	l.teacher().expect(http.StatusOK, "POST", watched+"round", boutOf(idleSource, "hawk.wasm"))
	if got := ask[workbench.Lesson](l.teacher(), "GET", watched+"lesson", nil); !got.ReadOnly || got.Last.Seed != "77" || got.Last.Rivals[0] != "ram.wasm" {
		t.Errorf("the teacher's workbench has %+v", got)
	}
	for _, writing := range []string{"source", "unsaved"} {
		l.teacher().expect(http.StatusMethodNotAllowed, "PUT", watched+writing, workbench.Edit{})
	}
}

func TestTheCupPlaysAChosenAssignmentAndSaysWhenItIsOutOfDate(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, walkClass(t, ""))
	teacher := l.teacher()
	teacher.expect(http.StatusOK, "POST", "/teacher/assignments", brief{Against: []string{"drills/walk.toml"}})
	ana, bia := l.student("Ana"), l.student("Bia")
	for _, student := range []*browser{ana, bia} {
		student.upload("a.c", idleSource)
		student.expect(http.StatusOK, "PUT", "/handed-in/a.c?assignment=2", nil)
	}
	teacher.expect(http.StatusConflict, "POST", "/teacher/cup?assignment=1", nil)
	teacher.expect(http.StatusOK, "POST", "/teacher/cup?assignment=2", nil)
	l = l.again()
	ana.lesson = l
	fresh := *l.cupState()
	ana.save(walker)
	if stale := *l.cupState(); fresh != (cupState{"2", false}) || stale != (cupState{"2", true}) {
		t.Errorf("the cup was %v, and then %v", fresh, stale)
	}
}

func TestOneClickSetsTheCourseOnce(t *testing.T) {
	l := openLesson(t, t.TempDir())
	l.teacher().expect(http.StatusOK, "POST", "/teacher/course", nil)
	l.teacher().expect(http.StatusOK, "POST", "/teacher/assignments/2/close", nil)
	l.awaitKept()
	l = l.again()
	l.teacher().expect(http.StatusConflict, "POST", "/teacher/course", nil)
	ana := l.student("Ana")
	tasks := ask[me](ana, "GET", "/me", nil).Tasks[1:]
	for i, file := range course.Drills() {
		name := ask[string](ana, "POST", "/programs?assignment="+tasks[i].ID, map[string]string{"name": file.Name() + ".py"})
		if starter := testkit.Must(file.Starter(sdk.Python))(t); tasks[i].Task.String() != file.Task.String() || l.file(studentsDir, ana.id, programsDir, name) != string(starter) {
			t.Errorf("%s lacks its task or its starter", file.Name())
		}
	}
}

func TestAFaultOfTheMachineKeepsNoMarkAndCanBeMended(t *testing.T) {
	dir := walkClass(t, "")
	config := testkit.Must(LoadConfig(dir, ""))(t)
	a := testkit.Must(arena.New(config.Terms, arena.Tools{CC: "no-such-compiler"}))(t)
	defer a.Close()
	l := lesson{testkit.Must(Open(t.Context(), Options{Dir: dir, Config: config, Arena: a}))(t), t}
	ana := l.handingIn("Ana", walker)
	l.stopHandIns()
	for l.overview().Assignments[0].Marking.Problem.IsZero() {
		time.Sleep(10 * time.Millisecond)
	}
	if task := ask[me](ana, "GET", "/me", nil).Tasks[0]; task.Standing.Score != nil || task.Open || strings.Contains(task.Standing.Live.Problem.String(), "no-such") {
		t.Errorf("she reads %+v", task)
	}
	l.teacher().expect(http.StatusOK, "PUT", "/teacher/assignments/1", brief{Title: "Mended", Against: []string{"drills/walk.toml"}, Deadline: time.Now().Add(time.Hour)})
	ana.save(idleSource)

	l = l.again()
	testkit.NeedCompiler(t, ".c")
	l.awaitKept()
	l.expectGradebook("Mended\nAna,100\n")
}

func TestAnEndlessLoopShowsBeforeItsMarkIsKnown(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", "void setup() {}\nvoid loop() { for (volatile int i = 0; ; ) i++; }")
	var p progress
	for ; p.Stuck.IsZero(); time.Sleep(10 * time.Millisecond) {
		p = testkit.Must(l.progressOf(ana.id, true))(t)
	}
	if !p.Programs[0].Mark.Waiting || !strings.Contains(p.Stuck.String(), "out of fuel") {
		t.Errorf("she is stuck with %q, and has %+v", p.Stuck, p.Programs[0].Mark)
	}
}
