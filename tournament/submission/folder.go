package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/tournament/arena"
)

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
	paths, err := team.regularFiles(dir)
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
		} else if hasExtension(path, ".txt") && arena.IsBot(stem(path)) {
			team.Misnamed = filepath.Base(path)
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
func (t Team) regularFiles(dir string) (paths []string, err error) {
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
		case t.isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !t.isClutter(entry.Name()) && entry.Type().IsRegular():
			paths = append(paths, path)
		}
		return nil
	})
	sortByName(paths)
	return paths, err
}

// isDottedTeam tells a team such as ".NET Ninjas" from what is meant to be hidden.
func isDottedTeam(path string) bool {
	if isToolMade(filepath.Base(path)) {
		return false
	}
	files, _ := Team{Source: path}.regularFiles(path) // a file lists none
	return isArchive(path) || slices.ContainsFunc(files, func(file string) bool { return arena.IsBot(file) || isArchive(file) })
}
