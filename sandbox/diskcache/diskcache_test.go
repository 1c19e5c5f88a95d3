package diskcache

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func TestTrimmingKeepsTheNewestAndWhatIsNoEntry(t *testing.T) {
	name := func(digit string) string { return strings.Repeat(digit, 64) }
	hoursOld := map[string]time.Duration{name("0"): 0, name("1"): 1, name("2"): 2, name("f"): 31 * 24, "notes.txt": 99 * 24}
	for roomBytes, want := range map[int64][]string{25: {name("0"), name("1"), "notes.txt"}, 99: {name("0"), name("1"), name("2"), "notes.txt"}} {
		dir := t.TempDir()
		for name, hours := range hoursOld {
			path := filepath.Join(dir, name)
			testkit.Check(t, os.WriteFile(path, make([]byte, 10), 0o600))
			testkit.Check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-hours*time.Hour)))
		}
		New(dir).trim(roomBytes)
		for name := range hoursOld {
			if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != slices.Contains(want, name) {
				t.Errorf("with room for %d bytes, %s: %v", roomBytes, name, err)
			}
		}
	}
}

func TestManySmallEntriesLeadToAnotherTrimming(t *testing.T) {
	cache, old := New(t.TempDir()), Key{255}
	cache.Put(old, []byte("old"))
	testkit.Check(t, os.Chtimes(cache.path(old), time.Time{}, time.Now().Add(-2*lifetime)))
	for i := range trimEveryBytes >> 20 {
		cache.Put(Key{byte(i)}, make([]byte, 1<<20))
	}
	if _, kept := cache.Get(old); kept {
		t.Error("the old entry is still there")
	}
}
