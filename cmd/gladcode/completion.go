package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// Each script hands the line so far to "gladcode completion --line", and lets
// the shell offer files when that offers nothing.
var completionScripts = map[string]string{
	"bash": `_gladcode() { COMPREPLY=($(gladcode completion --line "${COMP_LINE:0:COMP_POINT}")); [[ $COMPREPLY == *= ]] && compopt -o nospace; }
complete -o default -F _gladcode gladcode`,
	"zsh": `_gladcode() {
  local -a offers=(${(f)"$(gladcode completion --line "${words[1,CURRENT]}")"})
  compadd -S '' -- ${(M)offers:#*=} || compadd -- $offers || _files
}
compdef _gladcode gladcode`,
	"fish": `function __gladcode_offers; gladcode completion --line (commandline -cp); end
complete -c gladcode -f -n 'count (__gladcode_offers) >/dev/null' -a '(__gladcode_offers)'`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName gladcode -ScriptBlock {
  param($word, $ast, $cursor)
  $length = $cursor - $ast.Extent.StartOffset
  gladcode completion --line $ast.ToString().PadRight($length).Substring(0, $length)
}`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print the script that makes Tab work in a shell",
		ArgsUsage: "SHELL",
		Description: "SHELL is " + message.OneOf(shells()).String() + ". Put its line below into the shell's start-up file." + examples(
			`eval "$(gladcode completion bash)"`,
			`eval "$(gladcode completion zsh)"`,
			"gladcode completion fish | source",
			"gladcode completion powershell | Out-String | Invoke-Expression"),
		Flags:  []cli.Flag{&cli.StringFlag{Name: "line", Hidden: true}},
		Action: completion,
	}
}

func shells() []string { return slices.Sorted(maps.Keys(completionScripts)) }

func completion(c *cli.Context) error {
	if c.IsSet("line") {
		// The added letter keeps a word that is still empty.
		words := strings.Fields(c.String("line") + "x")
		begun := strings.TrimSuffix(words[len(words)-1], "x")
		for _, offer := range offers(c.App, words[:len(words)-1], begun) {
			if strings.HasPrefix(offer, begun) {
				say(c, "%s", offer)
			}
		}
		return nil
	}
	script, ok := completionScripts[c.Args().First()]
	if !ok {
		return badInputf("completion needs a shell: use %s", message.OneOf(shells()))
	}
	say(c, "%s", script)
	return nil
}

// offers lists what may follow the words before, apart from files.
func offers(app *cli.App, before []string, begun string) (words []string) {
	if len(before) < 2 {
		return append(commandNames(app), "--help", "--version")
	}
	command, last := app.Command(before[1]), before[len(before)-1]
	switch {
	case command == nil:
	case command.Name == "completion":
		return shells()
	case last == "--game":
		return games.Names()
	case last == "--lang":
		return sdk.Names()
	case last == "--rule":
		game := games.All[0]
		if i := slices.Index(before, "--game"); i >= 0 {
			named, _ := games.Find(before[i+1]) // for an unknown one, the default's rules will do
			game = cmp.Or(named, game)
		}
		for _, setting := range game.NewRules().Settings() {
			words = append(words, setting.Key+"=")
		}
	case strings.HasPrefix(begun, "-"):
		for _, flag := range command.VisibleFlags() {
			words = append(words, "--"+flag.Names()[0])
		}
	}
	return words
}
