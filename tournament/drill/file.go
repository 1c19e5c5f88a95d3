// Package drill reads drills, plays their rounds and judges their goals. A drill is a
// TOML file that sets a start and goals for one program; docs/drills.md has the keys.
//
// Read gives a File, whose Open readies it for an arena as a Drill. An Attempt is one
// program at a Drill, and plays any number of seeds.
package drill

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Extension is that of a drill's file.
const Extension = ".toml"

var kind = &tomlfile.Kind{
	MaxMiB:       1,
	TopKeys:      []string{"title", "task", "hint", "game", "seconds", "starters"},
	BelongsAtTop: belongsAtTop, Doubled: keepOneKey, Unquoted: quoteText,
}

// File is a drill as it was read. Its rules and rivals are checked only by Open, since they depend on the game.
type File struct {
	// Path is what the user knows it by, and Text its content.
	Path, Text string
	// Title is the file's name if it gives none. Task and Hint may be empty.
	Title, Task, Hint message.Message
	// Game is nil for a drill that suits both editions.
	Game *engine.Game
	// Beside has the starters and rivals that it names as files.
	Beside struct{ Starters, Rivals []arena.Source }

	ticks int
	// starts has the program's start, and then each rival's.
	starts []start
	goals  goals
	// source finds the file that a key names.
	source func(t tomlfile.Table, key string) arena.Source
}

// Read reads a drill on disk. An error lists every problem, each with its line.
func Read(path string) (*File, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, userfile.Missing(path)
	} else if err == nil && !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, diagnostic.Of(path, notAFile.With())
	}
	content, err := kind.ReadText(path)
	if err != nil {
		return nil, err
	}
	return parse(path, content, func(t tomlfile.Table, key string) arena.Source { return arena.OnDisk(t.Path(key, "")) })
}

// ReadFS reads a drill that is embedded or in memory. Folder is the user's name for the top of the files.
func ReadFS(files fs.FS, name, folder string) (*File, error) {
	shown := func(name string) string { return filepath.Join(folder, filepath.FromSlash(name)) }
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, diagnostic.Of(shown(name), err)
	}
	return parse(shown(name), text.Decode(content), func(t tomlfile.Table, key string) arena.Source {
		main := path.Join(path.Dir(name), strings.ReplaceAll(strings.TrimSpace(t.Text(key, "")), `\`, "/"))
		source := arena.Source{Files: files, Main: main, Folder: folder, File: shown(main)}
		if _, err := fs.Stat(files, main); err != nil {
			source.Problem = notBeside.With()
		}
		return source
	})
}

// Name returns the file's name without its folder and extension.
func (f *File) Name() string { return text.Name(userfile.Stem(f.Path)) }

// Starter returns the drill's own starter in a language, or nil if it has none.
func (f *File) Starter(language *sdk.Language) ([]byte, error) {
	for _, starter := range f.Beside.Starters {
		if sdk.Of(starter.Main) == language && !strings.HasSuffix(starter.Main, sdk.BlockSuffix) {
			return fs.ReadFile(starter.Files, starter.Main)
		}
	}
	return nil, nil
}

// BlockStarter returns the drill's own starter in blocks, or else the game's.
func (f *File) BlockStarter(game *engine.Game) ([]byte, error) {
	for _, starter := range f.Beside.Starters {
		if strings.HasSuffix(starter.Main, sdk.BlockSuffix) {
			return fs.ReadFile(starter.Files, starter.Main)
		}
	}
	return sdk.BlockStarter(game)
}
