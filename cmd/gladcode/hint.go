package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/urfave/cli/v2"
)

// ownCommand starts a command that the user may paste. It is gladcode, unless that is not on their PATH.
func ownCommand() string { return ownCommandIn(".") }

// ownCommandIn is ownCommand for a user who has first moved to a folder.
func ownCommandIn(dir string) string {
	self, unknown := os.Executable()
	if _, missing := exec.LookPath("gladcode"); missing == nil || unknown != nil {
		return "gladcode"
	}
	switch there, _ := filepath.Abs(dir); {
	case strings.Contains(self, "go-build") && exists(filepath.Join(dir, "cmd", "gladcode")):
		return "go run ./cmd/gladcode"
	case filepath.Dir(self) == there:
		return shellWord("." + string(filepath.Separator) + filepath.Base(self))
	}
	return shellWord(self)
}

// resumeCommand is for pages, which others may see, so it does not say where gladcode lies.
func resumeCommand(record string) string { return "gladcode" + resumeArguments(record) }

// ownResumeCommand is for the terminal.
func ownResumeCommand(record string) string { return ownCommand() + resumeArguments(record) }

func resumeArguments(record string) string { return " run --resume " + shellWord(record) }

// shellWord quotes a path in a command that the user may paste.
func shellWord(path string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == os.PathSeparator || strings.ContainsRune("/.-_:", r)
	}
	switch {
	case strings.TrimFunc(path, plain) == "":
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// fightLine returns the command that plays a round of these files again, with a loadout for each.
func fightLine(c *cli.Context, game *engine.Game, seed uint64, files []string, loadouts []arena.Loadout) string {
	words := slices.Concat([]string{"fight"}, files, []string{"--seed", fmt.Sprint(seed)}, strings.Fields(gameOption(game)))
	for _, rule := range c.StringSlice("rule") {
		words = append(words, "--rule", rule)
	}
	for i, loadout := range loadouts {
		for _, key := range slices.Sorted(maps.Keys(loadout)) {
			words = append(words, "--"+key, files[i]+"="+loadout[key])
		}
	}
	for i, word := range words {
		words[i] = shellWord(word)
	}
	return ownCommand() + " " + strings.Join(words, " ")
}

// gameOption is what a suggested command needs in order to play this game.
func gameOption(game *engine.Game) string {
	if game.Name == games.Default {
		return ""
	}
	return " --game " + game.Name
}
