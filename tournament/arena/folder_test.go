package arena

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestASharedFolderLacksRivalsHeaders(t *testing.T) {
	readable := map[string]bool{
		"mago.h": true, "brutus.h": true, "comum.h": true, "lib/moves.h": true, "src/x.h": true,
		"RIVAL.h": false, "rival/moves.h": false, "other/include/x.h": false,
	}
	files := map[string]string{"mago.c": "", "brutus.c": "", "src/sombra.c": "", "rival.c": "", "other/src/bot.c": ""}
	for header := range readable {
		files[header] = ""
	}
	folder := SharedFolder(testkit.Folder(t, files), "mago.c", "brutus.c", "src/sombra.c")
	for header, want := range readable {
		if _, err := fs.ReadFile(folder, header); (err == nil) != want {
			t.Errorf("%s: %v", header, err)
		}
	}
}

func TestAFileWhoseNameIsNotUTF8IsRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "drag\xe3o.c")
	if os.WriteFile(path, []byte("x"), 0o600) != nil {
		t.Skip("this system takes no such name")
	}
	source := OnDisk(path)
	testkit.Must(fs.Lstat(source.Files, source.Main))(t)
	if got := testkit.Must(fs.ReadFile(source.Files, source.Main))(t); string(got) != "x" {
		t.Errorf("read %q", got)
	}
}

func TestASourceReachesOnlyAsFarUpAsItsHeaders(t *testing.T) {
	for include, want := range map[string]string{
		"x.h": "mine.c", "../x.h": "d/mine.c", "../further.h": "c/d/mine.c", "../../../../x.h": "b/c/d/mine.c",
	} {
		dir := testkit.Folder(t, map[string]string{"a/b/c/d/mine.c": `#include "` + include + `"`, "a/b/c/further.h": `#include "../x.h"`})
		if source := OnDisk(filepath.Join(dir, "a/b/c/d/mine.c")); source.Main != want {
			t.Errorf("with %s, it is at %s", include, source.Main)
		}
	}
}
