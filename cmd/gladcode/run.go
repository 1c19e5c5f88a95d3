package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// folderHelp explains the argument of run and check.
const folderHelp = "A FOLDER stands for its " + tournament.DefaultConfig + " or, having none, for the masters in it:\neach a folder or a zip of bots."

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play a tournament",
		ArgsUsage: "[CONFIG | FOLDER]",
		Description: "Checks every bot, plays the tournament in CONFIG (" + tournament.DefaultConfig + " by default),\nand writes a log for each round and a record of the whole. Flags win over the config.\n" + folderHelp + examples(
			"gladcode run",
			"gladcode run teams",
			"gladcode run cup.toml --seed 7 --rule melee_bonus=0.2",
			"gladcode run --resume log/270131120000.tournament.json"),
		Flags: []cli.Flag{
			seedFlag(), gameFlag(), ruleFlag(), logDirFlag(), ccFlag(), workersFlag(),
			&cli.StringFlag{Name: "resume", Usage: "go on with the interrupted tournament in `RECORD`, or a folder's newest"},
			jsonFlag(), quietFlag(),
		},
		Action: run,
	}
}

type runResult struct {
	Seed      uint64            `json:"seed"`
	Record    string            `json:"record"`
	Rounds    []replay.Round    `json:"rounds"`
	Standings []replay.Standing `json:"standings"`
	Problems  []string          `json:"problems,omitempty"`
}

func run(c *cli.Context) error {
	open := startTournament
	if c.IsSet("resume") {
		open = resumeTournament
	}
	kept, err := open(c)
	if err != nil {
		return err
	}
	defer kept.Field.Arena.Close()

	record, aloud := kept.Record, !c.Bool("json") && !c.Bool("quiet")
	if !c.Bool("json") {
		say(c, "%s: %s, seed %d", record.Config.Name, wording.Count(len(record.Masters), "master"), record.Seed)
	}
	bar, losses := newProgress(c, "Playing", kept.Field.Losses()), 0
	err = kept.Run(c.Context, tournament.Audience{
		Ask: askAtTerminal(c, kept.Field, bar),
		OnRound: func(index int) {
			if aloud {
				bar.clear()
				printRound(c, kept, index)
			}
			losses += len(record.Rounds[index].Seats) - 1
			bar.set(losses)
		},
	})
	bar.clear()
	switch {
	case errors.Is(err, tournament.ErrDiffers):
		return fmt.Errorf("%s: %w", kept.Path, err)
	case errors.Is(err, context.Canceled):
		err = errInterrupted
	}
	if err != nil {
		return fmt.Errorf("%w\nFinished rounds are kept. Go on with: gladcode run --resume %s", err, shellWord(kept.Path))
	}
	return printEnding(c, kept)
}

func startTournament(c *cli.Context) (*tournament.Kept, error) {
	if c.NArg() > 1 || arena.IsBot(c.Args().First()) {
		return nil, badInputf("run takes one config, such as %s, or one folder of masters: to play bots by name, use gladcode fight", tournament.DefaultConfig)
	}
	config, field, err := assemble(c, cmp.Or(c.Args().First(), tournament.DefaultConfig))
	if err != nil {
		return nil, err
	}
	if err := checkTerminal(field); err != nil {
		return nil, err
	}
	if len(field.Problems) > 0 {
		note(c, "Playing on in spite of %s:", wording.Count(len(field.Problems), "problem"))
		for _, problem := range field.Problems {
			note(c, "  %s", problem)
		}
	}
	if c.IsSet("log-dir") {
		config.LogDir = c.String("log-dir")
	}
	return tournament.Keep(field, config.LogDir)
}

// loadConfig reads a config for the game that --game names, if it is given.
func loadConfig(c *cli.Context, path string) (*tournament.Config, error) {
	game := ""
	if c.IsSet("game") {
		game = c.String("game")
	}
	config, err := tournament.LoadConfig(path, game)
	return config, badInput(err)
}

// configAt reads a config, or stands in for one that a folder of masters lacks.
func configAt(c *cli.Context, path string) (*tournament.Config, error) {
	if !isFolder(path) {
		return loadConfig(c, path)
	}
	if inside := filepath.Join(path, tournament.DefaultConfig); exists(inside) {
		return loadConfig(c, inside)
	}
	if filepath.Clean(path) == "." {
		return nil, badInputf("there is no %s here, and the logs would land among the masters: name this folder from the one above", tournament.DefaultConfig)
	}
	game, err := chosenGame(c)
	if err != nil {
		return nil, err
	}
	config, err := tournament.FolderConfig(path, game)
	config.ForfeitInvalid = false
	return config, badInput(err)
}

// assemble reads a config, applies the flags to it, and checks every master's bots.
// Close the field's arena when done.
func assemble(c *cli.Context, path string) (*tournament.Config, *tournament.Field, error) {
	config, err := configAt(c, path)
	if err != nil {
		return nil, nil, err
	}
	seed, err := chosenSeed(c, config.Seed)
	if err != nil {
		return nil, nil, err
	}
	ring, err := openArena(c, config.Terms)
	if err != nil {
		return nil, nil, err
	}
	step, done := checking(c, config.Size())
	defer done()
	field, err := tournament.Assemble(c.Context, config, ring, seed, step)
	if err != nil {
		ring.Close()
		return nil, nil, cmp.Or(c.Err(), badInput(err))
	}
	return config, field, nil
}

func resumeTournament(c *cli.Context) (*tournament.Kept, error) {
	if c.Args().Present() || slices.ContainsFunc([]string{"seed", "game", "rule", "log-dir"}, c.IsSet) {
		return nil, badInputf("--resume takes everything from the record: leave out the config, --seed, --game, --rule and --log-dir")
	}
	path, record, err := recordToResume(c.String("resume"))
	if err != nil {
		return nil, badInput(err)
	}
	ring, err := openRecordedTerms(c, path, record)
	if err != nil {
		return nil, err
	}
	if record.Config.Format == live.Format {
		return nil, badInputf("%s is a match played over the network, which cannot go on: check it with gladcode verify, or play another with gladcode serve", path)
	}
	kept, err := tournament.Reopen(path, record, ring)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(record.Standings) == 0 {
		return kept, checkTerminal(kept.Field)
	}
	return kept, nil
}

// recordToResume is recordAt, but takes any file for a record.
func recordToResume(path string) (string, *replay.Record, error) {
	if isFolder(path) {
		return recordAt(path)
	}
	record, err := replay.ReadRecord(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = arena.Missing(path)
	}
	return path, record, err
}

func checkTerminal(field *tournament.Field) error {
	if field.Asks() && !isTerminal(os.Stdin) {
		return badInputf(`pick = "ask" needs a terminal to ask at: run it from one, or pick "order", "healthiest" or "random"`)
	}
	return nil
}

func printRound(c *cli.Context, kept *tournament.Kept, index int) {
	record := kept.Record
	round, where := record.Rounds[index], ""
	if len(record.Heats) > 0 {
		where = " (" + heatName(record.Heats, round.Heat) + ")"
	}
	say(c, "\nRound %d%s, %s: %s", index+1, where, seconds(round.Ticks), filepath.Join(filepath.Dir(kept.Path), round.Log))
	var rows [][]string
	for _, seat := range slices.SortedStableFunc(slices.Values(round.Seats), func(a, b replay.Seat) int { return a.Place - b.Place }) {
		master := record.Masters[seat.Master]
		rows = append(rows, []string{
			strconv.Itoa(seat.Place), master.Name, master.Bots[seat.Bot].Name,
			fate(kept.Field.Arena.Game, seat.DeathTick, seat.HP, seat.Fault), cmp.Or(seat.Fault, seat.Summary),
		})
	}
	printTable(c.App.Writer, "rllll", rows)
}

// heatName calls the only heat of a stage the final.
func heatName(heats []replay.Heat, index int) string {
	stage := heats[index].Stage
	inStage := func(other int) bool { return other >= 0 && other < len(heats) && heats[other].Stage == stage }
	if !inStage(index-1) && !inStage(index+1) {
		return "final"
	}
	return fmt.Sprintf("stage %d, heat %d", stage, index+1)
}

func printEnding(c *cli.Context, kept *tournament.Kept) error {
	record := kept.Record
	if c.Bool("json") {
		result := runResult{record.Seed, kept.Path, slices.Clone(record.Rounds), record.Standings, kept.Field.Problems}
		for i, round := range result.Rounds {
			result.Rounds[i].Log = filepath.Join(filepath.Dir(kept.Path), round.Log)
		}
		return printJSON(c, result)
	}
	say(c, "\nStandings")
	rows := [][]string{{"place", "master", "wins", "damage", ""}}
	for _, s := range record.Standings {
		rows = append(rows, []string{strconv.Itoa(s.Place), s.Master, strconv.Itoa(s.Wins), fmt.Sprintf("%.0f", s.Damage), s.Note})
	}
	printTable(c.App.Writer, "rlrrl", rows)
	say(c, "\nChampion: %s\nWatch it: gladcode view %s", record.Standings[0].Master, shellWord(kept.Path))
	if !c.Bool("quiet") {
		say(c, "Show it, unspoilt: gladcode view %s --show\nMail it: gladcode export %[1]s -o cup.html", shellWord(kept.Path))
	}
	return nil
}
