package main

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// The flags that mean the same in every command that has them.

func seedFlag() cli.Flag {
	return &cli.StringFlag{Name: "seed", Usage: "decide everything left to chance by the number `N`", DefaultText: "drawn and printed"}
}

func logDirFlag() cli.Flag {
	return &cli.StringFlag{Name: "log-dir", Value: "log", Usage: "the folder `DIR` for logs and records"}
}

func ruleFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "rule", Usage: "change a rule, as `KEY=VALUE`; may be repeated"}
}

func gameFlag() cli.Flag {
	return &cli.StringFlag{Name: "game", Value: games.Default, Usage: "the `GAME`: " + message.OneOf(games.Names()).String()}
}

// gameOrEditionFlag is gameFlag for a command that reads programs.
func gameOrEditionFlag() cli.Flag {
	flag := gameFlag().(*cli.StringFlag)
	flag.DefaultText = "the gladiators' own edition"
	return flag
}

func workersFlag() cli.Flag {
	return &cli.IntFlag{Name: "workers", Usage: "do `N` jobs at once; results stay the same", DefaultText: "one a core"}
}

func ccFlag() cli.Flag {
	return &cli.StringFlag{Name: "cc", Usage: "build C with `COMPILER`, a clang or a zig", DefaultText: "the first one found"}
}

func jsonFlag() cli.Flag { return switchFlag("json", "print the result as one JSON object") }

func csvFlag() cli.Flag { return switchFlag("csv", "print the table as CSV, for a spreadsheet") }

func quietFlag() cli.Flag { return switchFlag("quiet", "print only the result") }

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func checkOneFormat(c *cli.Context) error {
	if c.Bool("json") && c.Bool("csv") {
		return badInputf("--json and --csv both take the output: choose one")
	}
	return nil
}

// chosenSeed returns --seed, or else the fallback if there is one, or else draws a seed.
func chosenSeed(c *cli.Context, fallback *uint64) (uint64, error) {
	if !c.IsSet("seed") {
		return tournament.SeedOrNew(fallback), nil
	}
	seed, err := engine.ParseSeed(c.String("seed"))
	return seed, badInput(err)
}

// chosenGame returns the game that --game names.
func chosenGame(c *cli.Context) (*engine.Game, error) {
	game, err := games.Find(c.String("game"))
	return game, badInput(err)
}

// openArena applies --rule to the terms, and opens an arena with the chosen tools.
func openArena(c *cli.Context, terms arena.Terms) (*arena.Arena, error) {
	for _, rule := range c.StringSlice("rule") {
		key, value, ok := strings.Cut(rule, "=")
		if !ok {
			return nil, badInputf("--rule %s has no value: write it as --rule %[1]s=VALUE", rule)
		}
		if err := terms.Rules.Settings().Set(strings.TrimSpace(key), value); err != nil {
			return nil, badInputf("--rule: %w; see docs/settings.md", err)
		}
	}
	tools, err := chosenTools(c)
	if err != nil {
		return nil, err
	}
	opened, err := arena.New(terms, tools)
	return opened, badInput(err)
}

// chosenTools reads --cc and --workers, in commands that have them.
func chosenTools(c *cli.Context) (arena.Tools, error) {
	const mostWorkers = 1024
	tools := arena.Tools{
		CC:          c.String("cc"),
		Interpreter: os.Getenv("GLADCODE_ENGINE") == "interpreter",
		Workers:     runtime.GOMAXPROCS(0),
		CacheDir:    os.Getenv("GLADCODE_CACHE"),
	}
	if root, err := os.UserCacheDir(); tools.CacheDir == "" && err == nil {
		tools.CacheDir = filepath.Join(root, "gladcode")
	}
	if c.IsSet("workers") {
		tools.Workers = c.Int("workers")
	}
	return tools, checkRange(c, "workers", 1, mostWorkers)
}

// listenAt listens at the address that a flag gives. Only a public one may be other than loopback.
func listenAt(flag, address string, public bool) (*net.TCPListener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, badInputf("--%s cannot be %q: use a host and a port, such as 127.0.0.1:8080", flag, address)
	}
	if !public && !web.IsLoopback(address) {
		return nil, badInputf("--%s cannot be %q: use a loopback address, such as 127.0.0.1:8080, and gladcode export to share", flag, address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, badInputf("%w: choose another address with --%s, or port 0 for any free one", err, flag)
	}
	return listener.(*net.TCPListener), nil
}

func heatSizeFlag() cli.Flag {
	return &cli.IntFlag{Name: "size", Value: 2, Usage: "put `N` bots in each match: yours, and rivals or else samples"}
}

// chosenSize returns --size, if a round can hold so many.
func chosenSize(c *cli.Context, a *arena.Arena) (int, error) {
	if err := checkRange(c, "size", 2, a.Game.MaxSeats); err != nil {
		return 0, err
	}
	return c.Int("size"), badInput(a.CheckSeats(c.Int("size")))
}

// checkRange checks a whole number that the user has given. Defaults are taken to be right.
func checkRange(c *cli.Context, flag string, least, most int) error {
	if n := c.Int(flag); c.IsSet(flag) && (n < least || n > most) {
		return badInputf("--%s cannot be %d: use a whole number from %d to %d", flag, n, least, most)
	}
	return nil
}

// checkMatches is checkRange for --matches.
func checkMatches(c *cli.Context, fewest, most int) error {
	return checkRange(c, "matches", fewest, most)
}
