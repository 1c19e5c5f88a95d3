package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/games"
)

func versionFlag() cli.Flag {
	return &cli.BoolFlag{Name: "version", Aliases: []string{"v"}, Usage: "print the commit and the rules version", DisableDefaultText: true}
}

// version words what this binary was built from, and which rules it plays.
func version() string {
	commit, changed := "unknown (built without git's information)", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		if info.Main.Sum != "" { // go install of a version, whose name ends in its commit unless it is a tag
			commit = info.Main.Version
		}
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changed = " with changes"
			}
		}
	}
	var rules []string
	for _, game := range games.All {
		rules = append(rules, fmt.Sprint(game.Name, " ", game.RulesVersion))
	}
	return fmt.Sprintf("gladcode commit %s%s\nrules version: %s\n%s %s/%s",
		commit, changed, strings.Join(rules, ", "), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
