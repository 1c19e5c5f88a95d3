// Package drill reads drills, plays their rounds and judges their goals. A drill is a
// TOML file that sets a start and goals for one program; docs/drills.md has the keys.
//
// Read gives a File, whose Open readies it for an arena as a Drill. An Attempt is one
// program at a Drill, and plays any number of seeds.
package drill

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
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

// IsDrill reports whether a path that was given for a rival names a drill, which may be missing or wrong.
func IsDrill(path string) bool {
	return userfile.HasExtension(path, Extension) && !userfile.IsFolder(path)
}

// drillLine matches a line that only a drill has. So a drill with a syntax error is still told from the other TOML files in a folder.
var drillLine = text.Pattern(`(?mi)^\s*(\[+\s*(goals?|start|rival)\s*\]|(goals|title|task)\s*[=.])`)

// At returns the drills that a path stands for: the file itself, or those in a folder, in
// the order of their names. It returns none for a program, or a folder without drills.
func At(path string) ([]*File, error) {
	paths := []string{path}
	if !IsDrill(path) {
		paths = drillsIn(path)
	}
	files, problems := make([]*File, len(paths)), make([]error, len(paths))
	for i, path := range paths {
		files[i], problems[i] = Read(path)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return files, nil
}

func drillsIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // what is no folder holds none
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || !IsDrill(path) || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		// One that cannot be read is kept, for Read to refuse: leaving it out would change every mark.
		if content, err := kind.ReadText(path); err != nil || drillLine().MatchString(content) {
			paths = append(paths, path)
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(text.SortKey(a), text.SortKey(b)) })
	return paths
}

// Opposition is what programs are played against: rivals and drills, in the order in which they were named.
type Opposition []Opponent

// Opponent is a drill, or else the Path of a rival, or of a folder or zip of rivals.
type Opponent struct {
	Drill *File
	Path  string
}

// Find reads the drills among the paths that a user gave for rivals. A folder with drills stands
// for those alone, since its programs are their starters and rivals.
func Find(paths []string) (found Opposition, err error) {
	var problems []error
	for _, path := range paths {
		files, err := At(path)
		if problems = append(problems, err); len(files) == 0 {
			found = append(found, Opponent{Path: path})
		}
		for _, file := range files {
			found = append(found, Opponent{Drill: file})
		}
	}
	return found, errors.Join(problems...)
}

// Split returns the drills, and the paths of the rivals.
func (o Opposition) Split() (drills []*File, rivals []string) {
	for _, opponent := range o {
		if opponent.Drill != nil {
			drills = append(drills, opponent.Drill)
		} else {
			rivals = append(rivals, opponent.Path)
		}
	}
	return drills, rivals
}

// Game returns the game of the first drill that names one, or nil.
func (o Opposition) Game() (game *engine.Game) {
	for _, opponent := range o {
		if opponent.Drill != nil {
			game = cmp.Or(game, opponent.Drill.Game)
		}
	}
	return game
}
