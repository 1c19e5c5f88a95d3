package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament"
)

const firstConfig = `# The class's game and cup. After a change, start gladcode class again.
name = %q
game = %q
team_size = 1               # how many programs each student hands in, up to %d
format = %q
masters_dir = "teams"       # what the students have handed in
on_invalid = "forfeit"      # a program that does not build keeps nobody else from playing
# allowance = 30            # a program gets no score past the fuel of about this many seconds

[rules]                     # docs/settings.md lists the keys
`

// LoadConfig reads the config of a class's folder, and makes both if they are missing.
// Game names the game, if the config does not; "" is the default.
func LoadConfig(dir, game string) (*tournament.Config, error) {
	if err := checkFormat(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, tournament.DefaultConfig)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := writeFirstConfig(path, cmp.Or(game, games.Default)); err != nil {
			return nil, err
		}
	}
	if err := os.MkdirAll(filepath.Join(dir, teamsDir), 0o777); err != nil {
		return nil, err
	}
	config, err := tournament.LoadConfig(path, game)
	if err == nil && config.MastersDir != filepath.Join(dir, teamsDir) {
		err = fmt.Errorf("%s leaves out what the students hand in: put masters_dir = %q at its top, or give the class a folder of its own", path, teamsDir)
	}
	return config, err
}

func writeFirstConfig(path, gameName string) error {
	game, err := games.Find(gameName)
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	// One arena of thirty is hard to follow, and may not hold the class.
	format := game.Formats[0]
	if format == engine.Classic && slices.Contains(game.Formats, engine.Groups) {
		format = engine.Groups
	}
	return writeFile(path, fmt.Sprintf(firstConfig, text.Name(filepath.Base(dir)), game.Name, game.BotsPerMaster, format))
}
