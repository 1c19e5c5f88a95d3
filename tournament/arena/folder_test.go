package arena

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

func TestASharedFolderLacksRivalsHeaders(t *testing.T) {
	readable := map[string]bool{
		"mago.h": true, "brutus.h": true, "comum.h": true, "lib/moves.h": true, "src/x.h": true,
		"mago_moves.h": true, "rivalry.h": true,
		"RIVAL.h": false, "rival_moves.h": false, "rival/moves.h": false, "other/include/x.h": false,
	}
	files := map[string]string{"mago.c": "", "brutus.c": "", "src/sombra.c": "", "rival.c": "", "other/src/bot.c": ""}
	for header := range readable {
		files[header] = ""
	}
	folder := SteadyDisk().SharedFolder(testkit.Folder(t, files), "mago.c", "brutus.c", "src/sombra.c")
	for header, want := range readable {
		if _, err := fs.ReadFile(folder, header); (err == nil) != want {
			t.Errorf("%s: %v", header, err)
		}
	}
}

func TestASourceReadsNothingOfAnotherProgramsHoweverItIsNamed(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{
		"ana.c": "", "ana.tuned.c": "", "ana.h": "", "bo.c": "", "bo.h": "", "moves.h": "", "other/bot.c": "", "other/x.h": "",
		"di.py": "def loop():\n  pass\n", "util.py": "REACH = 3\n", "di_aim.py": "", "util_more.py": "",
	})
	at := func(name string) string { return filepath.Join(dir, name) }
	for how, c := range map[string]struct {
		source   Source
		readable string
	}{
		"alone":             {OnDisk(at("ana.c")), "ana.h moves.h util.py util_more.py"},
		"di.py":             {OnDisk(at("di.py")), "di.py di_aim.py moves.h util.py util_more.py"},
		"tuned":             {OnDisk(at("ana.tuned.c")), "ana.h moves.h util.py util_more.py"},
		"with its folder":   {SteadyDisk().Named(at("ana.c"), dir)[0], "ana.h moves.h util.py util_more.py"},
		"against util.py":   {SteadyDisk().Named(at("ana.c"), at("util.py"))[0], "ana.h moves.h util_more.py"},
		"a version of bo.c": {Version(at("ana.c"), at("bo.c")), "ana.h bo.h moves.h util.py util_more.py"},
	} {
		readable := slices.DeleteFunc([]string{"ana.h", "bo.h", "di.py", "di_aim.py", "moves.h", "other/x.h", "util.py", "util_more.py"}, func(name string) bool {
			_, err := fs.ReadFile(c.source.Files, name)
			return err != nil
		})
		if got := strings.Join(readable, " "); got != c.readable {
			t.Errorf("%s, it reads %s, want %s", how, got, c.readable)
		}
	}
}

func TestASourceReadsNoRivalsHeaderAboveItsFolder(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"ana/a.c": `#include "../bo.h"`, "ana/moves.h": "", "bo.c": "", "bo.h": ""})
	files := OnDisk(filepath.Join(dir, "ana/a.c")).Files
	testkit.Must(fs.ReadFile(files, "ana/moves.h"))(t)
	if _, err := fs.ReadFile(files, "bo.h"); err == nil || !strings.Contains(err.Error(), errRivalsFile.Message.String()) {
		t.Errorf("reading bo.h gives %v", err)
	}
}

func TestASourceNamedAloneSeesNewHeaders(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"mine.c": `#include "new.h"`})
	source := OnDisk(filepath.Join(dir, "mine.c"))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "new.h"), nil, 0o600))
	if needs := toolchain.Needs(source.Files, source.Main); !slices.Equal(needs, []string{"mine.c", "new.h"}) {
		t.Errorf("it needs %v", needs)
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
