package workbench

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func (d testDesk) onDisk() string { return string(testkit.Must(os.ReadFile(d.path))(d.t)) }

func TestASaveNeverReplacesAChangeThatItHasNotSeen(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "first\n")
	seen := ask[Source](d, "GET", "/source", nil)
	testkit.Check(t, os.WriteFile(d.path, []byte("from my editor\n"), 0o666))

	if got := d.send("PUT", "/source", Edit{Text: "from the page\n", Base: seen.Version}); got.Code != http.StatusConflict || d.onDisk() != "from my editor\n" {
		t.Fatalf("status %d, and the file has %q", got.Code, d.onDisk())
	}
	seen = ask[Source](d, "GET", "/source?after="+seen.Version, nil)
	ask[Source](d, "PUT", "/source", Edit{Text: "from the page\n", Base: seen.Version})
	if seen.Text != "from my editor\n" || d.onDisk() != "from the page\n" {
		t.Errorf("the page saw %q, and the file has %q", seen.Text, d.onDisk())
	}
	if files := testkit.Must(os.ReadDir(filepath.Dir(d.path)))(t); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestAFileFromOldNotepadKeepsItsAccentsAndLineEnds(t *testing.T) {
	d := openDesk(t, games.All[0], "dragão.c", "// Jo\xe3o\r\nint a;\r\n")
	seen := ask[Source](d, "GET", "/source", nil)
	ask[Source](d, "PUT", "/source", Edit{Text: seen.Text + "int ç;\n", Base: seen.Version})
	if seen.Text != "// João\nint a;\n" || d.onDisk() != "// Jo\xe3o\r\nint a;\r\nint \xe7;\r\n" {
		t.Errorf("the page saw %q, and the file has %q", seen.Text, d.onDisk())
	}
}

func TestAFileThatIsGoneIsWrittenAgain(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "first\r\n")
	seen := ask[Source](d, "GET", "/source", nil)
	testkit.Check(t, os.Remove(d.path))
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		if got, err := awaitChange(t.Context(), d.Document, seen.Version, d.PollEvery); !got.Gone || got.Text != "first\n" || err != nil || time.Since(start) > time.Second {
			t.Errorf("after %v the page is told %v, %v", time.Since(start), got, err)
		}
	})
	if ask[Source](d, "PUT", "/source", Edit{Text: "second\n", Base: seen.Version}); d.onDisk() != "second\r\n" {
		t.Errorf("the file has %q", d.onDisk())
	}
}

func TestASaveKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need an administrator")
	}
	dir := testkit.Folder(t, map[string]string{"real.c": "old"})
	target, link := filepath.Join(dir, "real.c"), fileAt(t, filepath.Join(dir, "link.c"))
	testkit.Check(t, os.Chmod(target, 0o600))
	testkit.Check(t, os.Symlink(target, link.Path))
	testkit.Check(t, link.Save(Edit{Text: "new", Base: NewSource("old").Version}))
	if text, mode := testkit.Must(os.ReadFile(target))(t), testkit.Must(os.Stat(target))(t).Mode(); string(text) != "new" || mode != 0o600 {
		t.Errorf("the file has %q, with mode %v", text, mode)
	}

	testkit.Check(t, os.Chmod(target, 0o400))
	if err := link.Save(Edit{Text: "newer", Base: NewSource("new").Version}); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("saving over a read-only file gave %v", err)
	}
}

func TestAnEditorThatEmptiesTheFileFirstMakesOneChange(t *testing.T) {
	file := fileAt(t, filepath.Join(testkit.Folder(t, map[string]string{"mine.c": "old"}), "mine.c"))
	synctest.Test(t, func(t *testing.T) {
		go func() {
			for _, write := range []func() error{
				func() error { return os.Remove(file.Path) },
				func() error { return os.WriteFile(file.Path, nil, 0o666) },
				func() error { return os.WriteFile(file.Path, []byte("new"), 0o666) },
			} {
				time.Sleep(7 * time.Millisecond)
				if err := write(); err != nil {
					t.Error(err)
				}
			}
		}()
		if got, err := awaitChange(t.Context(), file, NewSource("old").Version, 5*time.Millisecond); got.Text != "new" || err != nil {
			t.Errorf("got %q, %v", got.Text, err)
		}
	})
}

func TestOtherSitesAreRefused(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "secret")
	for _, route := range Routes {
		for header, value := range map[string]string{"Origin": "http://other.example", "Sec-Fetch-Site": "same-site"} {
			request, answer := httptest.NewRequest(route.Method, "/"+strings.TrimSuffix(route.Path, "{$}"), strings.NewReader(`{}`)), httptest.NewRecorder()
			request.Header.Set(header, value)
			if d.Handler().ServeHTTP(answer, request); answer.Code != http.StatusForbidden {
				t.Errorf("%s %s with %s: status %d", route.Method, route.Path, header, answer.Code)
			}
		}
	}
}

func TestATextOverTheLimitIsRefused(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "")
	for _, size := range []int{MaxFileBytes + 1, 3 * MaxFileBytes} {
		if got := d.send("PUT", "/source", Edit{Text: strings.Repeat("x", size), Base: NewSource("").Version}); got.Code != http.StatusRequestEntityTooLarge || d.onDisk() != "" {
			t.Errorf("%d bytes: status %d", size, got.Code)
		}
	}
}

func TestASaveThatCouldNotBeReadAgainIsRefused(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.c", "a\r\n")
	// It fits with short line ends, and not with the file's.
	edit := Edit{Text: strings.Repeat("123456789\n", MaxFileBytes/10), Base: NewSource("a\n").Version}
	if got := d.send("PUT", "/source", edit); got.Code != http.StatusRequestEntityTooLarge || d.onDisk() != "a\r\n" {
		t.Errorf("status %d", got.Code)
	}
}

func TestALetterThatTheFileCannotHoldIsRefused(t *testing.T) {
	const cyrillic = "// \xcf\xf0\xe8\xe2\xe5\xf2\n"
	d := openDesk(t, games.All[0], "mine.c", cyrillic)
	seen := ask[Source](d, "GET", "/source", nil)
	if got := d.send("PUT", "/source", Edit{Text: seen.Text + "// ж\n", Base: seen.Version}); !strings.Contains(got.Body.String(), "“ж” on line 2") || d.onDisk() != cyrillic {
		t.Errorf("the page is told %q, and the file has %q", got.Body, d.onDisk())
	}
}
