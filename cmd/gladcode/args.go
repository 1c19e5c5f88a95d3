package main

import (
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// flagsFirst moves a command's flags ahead of its arguments, since cli stops
// reading flags at the first argument and people type them last too. It also
// expands patterns of files.
func flagsFirst(app *cli.App, line []string) ([]string, error) {
	if len(line) > 2 && line[1] == "help" {
		line = []string{line[0], line[2], "--help"}
	}
	if len(line) < 2 || app.Command(line[1]) == nil {
		return line, nil
	}
	takesValue := map[string]bool{"help": false, "h": false}
	known := []string{"help"}
	for _, flag := range app.Command(line[1]).Flags {
		known = append(known, flag.Names()[0])
		for _, name := range flag.Names() {
			takesValue[name] = flag.(cli.DocGenerationFlag).TakesValue()
		}
	}

	var flags, arguments []string
	takesRest := "" // the flag that further words belong to
	reordered := func() []string {
		var files []string
		for _, word := range arguments {
			files = append(files, userfile.Expand(word)...)
		}
		return slices.Concat(line[:2], flags, []string{"--"}, files)
	}
	for rest := line[2:]; len(rest) > 0; rest = rest[1:] {
		word := rest[0]
		name, value, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		needsValue, isFlag := takesValue[name]
		// The words after --against are rivals too, provided that the user's own bots came before it.
		if isFlag && name == "against" && word != name && len(arguments) > 0 {
			takesRest = name
		}
		switch {
		case word == "--":
			arguments = append(arguments, rest[1:]...)
			return reordered(), nil
		case !strings.HasPrefix(word, "-") || !isFlag && exists(word):
			if takesRest != "" {
				flags = append(flags, flagWords(takesRest, word)...)
			} else {
				arguments = append(arguments, word)
			}
		case !isFlag:
			return nil, unknownFlag(line[1], word, name, known)
		case hasValue:
			flags = append(flags, flagWords(name, value)...)
		case !needsValue:
			flags = append(flags, word)
		case len(rest) == 1:
			return nil, badInputf("%s needs a value: see gladcode %s --help", word, line[1])
		default:
			flags, rest = append(flags, flagWords(name, rest[1])...), rest[1:]
		}
	}
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return []string{line[0], line[1], "--help"}, nil // cli takes an argument for a help topic
	}
	return reordered(), nil
}

// fileFlags name files to read. If a pattern matches several, a flag that cannot be repeated takes the last.
var fileFlags = []string{"against", "bot", "given", "resume"}

// flagWords repeats a flag for each file that its value stands for.
func flagWords(name, value string) (words []string) {
	values := []string{value}
	if slices.Contains(fileFlags, name) {
		values = userfile.Expand(value)
	}
	for _, value := range values {
		words = append(words, "--"+name+"="+value)
	}
	return words
}

// unknownFlag guesses at a typing error, unless the flag is another command's.
func unknownFlag(command, typed, name string, known []string) error {
	if slices.ContainsFunc(commands(), func(other *cli.Command) bool { return hasFlag(other, name) }) {
		return badInputf("%s has no use for %s: gladcode %[1]s --help lists its flags", command, typed)
	}
	return badInputf("%s has no flag %s: the nearest is --%s, and gladcode %[1]s --help lists all", command, typed, wording.Nearest(name, known))
}

func hasFlag(command *cli.Command, name string) bool {
	return slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool { return slices.Contains(flag.Names(), name) })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
