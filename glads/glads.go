// Package glads holds the sample programs of every game.
package glads

//go:generate go run ../cmd/generate

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
)

// Files has every game's modules and their sources, and the course, laid out as in this folder.
//
//go:embed *.wasm src/*.c src/python/*.py */*.wasm */src/*.c */ladder/*.wasm */ladder/src/*.c
//go:embed */legends/*.wasm */legends/src/*.c */idioms/*.wasm */idioms/src/*.c drills/*.toml drills/starters
var Files embed.FS

// defaultConfig is a generated copy of the project's tournament.toml, which is
// out of embedding's reach.
//
//go:embed default.toml
var defaultConfig string

// Dir returns the folder, within Files, of a game's modules. Their sources are
// in its subfolder src.
func Dir(game *engine.Game) string {
	if game.Name == games.Default {
		return "."
	}
	return game.Name
}

// Folders lists every folder, within Files, in which a game may have modules.
func Folders(game *engine.Game) []string {
	dir := Dir(game)
	return []string{dir, path.Join(dir, "ladder"), path.Join(dir, "legends"), path.Join(dir, "idioms")}
}

// Modules lists a game's modules within Files, by name.
func Modules(game *engine.Game) []string {
	modules, _ := fs.Glob(Files, path.Join(Dir(game), "*.wasm")) // only a bad pattern fails
	return modules
}

// Config returns a tournament among a game's samples, for a folder that has
// Files in its subfolder glads.
func Config(game *engine.Game) string {
	if game.Name == games.Default {
		return defaultConfig
	}
	config := fmt.Sprintf(`# A %s tournament. Play it with: gladcode run
# Paths are relative to this file. Write them with /, on Windows too.

name = "Sample cup"
game = %q
format = %q
log_dir = "log"
# seed = 42                 # the same seed plays the same tournament; without one, it is drawn
# masters_dir = "teams"     # a folder with one folder or zip for each master; delete the tables below
# on_invalid = "forfeit"    # play on without bots that are invalid

[rules]                     # docs/settings.md lists the keys

# A master brings %s: each a .wasm module or a source file.
`, game.Title, game.Name, game.Formats[0], game.Noun.Count(game.BotsPerMaster))
	modules := Modules(game)
	for i, module := range modules {
		var team []string
		for slot := range game.BotsPerMaster {
			team = append(team, strconv.Quote("glads/"+modules[(i+slot)%len(modules)]))
		}
		name := strings.TrimSuffix(path.Base(module), ".wasm")
		name = strings.ToUpper(name[:1]) + name[1:]
		if len(team) > 1 {
			name = "House of " + name
		}
		config += fmt.Sprintf("\n[[master]]\nname = %q\nbots = [%s]\n", name, strings.Join(team, ", "))
	}
	return config
}
