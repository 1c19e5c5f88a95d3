package arena

import (
	"io/fs"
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
