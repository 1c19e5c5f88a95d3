package userfile

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestExpand(t *testing.T) {
	t.Chdir(testkit.Folder(t, map[string]string{"a.c": "", "b.c": "", "._a.c": "", "[2027] turma/ana/x.c": "", "[2027] turma/bo/x.c": ""}))
	for word, want := range map[string]string{
		"*.c": "a.c,b.c", "?.c": "a.c,b.c", "._*": "._a.c", "*.go": "*.go", "[ab].c": "[ab].c",
		"[2027] turma/*/*.c": "[2027] turma/ana/x.c,[2027] turma/bo/x.c",
	} {
		if got := filepath.ToSlash(strings.Join(Expand(word), ",")); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

func TestNamesakesAreListedWithTheirFolders(t *testing.T) {
	if got := ListShortly([]string{"t/a.c", "t/mago/main.c", "t/brutus/main.c"}); got != "a.c, main.c (mago), main.c (brutus)" {
		t.Error(got)
	}
}
