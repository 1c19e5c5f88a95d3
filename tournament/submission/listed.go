package submission

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// OfFile returns the submission of one program, which the user has named.
func OfFile(path string) Submission {
	return Submission{Path: path, Programs: []arena.Source{arena.OnDisk(path)}}
}

// Add gives a submission a program that a config lists. Its name and its sprite sheet's path may be empty.
func (s *Submission) Add(path, name, sheet string, loadout arena.Loadout) {
	source := arena.OnDisk(path)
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

// ShareHeaders lets the programs that were added read each other's headers. Those
// in one subfolder of the config's folder may read anywhere in it that no rival has a claim to.
func (s *Submission) ShareHeaders(configFolder string) {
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
			main, _ := filepath.Rel(absolute(folder), absolute(program.File)) // it lies below
			mains = append(mains, filepath.ToSlash(main))
		}
		for i, program := range together {
			program.Files, program.Main, program.Folder = arena.SharedFolder(folder, mains...), mains[i], folder
		}
	}
}

// KeepApart refuses the programs of a config that use a file that a rival uses too, unless it is
// named after one of their team, as loose files are dealt. Masters who list the same program are no rivals.
func KeepApart(teams []Submission) {
	needs, users := map[*arena.Source][]string{}, map[string][]*Submission{}
	for i := range teams {
		for _, program := range teams[i].sources() {
			for _, need := range toolchain.Needs(program.Files, program.Main) {
				path := absolute(filepath.Join(program.Folder, need))
				if filepath.IsLocal(need) {
					needs[program], users[path] = append(needs[program], path), append(users[path], &teams[i])
				}
			}
		}
	}
	for i, team := range teams {
		isRival := func(other *Submission) bool { return !slices.ContainsFunc(other.Programs, team.lists) }
		for _, program := range teams[i].sources() {
			for _, path := range slices.DeleteFunc(needs[program], team.hasNamesakeOf) {
				if rival := slices.IndexFunc(users[path], isRival); rival >= 0 {
					program.Problem = diagnostic.New("it uses "+filepath.Base(path)+", and so does "+users[path][rival].Name, ownFolders)
				}
			}
		}
	}
}

func (s *Submission) lists(program arena.Source) bool {
	return slices.ContainsFunc(s.Programs, func(own arena.Source) bool { return own.File == program.File })
}

func (s *Submission) hasNamesakeOf(path string) bool {
	stems := stemsOf(filepath.Base(path))
	return slices.ContainsFunc(s.Programs, func(own arena.Source) bool { return slices.Contains(stems, fold(userfile.Stem(own.File))) })
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // with no working folder, no file can be read either
	return whole
}
