package workbench

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func (d testDesk) earlier() (texts []string) {
	for _, version := range ask[[]Version](d, "GET", "/versions", nil) {
		texts = append(texts, ask[Source](d, "GET", fmt.Sprint("/versions/", version.Number), nil).Text)
	}
	return texts
}

func (d testDesk) restart() {
	d.Document = &File{Path: d.path, History: d.History, Failed: func(err error) { d.t.Error(err) }}
}

func TestWhatAnotherEditorSavesOverIsKeptEvenWhileNothingRuns(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "first")
	ask[Source](d, "PUT", "/source", Edit{Text: "from the page", Base: NewSource("first").Version})
	d.restart()
	testkit.Check(t, os.WriteFile(d.path, []byte("stale"), 0o666))
	if got, want := d.earlier(), []string{"from the page", "first"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := d.send("GET", "/versions/99", nil); got.Code != http.StatusNotFound {
		t.Errorf("a version that is not there has status %d", got.Code)
	}
}

func TestTypingOutlastsARestartAndAnotherTabsSave(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "first")
	typing := Edit{Text: "half a li", Base: ask[Source](d, "GET", "/source", nil).Version, Tab: "one"}
	ask[any](d, "PUT", "/unsaved", typing)
	d.restart()
	if got := ask[Source](d, "GET", "/source", nil); got.Unsaved == nil || *got.Unsaved != typing || d.onDisk() != "first" {
		t.Fatalf("got %v", got)
	}
	ask[Source](d, "PUT", "/source", Edit{Text: "second", Base: typing.Base, Tab: "two"})
	if got, want := d.earlier(), []string{"half a li", "first"}; !slices.Equal(got, want) || ask[Source](d, "GET", "/source", nil).Unsaved != nil {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDocumentsThatShareAFolderSeeOnlyTheirOwnVersions(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"earlier/000007-a-b.c": "same", "earlier/notes.txt": ""})
	one, other := History{dir, "a-b.c"}, History{dir, "b.c"}
	testkit.Check(t, other.Keep("same"))
	if ones, others := testkit.Must(one.Versions())(t), testkit.Must(other.Versions())(t); len(ones) != 1 || len(others) != 1 || others[0].Number != 8 {
		t.Errorf("got %v and %v", ones, others)
	}
}

func TestAHistoryThatCannotBeWrittenIsReportedAndStopsNoSave(t *testing.T) {
	dir, failures := testkit.Folder(t, map[string]string{"mine.c": "old"}), 0
	path := filepath.Join(dir, "mine.c")
	file := &File{Path: path, History: History{Dir: path, Name: "mine.c"}, Failed: func(error) { failures++ }}
	testkit.Check(t, file.Save(Edit{Text: "new", Base: NewSource("old").Version}))
	if got := testkit.Must(ReadText(path))(t); got != "new" || failures == 0 {
		t.Errorf("the file has %q, after %d failures", got, failures)
	}
}
