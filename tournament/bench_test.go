package tournament

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// BenchmarkRead reads fields of C masters whose files all lie in one folder. Ten times the masters should take ten times as long.
func BenchmarkRead(b *testing.B) {
	for _, masters := range []int{150, 1500} {
		files := map[string]string{"cup.toml": "team_size = 1\nformat = 'groups'\n", "loose.toml": "team_size = 1\nformat = 'groups'\nmasters_dir = 'all'"}
		for i := range masters {
			files[fmt.Sprintf("all/m%d.c", i)] = fmt.Sprintf("#include \"stdio.h\"\n#include \"m%d.h\"\n#include \"moves%[1]d.h\"\nvoid setup() {}\nvoid loop() {}", i)
			files[fmt.Sprintf("all/m%d.h", i)], files[fmt.Sprintf("all/moves%d.h", i)] = "", ""
			files["cup.toml"] += fmt.Sprintf("[[master]]\nname = 'M%d'\ngladiators = ['all/m%[1]d.c']\n", i)
		}
		dir := testkit.Folder(b, files)
		for _, config := range []string{"cup.toml", "loose.toml"} {
			b.Run(fmt.Sprint(config, "/", masters), func(b *testing.B) {
				for b.Loop() {
					testkit.Must(LoadConfig(filepath.Join(dir, config), ""))(b)
				}
			})
		}
	}
}
