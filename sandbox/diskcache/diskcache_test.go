package diskcache

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestNoDamagedEntryIsReturned(t *testing.T) {
	cache, key := New(filepath.Join(t.TempDir(), "new")), Key{1}
	cache.Put(key, []byte("content"))
	if got, ok := cache.Get(key); !ok || string(got) != "content" {
		t.Fatalf("got %q, %v", got, ok)
	}
	sound, _ := os.ReadFile(cache.path(key))
	for at := range sound {
		flipped := bytes.Clone(sound)
		flipped[at] ^= 1
		for _, damaged := range [][]byte{flipped, sound[:at], make([]byte, at)} {
			if err := os.WriteFile(cache.path(key), damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			if got, ok := cache.Get(key); ok {
				t.Errorf("the entry %q gave %q", damaged, got)
			}
		}
	}
}

func TestTrimmingKeepsTheNewest(t *testing.T) {
	hoursOld := map[string]time.Duration{"new": 0, "older": 1, "oldest": 2, "expired": 31 * 24, "notes/mine": 99 * 24}
	for roomBytes, want := range map[int64][]string{25: {"new", "notes/mine", "older"}, 99: {"new", "notes/mine", "older", "oldest"}} {
		files := map[string]string{}
		for name := range hoursOld {
			files[name] = "ten bytes."
		}
		dir := testkit.Folder(t, files)
		for name, hours := range hoursOld {
			if err := os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-hours*time.Hour)); err != nil {
				t.Fatal(err)
			}
		}
		New(dir).trim(roomBytes)
		for name := range hoursOld {
			if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != slices.Contains(want, name) {
				t.Errorf("with room for %d bytes, %s: %v", roomBytes, name, err)
			}
		}
	}
}
