// Package submission reads what masters hand in: folders, zips and the
// original gladCode's team files.
package submission

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/sandbox/text"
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
	// Misnamed is the name of a source that an editor saved as text, such as mago.c.txt.
	Misnamed string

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

// folderName drops what Moodle adds to a student's name, as in Ana_123_assignsubmission_file_.
func folderName(path string) string {
	name := filepath.Base(path)
	if numbered, _, ok := strings.Cut(name, "_assignsubmission_"); ok {
		name = strings.TrimSuffix(strings.TrimRight(numbered, "0123456789"), "_")
	}
	return text.Name(name)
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
		if path := filepath.Join(dir, entry.Name()); !isHidden(entry.Name()) || isDottedTeam(path) {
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
			team.Name, folders[fold(path)] = folderName(path), path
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
