package memfs

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestFilesAndTheFoldersOnTheirPaths(t *testing.T) {
	files := FS{"b.c": []byte("B"), "a/x/y.h": []byte("Y"), "a/z.h": nil, "ab": nil}
	var walked []string
	testkit.Check(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			path += "=" + string(testkit.Must(fs.ReadFile(files, path))(t))
		}
		walked = append(walked, path)
		return err
	}))
	if want := []string{".", "a", "a/x", "a/x/y.h=Y", "a/z.h=", "ab=", "b.c=B"}; !slices.Equal(walked, want) {
		t.Errorf("got %q, want %q", walked, want)
	}
	for _, missing := range []string{"c", "a/y.h", "b.c/x", "../b.c", ""} {
		if _, err := fs.Lstat(files, missing); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: %v", missing, err)
		}
	}
}
