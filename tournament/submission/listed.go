package submission

import (
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament/arena"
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
	folderOf := func(index int) string {
		folder := filepath.Dir(s.Programs[index].File)
		if below, err := filepath.Rel(configFolder, folder); err == nil && filepath.IsLocal(below) {
			first, _, _ := strings.Cut(below, string(filepath.Separator))
			return filepath.Join(configFolder, first)
		}
		return folder
	}
	indexes := make([]int, len(s.Programs))
	for i := range indexes {
		indexes[i] = i
	}
	for _, together := range groupBy(indexes, folderOf) {
		folder := folderOf(together[0])
		var mains []string
		for _, i := range together {
			main, _ := filepath.Rel(folder, s.Programs[i].File) // it lies below
			mains = append(mains, filepath.ToSlash(main))
		}
		for n, i := range together {
			program := &s.Programs[i]
			program.Files, program.Main, program.Folder = arena.SharedFolder(folder, mains...), mains[n], folder
		}
	}
}
