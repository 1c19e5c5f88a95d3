package league

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Source is somewhere that bots come from.
type Source struct {
	submission.Submission
	// Optional leaves out invalid bots, which are otherwise an error.
	Optional bool
}

// Sources returns the bots that these files and folders stand for. A folder may
// hold bots, or a folder or a zip for each master; its invalid bots are left out.
func Sources(paths []string) (sources []Source, err error) {
	for _, path := range paths {
		if !isFolder(path) {
			sources = append(sources, Source{Submission: submission.Of(submission.Team{Bots: []submission.Bot{{Path: path}}})})
			continue
		}
		submissions, err := submission.List(path)
		if err != nil {
			return nil, err
		}
		if len(submissions) == 0 {
			return nil, fmt.Errorf("%s holds no bots: name a folder of .wasm modules or source files", path)
		}
		flat := mostlyBots(path)
		for _, s := range submissions {
			if flat {
				s = onlyLooseBots(s)
			}
			sources = append(sources, Source{s, true})
		}
	}
	return sources, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// mostlyBots reports whether a folder has more bots than folders. Those then hold
// something else, such as sources, an SDK or logs.
func mostlyBots(dir string) bool {
	entries, _ := os.ReadDir(dir) // it has just been listed
	lead := 0
	for _, entry := range entries {
		if entry.IsDir() {
			lead--
		} else if arena.IsBot(entry.Name()) {
			lead++
		}
	}
	return lead > 0
}

func onlyLooseBots(s submission.Submission) submission.Submission {
	return func(use func(submission.Team)) {
		s(func(team submission.Team) {
			switch {
			case isGoLibrary(team.Source):
			case !isFolder(team.Source):
				use(team)
			case len(team.Bots) > 0:
				use(submission.Team{Problem: skippedFolder(filepath.Base(team.Source))})
			}
		})
	}
}

// isGoLibrary reports whether a file belongs to the Go package that its folder is
// named after, as the one that embeds the samples does.
func isGoLibrary(path string) bool {
	if filepath.Ext(path) != ".go" {
		return false
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
	return err == nil && file.Name.Name != "main" && strings.TrimSuffix(file.Name.Name, "_test") == filepath.Base(filepath.Dir(path))
}

// skippedFolder is the name of a folder whose bots do not play.
type skippedFolder string

func (s skippedFolder) Error() string { return string(s) }
