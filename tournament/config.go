// Package tournament plays whole tournaments: it reads the config, checks every
// master's programs, plays the format, and keeps and verifies the record.
package tournament

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

// DefaultConfig is the config of a command that is given none.
const DefaultConfig = "tournament.toml"

const maxAllowance = 1_000_000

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
	// Allowance is that of marks, in seconds of fuel. 0 means the default.
	Allowance int
	// Folder has every master's submission, those of the [[master]] tables first.
	submission.Folder

	// picks has the Pick of each submission.
	picks []Pick
	// defaultPick is that of the masters in MastersDir, who come after the listed ones.
	defaultPick Pick
	listed      int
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

// CheckEditions refuses a field of two editions, unless invalid programs forfeit: those of the rarer edition then do.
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
	if top.Has("goals") {
		return nil, isADrill.With(path)
	}
	top.Allow("name", "game", "seed", "format", "log_dir", "masters_dir", "pick", "team_size", "on_invalid", "allowance", "rules", "limits", "master")

	config, defaultPick := newConfig(path), tomlfile.Choose(top, "pick", picks)
	config.TermsPath = path
	entries := config.readMasters(top, defaultPick)
	config.defaultPick, config.listed = defaultPick, len(config.Submissions)
	config.MastersDir = top.Path("masters_dir", "")
	if config.MastersDir != "" {
		top.Check("masters_dir", config.addFolder(config.MastersDir, defaultPick))
	}
	config.setGame(readGame(top, game))
	for _, entry := range entries {
		entry.Check("", arena.Loadout(entry.Joined(arena.LoadoutKeys...)).Give(config.Terms.Rules.NewPlayer("")))
	}

	config.Name, config.LogDir = cmp.Or(text.Name(top.Text("name", "")), "Tournament"), top.Path("log_dir", config.LogDir)
	top.Read(config.Settings()...)
	config.Seed = readSeed(top)
	top.Read(engine.Whole("allowance", &config.Allowance, 1, maxAllowance, ""))
	top.Table("rules").Apply(config.Terms.Rules.Settings())
	top.Table("limits").Apply(config.Terms.Limits.Settings())
	return config, top.Err()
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
	// A tie goes to the game's own size, and then to the smaller, so that a draft left in a folder does not give its team another gladiator.
	for size := 1; size < game.BotsPerMaster; size++ {
		if teamsOfSize[size] > teamsOfSize[config.TeamSize] {
			config.TeamSize = size
		}
	}
	return config, err
}

// IsFolder reports whether the config is FolderConfig's.
func (c *Config) IsFolder() bool { return c.isFolder }

// UseMastersDir takes the masters in another folder in place of those in MastersDir.
func (c *Config) UseMastersDir(dir string) error {
	c.MastersDir, c.Submissions, c.picks = dir, c.Submissions[:c.listed], c.picks[:c.listed]
	return c.addFolder(dir, c.defaultPick)
}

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
func readGame(top tomlfile.Table, asked string) *engine.Game {
	if asked == "" && !top.Has("game") {
		return nil
	}
	if asked == "" {
		asked = top.Text("game", games.Default)
	} else if named := top.Text("game", asked); !strings.EqualFold(named, asked) {
		top.Check("game", anotherGame.With(strconv.Quote(named), strconv.Quote(asked)))
	}
	game, err := games.Find(asked)
	if top.Check("game", err); err != nil {
		return games.All[0]
	}
	return game
}

func readSeed(top tomlfile.Table) *uint64 {
	if !top.Has("seed") {
		return nil
	}
	seed, err := engine.ParseSeed(top.Text("seed", ""))
	top.Check("seed", err)
	return &seed
}

// readMasters returns the programs' entries, whose loadouts cannot be checked until the game is known.
func (c *Config) readMasters(top tomlfile.Table, defaultPick Pick) (entries []tomlfile.Table) {
	taken, disk := map[string]bool{}, arena.SteadyDisk()
	for _, master := range top.Tables("master") {
		master.Allow("name", "gladiators", "bots", "pick")
		team := submission.Submission{Name: text.Name(master.Text("name", ""))}
		switch {
		case team.Name == "":
			master.Check("name", namelessMaster.With())
		case taken[team.Name]:
			master.Check("name", doubledMaster.With(strconv.Quote(team.Name)))
		}
		taken[team.Name] = true

		key := "gladiators"
		if master.Has("bots") {
			key = "bots"
			if master.Has("gladiators") {
				master.Check(key, botsAndGladiators.With())
			}
		}
		team.Path = master.Where(key)
		for _, item := range master.List(key) {
			entry := programEntry(master, key, item)
			team.Add(readProgram(disk, entry))
			entries = append(entries, entry)
		}
		team.ShareHeaders(disk, filepath.Dir(c.Path))
		pick := defaultPick
		if master.Has("pick") {
			pick = tomlfile.Choose(master, "pick", picks)
		}
		c.add(team, pick)
	}
	submission.KeepApart(c.Submissions)
	return entries
}

// programEntry takes a path, or a table with a file.
func programEntry(master tomlfile.Table, key string, item any) tomlfile.Table {
	fields, isTable := item.(map[string]any)
	if !isTable {
		fields = map[string]any{"file": item}
	}
	return master.Inline(key, fields)
}

func readProgram(disk arena.Disk, program tomlfile.Table) (source arena.Source, name, sprite string, loadout arena.Loadout) {
	program.Allow(append([]string{"file", "name", "sprite"}, arena.LoadoutKeys...)...)
	path := program.Path("file", "")
	if path == "" {
		program.Check("file", lacksFile.With())
	}
	return disk.Listed(path), text.Name(program.Text("name", "")), program.Path("sprite", ""), program.Joined(arena.LoadoutKeys...)
}
