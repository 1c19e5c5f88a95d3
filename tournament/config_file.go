package tournament

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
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

var configKind = &tomlfile.Kind{
	MaxMiB:       16,
	TopKeys:      []string{"game", "seed", "format", "log_dir", "masters_dir", "team_size", "on_invalid", "allowance"},
	BelongsAtTop: belongsAtTop, Doubled: keepOneKey, Unquoted: quoteText,
}

func readTOML(path string) (tomlfile.Table, error) {
	content, err := configKind.ReadText(path)
	if err != nil {
		return tomlfile.Table{}, err
	}
	return configKind.Parse(path, content)
}

var mastersDirLine = text.Pattern(`(?m)^[ \t]*["']?masters_dir\b.*`)

// readMastersDir returns a config's masters_dir, or "". It reads that line alone, so that a
// config with a slip elsewhere is still found, and the slip reported.
func readMastersDir(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return ""
	}
	content, _ := configKind.ReadText(path)                                     // what cannot be read names nothing
	top, _ := configKind.Parse(path, mastersDirLine().FindString(content)+"\n") // nor does a broken line
	return top.Path("masters_dir", "")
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
