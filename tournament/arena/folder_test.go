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
		"RIVAL.h": false, "rival/moves.h": false, "other/include/x.h": false,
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

func TestOnlyNamedProgramsAreRivals(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{
		"ana.c": "", "bo.c": "", "bo.h": "", "cy.c": "", "cy.h": "", "di.py": "", "eva.py": "", "other/bot.c": "", "other/x.h": "",
	})
	for others, want := range map[string][]string{
		"":              {"bo.h", "cy.h", "di.py", "eva.py"},
		"bo.c di.py":    {"cy.h", "eva.py"},
		"BO.wasm other": {"cy.h", "di.py", "eva.py"},
		".":             {"di.py", "eva.py"},
	} {
		var paths []string
		for _, name := range strings.Fields("ana.c " + others) {
			paths = append(paths, filepath.Join(dir, name))
		}
		ana := SteadyDisk().Named(paths...)[0]
		readable := slices.DeleteFunc([]string{"bo.h", "cy.h", "di.py", "eva.py", "other/x.h"}, func(name string) bool {
			_, err := fs.ReadFile(ana.Files, name)
			return err != nil
		})
		if !slices.Equal(readable, want) {
			t.Errorf("beside %q it reads %v, want %v", others, readable, want)
		}
	}
}

func TestASourceHasNoTeamMatesAboveItsFolder(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"ana/a.c": `#include "../bo.h"`, "ana/b.c": "", "ana/b.h": "", "bo.c": "", "bo.h": ""})
	files := OnDisk(filepath.Join(dir, "ana/a.c")).Files
	testkit.Must(fs.ReadFile(files, "ana/b.h"))(t)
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
