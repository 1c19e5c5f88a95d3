// Package tournament plays whole tournaments: it reads the config, checks every
// master's programs, plays the format, and keeps and verifies the record.
package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/sandbox/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// DefaultConfig is the config of a command that is given none.
const DefaultConfig = "tournament.toml"

// Config is a tournament as its file describes it, with paths resolved.
type Config struct {
	Path string
	Name string
	// Seed is nil if the file has none.
	Seed   *uint64
	Format engine.Format
	LogDir string
	Terms  arena.Terms
	// ForfeitInvalid plays on without invalid programs, instead of stopping.
	ForfeitInvalid bool
	// LeagueSize, if set, is how many of the masters meet in each tournament of a
	// league. Those have seeds of their own, so a setup need only work on some.
	LeagueSize int

	entrants []entrant
	// isFolder says that Path is a folder of masters, with no file to hold settings.
	isFolder bool
}

// entrant is a master whose files have not been opened yet.
type entrant struct {
	submission.Submission
	pick Pick
}

// LoadConfig reads a config file. Game names the game, if the file does not;
// "" is the default. An error lists every problem, each with its line.
func LoadConfig(path, game string) (*Config, error) {
	top, err := readTOML(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file: name a config, or start one with gladcode init", path)
	} else if err != nil {
		return nil, err
	}
	top.allow("name", "game", "seed", "format", "log_dir", "masters_dir", "pick", "on_invalid", "rules", "limits", "master")

	config := &Config{Path: path, Name: cmp.Or(text.Name(top.text("name", "")), "Tournament"), LogDir: top.path("log_dir", "log")}
	config.Terms = arena.DefaultTerms(readGame(top, game))
	config.Format = choose(top, "format", config.Terms.Game.Formats)
	config.ForfeitInvalid = choose(top, "on_invalid", []string{"stop", "forfeit"}) == "forfeit"
	config.Seed = readSeed(top)
	top.table("rules").apply(config.Terms.Rules.Settings())
	top.table("limits").apply(config.Terms.Limits.Settings())

	defaultPick := choose(top, "pick", picks)
	config.entrants = readMasters(top, defaultPick)
	if dir := top.path("masters_dir", ""); dir != "" {
		top.check("masters_dir", config.addFolder(dir, defaultPick))
	}
	return config, top.file.err()
}

// FolderConfig returns the config of a file that names only a game and a
// masters_dir, and forfeits what is invalid.
func FolderConfig(dir string, game *engine.Game) (*Config, error) {
	config := &Config{
		Path: dir, Name: arena.NameOf(dir), Format: game.Formats[0], LogDir: "log",
		Terms: arena.DefaultTerms(game), ForfeitInvalid: true, isFolder: true,
	}
	return config, config.addFolder(dir, picks[0])
}

// whereToPut says where a top-level setting goes.
func (c *Config) whereToPut(setting string) string {
	if c.isFolder {
		return fmt.Sprintf("run a config with masters_dir = %q and %s", filepath.ToSlash(c.Path), setting)
	}
	return fmt.Sprintf("put %s at the top of %s", setting, c.Path)
}

func (c *Config) addFolder(dir string, pick Pick) error {
	submissions, err := submission.List(dir)
	for _, s := range submissions {
		c.entrants = append(c.entrants, entrant{s, pick})
	}
	return err
}

// Submissions returns each master's.
func (c *Config) Submissions() (submissions []submission.Submission) {
	for _, e := range c.entrants {
		submissions = append(submissions, e.Submission)
	}
	return submissions
}

func readGame(top table, asked string) *engine.Game {
	if asked == "" {
		asked = top.text("game", games.Default)
	} else if named := top.text("game", asked); !strings.EqualFold(named, asked) {
		top.check("game", fmt.Errorf("the game is %q, not %q: leave out --game", named, asked))
	}
	game, err := games.Find(asked)
	if top.check("game", err); err != nil {
		return games.All[0]
	}
	return game
}

func readSeed(top table) *uint64 {
	if !top.has("seed") {
		return nil
	}
	seed, err := engine.ParseSeed(top.text("seed", ""))
	top.check("seed", err)
	return &seed
}

func readMasters(top table, defaultPick Pick) (entrants []entrant) {
	taken := map[string]bool{}
	for _, master := range top.tables("master") {
		master.allow("name", "gladiators", "bots", "pick")
		team := submission.Team{Name: text.Name(master.text("name", ""))}
		switch {
		case team.Name == "":
			master.check("name", errors.New(`this master has no name: add a line such as name = "Aurelia"`))
		case taken[team.Name]:
			master.check("name", fmt.Errorf("two masters are called %q: rename one", team.Name))
		}
		taken[team.Name] = true

		key := "gladiators"
		if master.has("bots") {
			key = "bots"
			if master.has("gladiators") {
				master.check(key, errors.New("bots and gladiators mean the same: keep one"))
			}
		}
		team.Source = master.where(key)
		for _, item := range master.list(key) {
			team.Bots = append(team.Bots, readBot(master, key, item))
		}
		pick := defaultPick
		if master.has("pick") {
			pick = choose(master, "pick", picks)
		}
		entrants = append(entrants, entrant{submission.Of(team), pick})
	}
	return entrants
}

// readBot reads a path, or a table of file, name and sprite.
func readBot(master table, key string, item any) submission.Bot {
	fields, isTable := item.(map[string]any)
	if !isTable {
		fields = map[string]any{"file": item}
	}
	bot := master.inline(key, fields)
	bot.allow("file", "name", "sprite")
	path := bot.path("file", "")
	if path == "" {
		bot.check("file", errors.New(`a file is missing: write "ram.wasm", or {file = "ram.wasm", sprite = "ram.png"}`))
	}
	return submission.Bot{Path: path, Name: text.Name(bot.text("name", "")), Sprite: bot.path("sprite", "")}
}

// Size returns the number of masters.
func (c *Config) Size() int { return len(c.entrants) }
