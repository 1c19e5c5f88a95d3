package tournament

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// AssignmentsDir is the folder, beside a class's DefaultConfig, of the hand-ins that are not in its masters_dir.
const AssignmentsDir = "assignments"

// IsConfig reports whether a path is that of a config file, which may be missing.
func IsConfig(path string) bool {
	return userfile.HasExtension(path, ".toml") && !userfile.IsFolder(path)
}

// FindConfig loads the config whose rules hold for what a user has named, or returns nil if there is none. Every
// command asks it, so that a program has one result however it is named. A path leads to a config if it is that
// config, the folder of a DefaultConfig, or in a config's masters_dir or AssignmentsDir. Game is as for LoadConfig.
func FindConfig(game string, paths ...string) (*Config, error) {
	found, search := "", configSearch{}
	for _, path := range paths {
		switch config, err := search.from(path); {
		case err != nil:
			return nil, err
		case found == "":
			found = config
		case config != "" && config != found && !isSameFile(config, found):
			return nil, twoConfigs.With(found, config)
		}
	}
	if found == "" {
		return nil, nil
	}
	return LoadConfig(found, game)
}

// configSearch remembers the masters_dir of each config in the folders that it has read.
type configSearch map[string][]configFile

type configFile struct{ path, mastersDir string }

func (s configSearch) from(path string) (config string, err error) {
	if IsConfig(path) {
		return path, nil
	}
	above := pathsUpFrom(path)
	// The outermost config wins, since a config that a student hands in must not set the rules.
	for _, dir := range slices.Backward(above[1:]) {
		var naming []string
		for _, config := range s.in(dir) {
			isInClass := func(folder string) bool {
				return filepath.Base(config.path) == DefaultConfig && isSameFile(folder, filepath.Join(dir, AssignmentsDir))
			}
			if slices.ContainsFunc(above, func(folder string) bool { return isSameFile(folder, config.mastersDir) || isInClass(folder) }) {
				naming = append(naming, config.path)
			}
		}
		switch usual := filepath.Join(dir, DefaultConfig); {
		case slices.Contains(naming, usual):
			return usual, nil
		case len(naming) == 1:
			return naming[0], nil
		case len(naming) > 1:
			return "", namedByTwoConfigs.With(path, strings.Join(naming, ", "))
		}
	}
	if info, err := os.Stat(filepath.Join(path, DefaultConfig)); err == nil && !info.IsDir() {
		return filepath.Join(path, DefaultConfig), nil
	}
	return "", nil
}

func (s configSearch) in(dir string) []configFile {
	if _, isRead := s[dir]; !isRead {
		s[dir] = nil
		entries, _ := os.ReadDir(dir) // a folder that cannot be read has no config of the user's
		for _, entry := range entries {
			if path := filepath.Join(dir, entry.Name()); IsConfig(path) {
				if mastersDir := readMastersDir(path); mastersDir != "" {
					s[dir] = append(s[dir], configFile{path, mastersDir})
				}
			}
		}
	}
	return s[dir]
}

// pathsUpFrom returns a path and the folders above it, relative if it is.
func pathsUpFrom(path string) []string {
	paths := []string{path}
	for whole := userfile.Absolute(path); whole != filepath.Dir(whole); whole = filepath.Dir(whole) {
		path = filepath.Join(path, "..")
		paths = append(paths, path)
	}
	return paths
}

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false of one that is missing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// StandsFor reports whether a path means the whole config: its file, its folder or its masters_dir. The config may be nil.
func (c *Config) StandsFor(path string) bool {
	return c != nil && (isSameFile(path, c.Path) || isSameFile(filepath.Join(path, DefaultConfig), c.Path) || isSameFile(path, c.MastersDir))
}

// At returns as much of a config as a path means: all its masters, one of them, or one program.
// It reports false if the path means none of these, or the config is nil.
func (c *Config) At(path string) (part submission.Folder, ok bool) {
	if c == nil {
		return part, false
	}
	if c.StandsFor(path) {
		return c.Folder, true
	}
	name := filepath.Base(userfile.Absolute(path))
	isPath := func(other string) bool {
		return strings.EqualFold(filepath.Base(other), name) && isSameFile(other, path)
	}
	for _, s := range c.Submissions {
		if i := slices.IndexFunc(s.Programs, func(p arena.Source) bool { return isPath(p.File) }); i >= 0 {
			s.Programs = []arena.Source{s.Programs[i]}
		} else if !isPath(s.Path) || arena.IsProgram(path) {
			continue
		}
		return submission.Folder{Submissions: []submission.Submission{s}}, true
	}
	return part, false
}

// HandIns is submission.ListAll, but takes from the config, which may be nil, the paths that mean some of it.
func (c *Config) HandIns(paths []string) (submission.Folder, error) {
	var own submission.Folder
	var others []string
	for _, path := range paths {
		if part, ok := c.At(path); ok {
			own.Append(part)
		} else {
			others = append(others, path)
		}
	}
	listed, err := submission.ListAll(others)
	own.Append(listed)
	return own, err
}

// ConfigAt returns the tournament at a path: the config that the path stands for or else, for
// a folder, a FolderConfig, with the rules of any config in whose masters_dir it lies.
func ConfigAt(path, game string) (*Config, error) {
	if !submission.IsFolder(path) {
		return LoadConfig(path, game)
	}
	found, err := FindConfig(game, path)
	var named *engine.Game
	switch {
	case err != nil || found.StandsFor(path):
		return found, err
	case found != nil:
		config, err := FolderConfig(path, found.Terms.Game)
		config.Terms, config.TermsPath = found.Terms, found.Path
		return config, err
	case game != "":
		if named, err = games.Find(game); err != nil {
			return nil, err
		}
	}
	return FolderConfig(path, named)
}
