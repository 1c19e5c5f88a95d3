package course

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// serve starts the course in a folder, as if after a restart.
func serve(t *testing.T, a *arena.Arena, dir string) http.Handler {
	bench, failed := testkit.Must(workbench.NewBench(t.Context(), a))(t), func(err error) { t.Error(err) }
	server := &Server{Dir: dir, Bench: bench, Failed: failed, Desk: func(path string) *workbench.Desk {
		document := &workbench.File{Path: path, History: workbench.History{Dir: t.TempDir(), Name: filepath.Base(path)}, Failed: failed}
		return &workbench.Desk{Bench: bench, Document: document, MaxBytes: workbench.MaxFileBytes, Source: arena.Disk{}.Named(path)[0]}
	}}
	return server.Handler()
}

func ask[Answer any](t *testing.T, server http.Handler, method, address string, body map[string]string) (answer Answer) {
	t.Helper()
	w := httptest.NewRecorder()
	server.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), method, address, strings.NewReader(string(testkit.Must(json.Marshal(body))(t)))))
	if w.Code != http.StatusOK {
		t.Fatalf("%s: %d %s", address, w.Code, w.Body)
	}
	testkit.Check(t, json.Unmarshal(webtest.InEnglish(w.Body.Bytes()), &answer))
	return answer
}

func doneIn(t *testing.T, server http.Handler) string {
	type choice struct {
		Drills []struct {
			File string
			Done bool
		}
	}
	var files []string
	for _, choice := range ask[struct{ Choices []choice }](t, server, "GET", "/progress", nil).Choices {
		for _, step := range choice.Drills {
			if step.Done {
				files = append(files, step.File)
			}
		}
	}
	return strings.Join(files, " ")
}

func TestADrillIsDoneOnceEverySeedIsPassed(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	a, dir := arenas.Of(t, gladiator.Game), t.TempDir()
	server := serve(t, a, dir)
	type result struct {
		Wins int
		Next string
	}
	mark := func(name, source string) result {
		ask[any](t, server, "POST", "/drill/c/"+name+"/begin", nil)
		return ask[struct{ Rungs []result }](t, server, "POST", "/drill/c/"+name+"/ladder", map[string]string{"text": source, "drill": name}).Rungs[0]
	}
	if got := mark("04-if", "void setup() {}\nvoid loop() { moveTo(3, 12); }"); got.Wins == 0 || got.Next != "" || doneIn(t, server) != "" {
		t.Errorf("a guess that is right on some seeds gave %+v, and %q is done", got, doneIn(t, server))
	}
	for _, step := range []struct {
		index int
		next  string
	}{{3, "/drill/c/05-while/"}, {2, "/drill/c/05-while/"}, {11, "/#c"}} {
		if file := Drills()[step.index]; mark(file.Name(), solutionOf(t, file, ".c")).Next != step.next {
			t.Errorf("%s does not lead to %s", file.Name(), step.next)
		}
	}
	mark("04-if", "void setup() {}\nvoid loop() {}")
	if got := doneIn(t, serve(t, a, dir)); got != "03-variables.c 04-if.c 12-duel.c" {
		t.Errorf("after a restart, done are %q", got)
	}
}

// In an ordinary fight, these would get warnings of an index outside the array, a lack of AP and unspent points.
func TestARightProgramGetsNoWarning(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	server := serve(t, arenas.Of(t, gladiator.Game), t.TempDir())
	check := func(name, source string) []any {
		ask[any](t, server, "POST", "/drill/c/"+name+"/begin", nil)
		return ask[[]any](t, server, "POST", "/drill/c/"+name+"/check", map[string]string{"text": source, "drill": name, "seed": "1"})
	}
	for _, file := range []*drill.File{Drills()[2], Drills()[8], Drills()[10]} {
		if found := check(file.Name(), solutionOf(t, file, ".c")); len(found) > 0 {
			t.Errorf("%s: %v", file.Name(), found)
		}
	}
	if found := check("09-arrays", strings.Replace(solutionOf(t, Drills()[8], ".c"), "[door]", "[door + 10]", 1)); len(found) != 1 {
		t.Errorf("an index outside the array gave %v", found)
	}
}

func TestOnlyOpeningADrillWritesAndNeverOverAFile(t *testing.T) {
	dir := t.TempDir()
	server := serve(t, arenas.Of(t, gladiator.Game), dir)
	if doneIn(t, server); len(testkit.Must(os.ReadDir(dir))(t)) > 0 {
		t.Error("looking at the course wrote in the folder")
	}
	path := filepath.Join(dir, "01-calls.py")
	ask[any](t, server, "POST", "/drill/python/01-calls/begin", map[string]string{"language": "pt-BR"})
	if got := testkit.Must(workbench.ReadText(path))(t); !strings.Contains(got, "# Roda sem parar.") {
		t.Errorf("the starter is %q", got)
	}
	testkit.Check(t, os.WriteFile(path, nil, 0o666))
	ask[any](t, server, "POST", "/drill/python/01-calls/begin", nil)
	if got := testkit.Must(workbench.ReadText(path))(t); got != "" {
		t.Errorf("the emptied program became %q", got)
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	a := testkit.Must(arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{CC: filepath.Join(t.TempDir(), "absent-cc")}))(t)
	defer a.Close()
	if got := ask[string](t, serve(t, a, t.TempDir()), "GET", "/lack/c", nil); !strings.Contains(got, "absent-cc") {
		t.Errorf("got %q", got)
	}
}
