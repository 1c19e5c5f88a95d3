package viewer

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
)

const (
	hostile    = "</script><img src=x onerror=alert(1)>"
	gridHeader = "#GAME grid\n#MAP ####\n#SETUP\n2\n" + hostile + "|1.0|1.0|\nb|2.0|1.0|\n#BEGIN SIMULATION\n"
	firstTick  = "0.1|0|1|1|100|0|0|0|1\n0.1|1|2|1|100|0|0|0|0\n"
	secondTick = "0.2|0|1|1|98|4|0|0|1\n0.2|1|2|1|0|0|0|0|0\n"
	sheet      = "the bytes of a PNG"
)

// stretch is what the page makes of a round.
type stretch struct {
	roundHead
	Rows   []int            `json:"rows"`
	Events []map[string]any `json:"events"`
}

// logFolder holds a tournament of three rounds, and files that are not for the page.
func logFolder(t *testing.T) string {
	files := map[string]string{
		"modules/" + replay.Hash([]byte("code")) + ".wasm": "code",
		"sprites/" + replay.Hash([]byte(sheet)) + ".png":   sheet,
		"sprites/" + replay.Hash(nil) + ".png":             "a secret under another's name",
		"secret.txt":                                       "a secret",
	}
	record := replay.Record{Format: replay.RecordFormat, Game: "grid", Config: replay.Config{Name: hostile}, Masters: []replay.Master{
		{Name: "absent", Invalid: "/home/teacher/a secret.zip is broken"},
		{Name: hostile, Bots: []replay.Entry{{Name: hostile, SpriteHash: replay.Hash([]byte(sheet))}, {Invalid: "line 3: a secret"}}},
		{Name: "B", Bots: []replay.Entry{{Name: "b", Module: replay.Hash([]byte("code"))}}},
	}}
	for _, log := range []string{"270101000001.txt", "270101000002.txt", "270101000003.txt"} {
		files[log] = gridHeader + firstTick + secondTick
		record.Rounds = append(record.Rounds, replay.Round{Log: log, Ticks: 2, Seats: []replay.Seat{{Master: 1, Place: 1}, {Master: 2, Place: 2}}})
	}
	data, err := json.Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	files["270101000000.tournament.json"] = string(data)
	return testkit.Folder(t, files)
}

const cupPath = "/cups/270101000000"

func replays(path string) http.Handler {
	return Replays(path, func(record string) string { return "resume " + filepath.Base(record) })
}

func get(handler http.Handler, target string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, target, nil))
	return response
}

func load[T any](t *testing.T, handler http.Handler, target string) (value T) {
	t.Helper()
	response := get(handler, target)
	if json.Unmarshal(webtest.InEnglish(response.Body.Bytes()), &value) != nil {
		t.Errorf("%s: %d %s", target, response.Code, response.Body)
	}
	return value
}

func TestServesARound(t *testing.T) {
	handler := replays(logFolder(t))
	round := load[stretch](t, handler, cupPath+"/rounds/270101000002")
	wantRows := []int{
		1, 0, 0b1000111, 1, 1, 100, 1,
		1, 1, 0b0000111, 2, 1, 100,
		2, 0, 0b0001100, 98, 4,
		2, 1, 0b0000100, 0,
	}
	if !slices.Equal(round.Rows, wantRows) {
		t.Errorf("the rows are %v", round.Rows)
	}
	if want := []seat{{hostile, hostile, 1, 1, replay.Hash([]byte(sheet))}, {"b", "B", 2, 2, ""}}; !slices.Equal(round.Seats, want) {
		t.Errorf("the seats are %v", round.Seats)
	}
	if got := get(handler, "/sprites/"+round.Seats[0].Sprite); got.Body.String() != sheet || got.Header().Get("Content-Type") != "image/png" {
		t.Errorf("the sprite is %v", got)
	}
}

func TestServesNothingElse(t *testing.T) {
	handler := replays(logFolder(t))
	for _, target := range []string{
		"/secret.txt", "/270101000001.txt", "/270101000000.tournament.json", "/modules/", "/modules/" + replay.Hash([]byte("code")) + ".wasm",
		"/rounds/1", "/rounds/secret", "/rounds/secret.txt", "/rounds/..%2Fsecret", "/cups/secret", "/cups/..%2F270101000000",
		cupPath + "/rounds/1", cupPath + "/rounds/secret",
		"/sprites/", "/sprites/..%2Fsecret.txt", "/sprites/" + replay.Hash(nil), "/page/main.js",
	} {
		if got := get(handler, target); got.Code != http.StatusNotFound {
			t.Errorf("%s: %d %s", target, got.Code, got.Body)
		}
	}
	for _, target := range []string{"/index", cupPath} {
		if list := get(handler, target).Body.String(); strings.Contains(list, "secret") || !strings.Contains(list, `"absent"`) {
			t.Errorf("%s is %s", target, list)
		}
	}
}

func TestTheIndexFollowsTheFolder(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"a.txt": gridHeader + firstTick})
	handler := replays(dir)
	before := load[index](t, handler, "/index")
	if err := os.WriteFile(filepath.Join(dir, "b.txt"), []byte(gridHeader+"0.1|0|x\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if after := load[index](t, handler, "/index"); len(before.Rounds) != 1 || len(after.Rounds) != 2 {
		t.Errorf("the index goes from %v to %v", before, after)
	}
	if got := get(handler, "/rounds/b"); got.Code != http.StatusInternalServerError || !strings.Contains(got.Body.String(), "b.txt: line 8") {
		t.Errorf("a damaged round gives %d %s", got.Code, got.Body)
	}
}

func TestOneFileServesNoOther(t *testing.T) {
	dir := logFolder(t)
	handler := replays(filepath.Join(dir, "270101000001.txt"))
	for target, want := range map[string]int{"/rounds/270101000001": http.StatusOK, "/rounds/270101000002": http.StatusNotFound, cupPath: http.StatusNotFound} {
		if got := get(handler, target); got.Code != want {
			t.Errorf("%s: %d %s", target, got.Code, got.Body)
		}
	}
}

func TestLoopbackOnly(t *testing.T) {
	handler := web.OwnNamesOnly(false, newPageMux())
	for host, allowed := range map[string]bool{
		"127.0.0.1:80": true, "127.0.0.1": true, "LocalHost:8080": true, "[::1]:8080": true,
		"example.com": false, "localhost.example.com": false, "127.0.0.1.example.com:80": false, "0.0.0.0:80": false, ":80": false, "": false,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = host
		if handler.ServeHTTP(response, request); (response.Code == http.StatusOK) != allowed {
			t.Errorf("the host %q gets %d", host, response.Code)
		}
	}
}

// unpack returns the parts of an export by their names.
func unpack(t *testing.T, page []byte) map[string]string {
	t.Helper()
	parts := map[string]string{}
	for _, element := range regexp.MustCompile(`<script type="application/gzip" id="([^"]+)">([^<]*)<`).FindAllSubmatch(page, -1) {
		packed, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(element[2])))
		if err != nil {
			t.Fatal(err)
		}
		part, err := io.ReadAll(packed)
		if err != nil {
			t.Fatal(err)
		}
		parts[string(element[1])] = string(part)
	}
	return parts
}

func TestAnExportHoldsWhatIsServed(t *testing.T) {
	dir := logFolder(t)
	collection, err := replay.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	page, err := Export(t.Context(), collection, ExportOptions{ResumeCommand: "resume 270101000000.tournament.json"})
	if err != nil || bytes.Contains(page, []byte("onerror")) {
		t.Fatalf("the export has a name in the clear, or %v", err)
	}
	parts := unpack(t, page)
	for name, part := range parts {
		if served := get(replays(dir), "/"+name).Body.String(); part != served && name != "start" {
			t.Errorf("%s is %s, and served %s", name, part, served)
		}
	}
	if len(parts) != 7 {
		t.Errorf("%d parts, want the start, the index, the totals, a sprite and three rounds", len(parts))
	}

	lastTwo, err := Export(t.Context(), collection, ExportOptions{Last: 2})
	if parts := unpack(t, lastTwo); err != nil || len(parts) != 6 || !strings.Contains(parts[cupPath[1:]], `[{"id":""},{"id":"270101000002"}`) {
		t.Errorf("the last two are %v, %v", parts, err)
	}
	if _, err := export(t.Context(), collection, ExportOptions{}, len(lastTwo)); !errors.Is(err, TooLargeError{Fitting: 2}) {
		t.Errorf("with room for two rounds: %#v", err)
	}
}
