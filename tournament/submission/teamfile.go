package submission

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/sandbox/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// fieldGap parts the fields of a team file: two spaces, or what editors make of them.
var fieldGap = regexp.MustCompile(`[ \x{a0}]*\t\s*|[ \x{a0}]{2,}`)

// readTeamFile reads the original's team file: the team's name, then a line a
// gladiator with its name, source and sprite sheet. It reports false for any
// other file, such as a student's notes.
func readTeamFile(file string, files fileIndex) (Team, bool) {
	if !hasExtension(file, ".txt") {
		return Team{}, false
	}
	content, err := ReadText(file, 1)
	team := Team{Source: file, Problem: err}
	named, sourceLines := false, 0
	for i, line := range strings.Split(content, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if !named {
			team.Name, named = text.Name(line), true
			continue
		}
		fields := fieldGap.Split(line, 4)
		if len(fields) < 2 || len(fields) > 3 || !arena.IsBot(fields[1]) {
			team.Bots = append(team.Bots, Bot{Problem: fmt.Errorf(
				"%s:%d: write the name, the source file and the sprite sheet with two spaces between them", file, i+1)})
			continue
		}
		sourceLines++
		bot := Bot{Name: text.Name(fields[0]), Path: files.find(fields[1])}
		if bot.Path == "" {
			bot.Problem = fmt.Errorf("%s:%d: %s was not handed in: add it, or mend its name", file, i+1, fields[1])
		}
		if len(fields) == 3 {
			// The original's stock sheets are named but not handed in; those gladiators are drawn.
			bot.Sprite = files.find(fields[2])
		}
		team.Bots = append(team.Bots, bot)
	}
	return team, sourceLines > 0 && 2*sourceLines >= len(team.Bots)-1
}

// fileIndex finds a submission's files by the names that people give them, and no others.
type fileIndex struct {
	byName map[string]string
	// sources holds the folded paths of the source files, less their endings.
	sources map[string]bool
}

func newFileIndex(dir string, paths []string) fileIndex {
	index := fileIndex{map[string]string{}, map[string]bool{}}
	for _, file := range paths {
		index.byName[fold(filepath.Base(file))] = file
		if toolchain.IsSource(file) {
			index.sources[fold(stem(file))] = true
		}
	}
	for _, file := range paths {
		if relative, err := filepath.Rel(dir, file); err == nil {
			index.byName[fold(relative)] = file
		}
	}
	return index
}

// find returns "" for a file that is not there.
func (f fileIndex) find(name string) string {
	if file, ok := f.byName[fold(name)]; ok {
		return file
	}
	return f.byName[path.Base(fold(name))]
}
