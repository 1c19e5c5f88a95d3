package workbench

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

var arenas arenatest.Shared

func TestMain(m *testing.M) { arenas.Run(m) }

// testDesk is a desk on a file, asked as the page would ask it.
type testDesk struct {
	*Desk
	t    testing.TB
	path string
}

func fileAt(t testing.TB, path string) *File {
	return &File{Path: path, History: History{Dir: t.TempDir(), Name: filepath.Base(path)}, Failed: func(err error) { t.Error(err) }}
}

func openDesk(t testing.TB, game *engine.Game, name, content string) testDesk {
	path := filepath.Join(testkit.Folder(t, map[string]string{name: content}), name)
	file := fileAt(t, path)
	return testDesk{t: t, path: path, Desk: &Desk{
		Bench:    testkit.Must(NewBench(t.Context(), arenas.Of(t, game)))(t),
		Document: file, History: file.History, MaxBytes: MaxFileBytes, PollEvery: time.Millisecond,
		Source: arena.OnDisk(path), Rivals: func() []Rival { return nil }, Seed: 1,
	}}
}

func (d testDesk) send(method, path string, body any) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	d.Handler().ServeHTTP(answer, httptest.NewRequestWithContext(d.t.Context(), method, path, bytes.NewReader(testkit.Must(json.Marshal(body))(d.t))))
	return answer
}

func ask[Answer any](d testDesk, method, path string, body any) (answer Answer) {
	d.t.Helper()
	got := d.send(method, path, body)
	if got.Code != http.StatusOK {
		d.t.Fatalf("%s %s: %d %s", method, path, got.Code, got.Body)
	}
	testkit.Check(d.t, json.Unmarshal(webtest.InEnglish(got.Body.Bytes()), &answer))
	return answer
}

// boutOf has a source fight the first rung.
func (d testDesk) boutOf(text string) bout {
	testkit.NeedCompiler(d.t, filepath.Ext(d.path))
	return bout{Text: text, Rivals: []string{d.Bench.rivals[0].ID}, Seed: "7"}
}

// lineWith returns the number of the first line that has these words.
func lineWith(source, words string) int {
	return strings.Count(source[:strings.Index(source, words)], "\n") + 1
}
