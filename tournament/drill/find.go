package drill

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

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
