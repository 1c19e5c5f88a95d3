// Package submission reads what masters hand in: folders, zips and the
// original gladCode's team files.
package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/sandbox/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Team is one master's programs, as files.
type Team struct {
	Name string
	// Source is where it was handed in, for messages.
	Source string
	Bots   []Bot
	// Problem says why it cannot be read at all.
	Problem error

	// unpacked is the folder that stands in for a zip.
	unpacked string
	// archives lists those of a folder that has no programs.
	archives []string
}

// Bot is one program's files.
type Bot struct {
	Path string
	// Name, if set, stands in for the file's name.
	Name string
	// Sprite is the path of its sprite sheet, if it has one.
	Sprite string
	// Problem says why there is no Path.
	Problem error
}

// Word returns an error's message in terms of the files that were handed in.
func (t Team) Word(err error) string {
	if t.unpacked == "" {
		return err.Error()
	}
	return strings.ReplaceAll(err.Error(), t.unpacked, t.Source)
}

// Halt returns the error that stops an event, if one of the team's problems is
// the machine's fault. Otherwise it returns nil.
func (t Team) Halt(problem error) error {
	if !toolchain.IsMachineError(problem) {
		return nil
	}
	return fmt.Errorf("%s\nThe submission may well be valid, so it does not forfeit: mend this machine, or take the file out", t.Word(problem))
}

// Submission lends its team to a function. A zip stays unpacked only that long.
type Submission func(use func(Team))

// Of returns the submission of a team whose files are known.
func Of(team Team) Submission { return func(use func(Team)) { use(team) } }

// List returns the submissions in a folder, in an order that every system agrees on.
func List(dir string) ([]Submission, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read the masters' folder: %w", err)
	}
	var paths, loose []string
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); !isHidden(entry.Name()) {
			paths = append(paths, path)
			if entry.Type().IsRegular() {
				loose = append(loose, path)
			}
		}
	}
	sortByName(paths)
	teamFiles, claimed := map[string]Team{}, map[string]bool{}
	looseFiles := newFileIndex(dir, loose)
	for _, path := range loose {
		if team, ok := readTeamFile(path, looseFiles); ok {
			teamFiles[path] = team
			for _, bot := range team.Bots {
				claimed[fold(stem(bot.Path))] = true
			}
		}
	}

	var submissions []Submission
	folders := map[string]string{}
	for _, path := range paths {
		team := Team{Name: arena.NameOf(path), Source: path}
		listed, isTeamFile := teamFiles[path]
		switch info, err := os.Stat(path); {
		case err != nil:
			team.Problem = err
		case info.IsDir():
			team.Name, folders[fold(path)] = text.Name(filepath.Base(path)), path
			submissions = append(submissions, func(use func(Team)) { lendFolder(team, use) })
			continue
		case !info.Mode().IsRegular(): // opening a pipe would wait for ever
			continue
		case isTeamFile:
			team = listed
		case hasExtension(path, ".zip") && folders[fold(stem(path))] != "":
			team.Problem = fmt.Errorf("%s: the folder beside it has the same name: remove one of the two", path)
		case hasExtension(path, ".zip"):
			submissions = append(submissions, func(use func(Team)) { lendZip(team, use) })
			continue
		case isArchive(path):
			team.Problem = fmt.Errorf("%s: only zips can be opened: unpack it into a folder, and remove it", path)
		case arena.IsBot(path) && !claimed[fold(stem(path))] && !isHiddenBySource(path, looseFiles):
			team.Bots = []Bot{{Path: path}}
		default:
			continue
		}
		submissions = append(submissions, Of(team))
	}
	return submissions, nil
}

// maxFiles bounds one submission, clutter aside.
const maxFiles = 1000

var errTooManyFiles = fmt.Errorf("it holds over %d files: hand in only the programs", maxFiles)

// lendFolder lends the team in a folder. If that has no programs but one zip, as
// course websites pack their downloads, the team is the zip's.
func lendFolder(team Team, use func(Team)) {
	team = readFolder(team, team.Source)
	if team.Problem != nil && len(team.archives) == 1 && hasExtension(team.archives[0], ".zip") {
		lendZip(Team{Name: team.Name, Source: team.archives[0]}, use)
	} else {
		use(team)
	}
}

// readFolder fills in a team from the files below dir.
func readFolder(team Team, dir string) Team {
	paths, err := regularFiles(dir)
	if err != nil {
		team.Problem = fmt.Errorf("%s: %w", team.Source, err)
		return team
	}
	files := newFileIndex(dir, paths)
	var teamFiles []Team
	for _, path := range paths {
		if listed, ok := readTeamFile(path, files); ok {
			teamFiles = append(teamFiles, listed)
		} else if arena.IsBot(path) && !isHiddenBySource(path, files) {
			team.Bots = append(team.Bots, Bot{Path: path})
		}
	}
	switch len(teamFiles) {
	case 0:
		if archives := slices.DeleteFunc(paths, func(path string) bool { return !isArchive(path) }); len(team.Bots) == 0 && len(archives) > 0 {
			team.archives, team.Problem = archives, fmt.Errorf("%s: the programs may be in this archive: unpack it there", archives[0])
		}
	case 1:
		team.Name, team.Bots, team.Problem = teamFiles[0].Name, teamFiles[0].Bots, teamFiles[0].Problem
	default:
		team.Problem = errors.New(teamFiles[0].Source + " and " + teamFiles[1].Source + " are both team files: keep one")
	}
	return team
}

// regularFiles lists the files below dir. Links are left out: they could lead to a rival's.
func regularFiles(dir string) (paths []string, err error) {
	seen := 0
	// The closing separator follows a link that the organiser made to the folder itself.
	root := dir + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil || path == root:
			return err
		case seen > maxFiles:
			return errTooManyFiles
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !isClutter(entry.Name()) && entry.Type().IsRegular():
			paths = append(paths, path)
		}
		return nil
	})
	sortByName(paths)
	return paths, err
}

// isHidden reports whether systems and tools, not people, make files of this name.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "node_modules"
}

// isClutter is isHidden within a submission, where "target" is Rust's and no team's name.
func isClutter(name string) bool { return isHidden(name) || name == "target" }

// isHiddenBySource reports whether a module is just the build of a source beside it.
func isHiddenBySource(path string, files fileIndex) bool {
	return hasExtension(path, ".wasm") && files.sources[fold(stem(path))]
}

func isArchive(path string) bool {
	return hasExtension(path, ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// fold makes the spellings of a path that Windows or macOS take for one file equal.
func fold(path string) string {
	return strings.ToLower(norm.NFC.String(strings.ReplaceAll(path, `\`, "/")))
}

func sortByName(paths []string) {
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(fold(a), fold(b)) })
}
