package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func get(handler http.Handler, path string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequest("GET", path, nil))
	return answer
}

func TestThePagesAreCheckedAgainstThePackagesThatTheyGet(t *testing.T) {
	var lock struct {
		Packages map[string]struct{ Version, Integrity string }
	}
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile("package-lock.json"))(t), &lock))
	for _, p := range CodeMirror.Packages {
		if locked := lock.Packages["node_modules/"+p.Name]; locked.Version != p.Version || locked.Integrity != p.Integrity {
			t.Errorf("%s is pinned, and package-lock.json has %v", p, locked)
		}
	}
}

func TestOnlyAPageWithLibrariesMayLoadScriptsAndEachAnswerHasItsOwnNonce(t *testing.T) {
	page := Page{Main: "web/dom.js"}
	if alone := string(testkit.Must(page.HTML(nil))(t)); strings.Contains(alone, "nonce") || regexp.MustCompile(`script-src[^;"]*'self'`).MatchString(alone) {
		t.Error("a page without libraries has a looser policy than it needs")
	}
	page.Libraries = []*Library{CodeMirror}
	handler, nonce := page.Handler(), regexp.MustCompile(`'nonce-(\w{26})'`)
	if first, second := nonce.FindString(get(handler, "/").Body.String()), nonce.FindString(get(handler, "/").Body.String()); first == "" || first == second {
		t.Errorf("the nonces are %q and %q", first, second)
	}
}

func TestALibraryServesItsListedFilesAndNoOthers(t *testing.T) {
	if !CodeMirror.Installed() {
		testkit.Missing(t, "the editor (go run ./cmd/gladcode setup editor)")
	}
	first := CodeMirror.pinned[0]
	first.Files = []string{"dist/*.d.ts"}
	handler := Page{Libraries: []*Library{NewLibrary(CodeMirror.Name, CodeMirror.Title, first)}}.LibraryHandler()
	for file, want := range map[string]int{first.Module: http.StatusOK, "dist/index.d.ts": http.StatusOK, "package.json": http.StatusNotFound} {
		if got := get(handler, first.folder()+file); got.Code != want {
			t.Errorf("%s: status %d", file, got.Code)
		}
	}
}
