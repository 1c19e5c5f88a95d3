package tournament

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

const cleanConfig = `name = "Taça"
seed = 42
log_dir = "out/logs"

[rules]
melee_bonus = 0.2

[limits]
fuel_per_tick = 5000

[[master]]
name = "Aurélia"
gladiators = ["glads/ram.wasm", {file = "b.c", name = "Bee", sprite = "b.png"}]
pick = "healthiest"

[[master]]
name = "Brutus"
gladiators = ["c.c"]
`

// describeConfig loads a config, and words it with paths relative to its folder.
func describeConfig(t *testing.T, content string) (string, error) {
	dir := testkit.Folder(t, map[string]string{"t.toml": content})
	relative := strings.NewReplacer(dir+string(filepath.Separator), "", string(filepath.Separator), "/")
	config, err := LoadConfig(filepath.Join(dir, "t.toml"), "")
	if err != nil {
		return strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), err
	}
	words := fmt.Sprint(config.Name, " ", *config.Seed, " ", config.Format, " ", config.LogDir, " ",
		config.Terms.Rules.Settings().Values()["melee_bonus"], " ", config.Terms.Limits.FuelPerTick)
	for i, s := range config.Submissions {
		words += fmt.Sprintf("; %s %s", s.Name, config.picks[i])
		for _, program := range s.Programs {
			words += strings.TrimRight(" "+program.File+" "+program.DefaultName, " ")
		}
		words += strings.Repeat(" without its sprite", len(s.Diagnostics))
	}
	return relative.Replace(words), nil
}

func TestConfigAsPeopleSaveIt(t *testing.T) {
	const want = "Taça 42 classic out/logs 0.2 5000; Aurélia healthiest glads/ram.wasm b.c Bee without its sprite; Brutus order c.c"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanConfig)
	change := func(from, to string) string { return strings.ReplaceAll(cleanConfig, from, to) }
	for name, content := range map[string]string{
		"clean": cleanConfig, "BOM": "\ufeff" + cleanConfig, "CRLF": change("\n", "\r\n"), "UTF-16": utf16,
		"CR": change("\n", "\r"), "Windows-1252": strings.Repeat("#", 2000) + "\n" + strings.NewReplacer("é", "\xe9", "ç", "\xe7").Replace(cleanConfig),
		"decomposed accents":  change("é", "e\u0301"),
		"doubled backslashes": change("/", `\\`),
		"literal string":      change(`"glads/ram.wasm"`, `'glads\ram.wasm'`),
		"capital":             change("healthiest", "Healthiest"),
		"quoted numbers":      strings.Replace(change("42", `"42"`), "0.2", `"0.2"`, 1),
		"one bot, no list":    change(`gladiators = ["c.c"]`, `bots = "c.c"`),
	} {
		if got, _ := describeConfig(t, content); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestConfigErrorsGiveTheLineAndTheMend(t *testing.T) {
	for _, c := range [][3]string{
		{"seed", "sead", `t.toml:2: unknown key "sead": the nearest is "seed"`},
		{"= 42", "=\u00a042", "no-break space"},
		{"42", "-1", `t.toml:2: the seed cannot be "-1"`},
		{"[rules]", "[rule]", `t.toml:5: unknown key "rule": the nearest is "rules"`},
		{"melee_bonus", "mele_bonus", `t.toml:6: unknown key "mele_bonus": the nearest is "melee_bonus"`},
		{"0.2", "[1]", `t.toml:6: melee_bonus takes a single value`},
		{"0.2", "0,2", `key = 0.5`},
		{"5000", "5", `t.toml:9: fuel_per_tick cannot be "5": use a whole number from 1000`},
		{`name = "Aurélia"`, `nome = "A"`, "t.toml:11: this master has no name"},
		{`name = "Aurélia"`, `nome = "A"`, `t.toml:12: unknown key "nome": the nearest is "name"`},
		{"seed = 42", "team_size = 4", `t.toml:2: team_size cannot be "4": use a whole number from 1 to 3`},
		{`"Aurélia"`, "“Aurélia”", "straight quotes"},
		{"glads/ram", `glads\ram`, `t.toml:13: "glads\ram.wasm" is no path: in double quotes a backslash`},
		{"glads/ram", `glads\shade`, `write / in paths`},
		{"sprite", "sprit", `t.toml:13: unknown key "sprit": the nearest is "sprite"`},
		{`"healthiest"`, `"best"`, `t.toml:14: pick cannot be "best": use "order", "healthiest", "random" or "ask"`},
		{`"healthiest"`, `healthiest`, `put text in quotes`},
		{"Brutus", "Aurélia", `t.toml:17: two masters are called "Aurélia"`},
		{`["c.c"]`, "[\"c.c\"]\nformat = \"groups\"", "t.toml:19: format is for the whole tournament: move it above"},
		{"[[master]]", "[master]", "put a [[master]] line before each master"},
		{"seed = 42", `format = "melee"`, `t.toml:2: format cannot be "melee": use "classic" or "groups"`},
		{"seed = 42", `game = "chess"`, `t.toml:2: unknown game "chess"`},
		{"seed = 42", `masters_dir = "nowhere"`, `t.toml:2: nowhere: cannot read the masters' folder`},
	} {
		got, err := describeConfig(t, strings.ReplaceAll(cleanConfig, c[0], c[1]))
		if err == nil || !strings.Contains(got, c[2]) {
			t.Errorf("%s: got %s, want %s", c[1], got, c[2])
		}
	}
}
