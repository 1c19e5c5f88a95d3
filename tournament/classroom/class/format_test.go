package class

import (
	"archive/zip"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// storedClass unpacks a class's folder as an earlier gladcode left it. Every later one must open it, so it is never rewritten.
func storedClass(t *testing.T, name string) string {
	packed, dir := testkit.Must(zip.OpenReader("testdata/"+name))(t), t.TempDir()
	defer packed.Close()
	testkit.Check(t, os.CopyFS(dir, packed))
	return dir
}

func (l lesson) comeBack(key string) *browser {
	b := l.nobody()
	b.expect(http.StatusOK, "POST", "/return", map[string]string{"key": key})
	return b
}

// The gladcode of commit 7083c22 served this class. Ana Júlia saved three versions, the last after the freeze. Bento
// has unsaved typing, Caio no program, and Davi was removed. Its sheet gave 12, 12 and 0, and a cup was played.
func TestAClassOfFormat1OpensWhole(t *testing.T) {
	l := openLesson(t, storedClass(t, "format-1.zip")).again()
	ana, bento, teacher := l.comeBack("FETPSFALH5FY"), l.comeBack("9XV957TC2QBL"), l.teacher()
	if got := ask[[]workbench.Version](ana, "GET", "/programs/arco.c/bench/versions", nil); len(got) != 2 {
		t.Errorf("her earlier versions are %v", got)
	}
	if saved, handedIn := ana.expect(http.StatusOK, "GET", "/programs/arco.c", nil), l.file(teamsDir, "Ana Júlia", "arco.c"); !strings.Contains(saved, "after the freeze") || !strings.Contains(handedIn, "turn(50)") {
		t.Errorf("she has saved %q, and handed in %q", saved, handedIn)
	}
	if got := ask[workbench.Source](bento, "GET", "/programs/bot.c/bench/source", nil); got.Unsaved == nil || got.Unsaved.Text != "// half a li" {
		t.Errorf("he has %+v", got)
	}
	page := ask[overview](teacher, "GET", "/teacher/overview", nil)
	if len(page.Assignments) != 1 || page.Assignments[0].Open || !page.JoiningClosed || page.Cup == nil || len(page.Students) != 3 || l.store.current().Format != folderFormat {
		t.Errorf("the page has %+v", page)
	}
	if cup := testkit.Must(replay.Open(l.Config.LogDir))(t); len(cup.Record.Standings) != 2 {
		t.Errorf("the cup is %+v", cup.Record)
	}

	t.Run("marks", func(t *testing.T) {
		testkit.NeedCompiler(t, ".c")
		l.awaitKept()
		if got, want := teacher.expect(http.StatusOK, "GET", "/teacher/gradebook.csv", nil), "\ufeffstudent,The ladder\nAna Júlia,12\nBento,12\nCaio,0\n"; got != want {
			t.Errorf("the gradebook is %q, want %q", got, want)
		}
	})
	teacher.expect(http.StatusOK, "POST", "/teacher/removed/"+page.Removed[0].ID+"/back", nil)
	if l.comeBack("A26RECYVW93V").expect(http.StatusOK, "GET", "/programs/d.c", nil) != l.file(teamsDir, "Davi", "d.c") {
		t.Error("Davi came back without his hand-in")
	}
}

func TestAnUnfrozenClassOfFormat1StaysOpen(t *testing.T) {
	dir := storedClass(t, "format-1.zip")
	testkit.Check(t, writeFile(dir+"/class.json", `{"id": "ABCDEF", "code": "ABCDEF", "frozen": false}`))
	l := openLesson(t, dir)
	l.comeBack("9XV957TC2QBL").expect(http.StatusOK, "PUT", "/programs/bot.c?replace", "next")
	if got := l.file(teamsDir, "Bento", "bot.c"); got != "next" {
		t.Errorf("he has handed in %q", got)
	}
}

func TestANewerFolderIsRefusedUntouched(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"class.json": `{"format": 3, "code": {"new": true}}`})
	_, opening := LoadConfig(dir, "")
	_, _, _, verifying := Closings(dir)
	for _, err := range []error{opening, verifying} {
		if err == nil || !strings.Contains(err.Error(), "format 3") || len(testkit.Must(os.ReadDir(dir))(t)) != 1 {
			t.Errorf("got %v", err)
		}
	}
}
