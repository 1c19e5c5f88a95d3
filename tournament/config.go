// Package tournament plays whole tournaments: it reads the config, checks every
// master's programs, plays the format, and keeps and verifies the record.
package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/text"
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
	// TermsPath is the config file that set the terms. It is empty if they are the game's defaults.
	TermsPath string
	// MastersDir is empty if the file names none.
	MastersDir string
	// TeamSize is how many programs each master brings.
	TeamSize  int
	OnInvalid OnInvalid
	// Folder has every master's submission, those of the [[master]] tables first.
	submission.Folder

	// picks has each submission's.
	picks []Pick
	// isFolder says that Path is a folder of masters, with no file to hold settings.
	isFolder bool
	// mixed lists who is which, if no game was named and the programs are for two editions.
	mixed error
}

// OnInvalid is what an invalid program does to a tournament.
type OnInvalid string

// The choices.
const (
	// Stop keeps the tournament from starting.
	Stop OnInvalid = "stop"
	// Forfeit plays on without it.
	Forfeit OnInvalid = "forfeit"
)

func newConfig(path string) *Config { return &Config{Path: path, LogDir: "log", OnInvalid: Stop} }

// setGame takes a game's defaults. Nil means the edition of the submissions.
func (c *Config) setGame(game *engine.Game) {
	if game == nil {
		game, c.mixed = arena.ChooseEdition(c.Sources())
	}
	c.Format, c.Terms, c.TeamSize = game.Formats[0], arena.DefaultTerms(game), game.BotsPerMaster
}

// MixedEditions lists who is which, if no game was named and the programs are for two editions.
func (c *Config) MixedEditions() error { return c.mixed }

// CheckEditions refuses a field of two editions, unless the fewer are to forfeit.
func (c *Config) CheckEditions() error {
	if c.OnInvalid == Forfeit {
		return nil
	}
	return c.mixed
}

// Settings lists the keys that a flag can set too.
func (c *Config) Settings() engine.Settings {
	game := c.Terms.Game
	return engine.Settings{
		engine.Choice("format", &c.Format, game.Formats, ""),
		engine.Whole("team_size", &c.TeamSize, 1, game.BotsPerMaster, ""),
		engine.Choice("on_invalid", &c.OnInvalid, []OnInvalid{Stop, Forfeit}, ""),
	}
}

// LoadConfig reads a config file. Game names the game, if the file does not;
// with "" the programs show their edition. An error lists every problem, each with its line.
func LoadConfig(path, game string) (*Config, error) {
	top, err := readTOML(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, noSuchConfig.With(path)
	} else if err != nil {
		return nil, err
	}
	top.allow("name", "game", "seed", "format", "log_dir", "masters_dir", "pick", "team_size", "on_invalid", "rules", "limits", "master")

	config, defaultPick := newConfig(path), choose(top, "pick", picks)
	config.TermsPath = path
	entries := config.readMasters(top, defaultPick)
	config.MastersDir = top.path("masters_dir", "")
	if config.MastersDir != "" {
		top.check("masters_dir", config.addFolder(config.MastersDir, defaultPick))
	}
	config.setGame(readGame(top, game))
	for _, entry := range entries {
		entry.check("", readLoadout(entry).Give(config.Terms.Rules.NewPlayer("")))
	}

	config.Name, config.LogDir = cmp.Or(text.Name(top.text("name", "")), "Tournament"), top.path("log_dir", config.LogDir)
	for _, setting := range config.Settings() {
		top.check(setting.Key, setting.Set(top.text(setting.Key, setting.Value())))
	}
	config.Seed = readSeed(top)
	top.table("rules").apply(config.Terms.Rules.Settings())
	top.table("limits").apply(config.Terms.Limits.Settings())
	return config, top.file.err()
}

// FolderConfig stands in for the config that a folder or a zip of masters lacks.
// Its team size is that of most of them, and so is its edition if game is nil.
func FolderConfig(path string, game *engine.Game) (*Config, error) {
	config := newConfig(path)
	config.Name, config.isFolder = text.Name(strings.TrimSuffix(filepath.Base(path), ".zip")), true
	err := config.addFolder(path, picks[0])
	config.setGame(game)
	game = config.Terms.Game
	teamsOfSize := make([]int, game.BotsPerMaster+1)
	for _, s := range config.Submissions {
		teamsOfSize[min(len(s.Programs), game.BotsPerMaster)]++
	}
	// A tie goes to the game's own size, and then to the smaller: a draft must not become a life.
	for size := 1; size < game.BotsPerMaster; size++ {
		if teamsOfSize[size] > teamsOfSize[config.TeamSize] {
			config.TeamSize = size
		}
	}
	return config, err
}

// IsFolder reports whether the config is FolderConfig's.
func (c *Config) IsFolder() bool { return c.isFolder }

func (c *Config) addFolder(path string, pick Pick) error {
	folder, err := submission.List(path)
	for _, s := range folder.Submissions {
		c.add(s, pick)
	}
	c.Notes, c.Sites = folder.Notes, folder.Sites
	return err
}

func (c *Config) add(s submission.Submission, pick Pick) {
	c.Submissions, c.picks = append(c.Submissions, s), append(c.picks, pick)
}

// readGame returns nil if no game is named.
func readGame(top table, asked string) *engine.Game {
	if asked == "" && !top.has("game") {
		return nil
	}
	if asked == "" {
		asked = top.text("game", games.Default)
	} else if named := top.text("game", asked); !strings.EqualFold(named, asked) {
		top.check("game", anotherGame.With(strconv.Quote(named), strconv.Quote(asked)))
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

// readMasters returns the programs' entries, whose loadouts cannot be checked until the game is known.
func (c *Config) readMasters(top table, defaultPick Pick) (entries []table) {
	taken, disk := map[string]bool{}, arena.SteadyDisk()
	for _, master := range top.tables("master") {
		master.allow("name", "gladiators", "bots", "pick")
		team := submission.Submission{Name: text.Name(master.text("name", ""))}
		switch {
		case team.Name == "":
			master.check("name", namelessMaster.With())
		case taken[team.Name]:
			master.check("name", doubledMaster.With(strconv.Quote(team.Name)))
		}
		taken[team.Name] = true

		key := "gladiators"
		if master.has("bots") {
			key = "bots"
			if master.has("gladiators") {
				master.check(key, botsAndGladiators.With())
			}
		}
		team.Path = master.where(key)
		for _, item := range master.list(key) {
			entry := programEntry(master, key, item)
			team.Add(readProgram(disk, entry))
			entries = append(entries, entry)
		}
		team.ShareHeaders(disk, filepath.Dir(c.Path))
		pick := defaultPick
		if master.has("pick") {
			pick = choose(master, "pick", picks)
		}
		c.add(team, pick)
	}
	submission.KeepApart(c.Submissions)
	return entries
}

// programEntry takes a path, or a table with a file.
func programEntry(master table, key string, item any) table {
	fields, isTable := item.(map[string]any)
	if !isTable {
		fields = map[string]any{"file": item}
	}
	return master.inline(key, fields)
}

func readProgram(disk arena.Disk, program table) (source arena.Source, name, sprite string, loadout arena.Loadout) {
	program.allow(append([]string{"file", "name", "sprite"}, arena.LoadoutKeys...)...)
	path := program.path("file", "")
	if path == "" {
		program.check("file", lacksFile.With())
	}
	return disk.Listed(path), text.Name(program.text("name", "")), program.path("sprite", ""), readLoadout(program)
}

// readLoadout takes each key's value as one text, or as a list.
func readLoadout(program table) (loadout arena.Loadout) {
	for _, key := range arena.LoadoutKeys {
		var words []string
		for _, item := range program.list(key) {
			words = append(words, fmt.Sprint(item))
		}
		if words != nil {
			loadout = loadout.With(key, strings.Join(words, ","))
		}
	}
	return loadout
}
