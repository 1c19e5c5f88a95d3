package submission

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Of returns the submission of one program, which the user has named.
func Of(source arena.Source) Submission {
	return Submission{Path: source.File, Programs: []arena.Source{source}}
}

// Add gives a submission a program that a config lists. Its name and its sprite sheet's path may be empty.
func (s *Submission) Add(source arena.Source, name, sheet string, loadout arena.Loadout) {
	source.DefaultName, source.Loadout = name, loadout
	if sheet != "" {
		if problem := arena.OnDisk(sheet).Problem; problem != nil {
			s.Diagnostics = append(s.Diagnostics, diagnostic.Of(sheet, problem)...)
		} else {
			source.Sprite = s.readSprite(diskFile(filepath.Base(sheet), sheet, nil))
		}
	}
	s.Programs = append(s.Programs, source)
}

// ShareHeaders lets the programs that were added read each other's headers. Programs that lie
// in one subfolder of the config's folder may read any header in that subfolder, except a rival's.
func (s *Submission) ShareHeaders(disk arena.Disk, configFolder string) {
	folderOf := func(program *arena.Source) string {
		if below, err := filepath.Rel(configFolder, filepath.Dir(program.File)); err == nil && filepath.IsLocal(below) {
			first, _, _ := strings.Cut(below, string(filepath.Separator))
			return filepath.Join(configFolder, first)
		}
		return program.Folder
	}
	for _, together := range groupBy(s.sources(), folderOf) {
		folder := folderOf(together[0])
		var mains []string
		for _, program := range together {
			main, _ := filepath.Rel(userfile.Absolute(folder), userfile.Absolute(program.File)) // it lies below
			mains = append(mains, filepath.ToSlash(main))
		}
		for i, program := range together {
			program.Files, program.Main, program.Folder = disk.SharedFolder(folder, mains...), mains[i], folder
		}
	}
}

// KeepApart refuses each program that uses a file that a rival's program uses too, unless the file is
// named after a program of its own team, as ana.h is after ana.c. Two masters may still list the same program.
func KeepApart(teams []Submission) {
	type use struct {
		team    *Submission
		program *arena.Source
		path    string
	}
	var uses []use
	for i := range teams {
		for _, program := range teams[i].sources() {
			for _, need := range filter(toolchain.Needs(program.Files, program.Main), filepath.IsLocal) {
				uses = append(uses, use{&teams[i], program, userfile.Absolute(filepath.Join(program.Folder, need))})
			}
		}
	}
	for _, same := range groupBy(uses, func(u use) string { return u.path }) {
		// Thousands of masters may list one program, and are no rivals over its files.
		byProgram := groupBy(same, func(u use) string { return u.program.File })
		for _, u := range filter(same, func(u use) bool { return !u.team.hasNamesakeOf(u.path) }) {
			isRival := func(other use) bool { return !other.team.lists(u.program) }
			for _, others := range byProgram {
				if u.team.lists(others[0].program) {
					continue
				}
				if rival := slices.IndexFunc(others, isRival); rival >= 0 {
					u.program.Problem = diagnostic.New(usedByRival.With(filepath.Base(u.path), others[rival].team.Name), ownFolders)
					break
				}
			}
		}
	}
}

func (s *Submission) lists(program *arena.Source) bool {
	return slices.ContainsFunc(s.Programs, func(own arena.Source) bool { return own.File == program.File })
}

func (s *Submission) hasNamesakeOf(path string) bool {
	stems := userfile.NamedAfter(filepath.Base(path))
	return slices.ContainsFunc(s.Programs, func(own arena.Source) bool { return slices.Contains(stems, userfile.Fold(userfile.Stem(own.File))) })
}
