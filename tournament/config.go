// Package tournament plays whole tournaments: it reads the config, checks every
// master's programs, plays the format, and keeps and verifies the record.
package tournament

import (
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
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
