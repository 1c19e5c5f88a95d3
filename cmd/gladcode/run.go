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

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play a tournament",
		ArgsUsage: "[CONFIG | FOLDER]",
		Description: "Checks every bot, plays the tournament in CONFIG (" + tournament.DefaultConfig + " by default),\nand writes a log for each round and a record of the whole. Flags win over the config.\n" + folderHelp + examples(
			"gladcode run",
			"gladcode run teams --format groups --on-invalid forfeit",
			"gladcode run cup.toml --seed 7 --rule melee_bonus=0.2",
			"gladcode run --resume log/270131120000.tournament.json"),
		Flags: append(configFlags(),
			seedFlag(), gameOrEditionFlag(), ruleFlag(), logDirFlag(), ccFlag(), workersFlag(),
			&cli.StringFlag{Name: "resume", Usage: "go on with the interrupted tournament in `RECORD`, or a folder's newest"},
			jsonFlag(), quietFlag(),
		),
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
	recording, err := open(c)
	if err != nil {
		return err
	}
	defer recording.Field.Arena.Close()

	record, aloud := recording.Record, !c.Bool("json") && !c.Bool("quiet")
	if !c.Bool("json") {
		say(c, "%s: %s, seed %d", record.Config.Name, wording.Count(len(record.Masters), "master"), record.Seed)
	}
	bar, defeats := newProgress(c, "Playing", recording.Field.ExpectedDefeats()), 0
	_, err = recording.Run(c.Context, tournament.Audience{
		Ask: askAtTerminal(c, recording.Field, bar),
		OnRound: func(index int) {
			if aloud {
				bar.clear()
				printRound(c, recording, index)
			}
			defeats += len(record.Rounds[index].Seats) - 1
			bar.set(defeats)
		},
	})
	bar.clear()
	switch {
	case errors.Is(err, tournament.ErrDiffers):
		return fmt.Errorf("%s: %w", recording.Path, err)
	case errors.Is(err, context.Canceled):
		err = errInterrupted
	}
	if err != nil {
		return fmt.Errorf("%w\nFinished rounds are kept. Go on with: %s", err, ownResumeCommand(recording.Path))
	}
	return printEnding(c, recording)
}

func startTournament(c *cli.Context) (*tournament.Recording, error) {
	if c.NArg() > 1 || arena.IsProgram(c.Args().First()) {
		return nil, badInputf("run takes one config, such as %s, or one folder of masters: to play bots by name, use gladcode fight", tournament.DefaultConfig)
	}
	config, field, err := assemble(c, cmp.Or(c.Args().First(), tournament.DefaultConfig))
	if err != nil {
		return nil, err
	}
	noteReading(c, config, field)
	if err := cmp.Or(badInput(config.Accept(field)), checkTerminal(field)); err != nil {
		return nil, err
	}
	if problems := field.Problems(); problems != nil {
		note(c, "Playing on in spite of %s:\n%s", wording.Count(len(problems), "problem"), tournament.ListProblems(problems))
	}
	if c.IsSet("log-dir") {
		config.LogDir = c.String("log-dir")
	}
	return tournament.StartRecording(field, config.LogDir)
}

// noteReading tells how the masters' files were understood, wherever that is not plain.
func noteReading(c *cli.Context, config *tournament.Config, field *tournament.Field) {
	noteEach(c, folderAdvice(c, config))
	noteEach(c, tournament.Remarks(field.Masters))
	warnings, buildWarnings := slices.Clone(config.Notes), 0
	for _, master := range field.Masters {
		warnings = append(warnings, master.Diagnostics.Only(diagnostic.Warning)...)
		for _, program := range master.Programs {
			buildWarnings += len(program.Diagnostics.Only(diagnostic.Warning))
		}
	}
	if len(warnings) > 0 {
		note(c, "%s", warnings)
	}
	if buildWarnings > 0 {
		note(c, "The sources have %s: %s check %s lists them.", wording.Count(buildWarnings, "compiler warning"), ownCommand(), shellWord(config.Path))
	}
}

func resumeTournament(c *cli.Context) (*tournament.Recording, error) {
	if c.Args().Present() || slices.ContainsFunc([]string{"seed", "game", "rule", "log-dir", "team-size", "format", "on-invalid"}, c.IsSet) {
		return nil, badInputf("--resume takes everything from the record: leave out the config, and flags such as --seed and --rule")
	}
	path, record, err := recordToResume(c.String("resume"))
	if err != nil {
		return nil, badInput(err)
	}
	a, err := openRecordedTerms(c, path, record)
	if err != nil {
		return nil, err
	}
	if record.Config.Format == live.Format {
		return nil, badInputf("%s is a match played over the network, which cannot go on: check it with gladcode verify, or play another with gladcode serve", path)
	}
	recording, err := tournament.Reopen(c.Context, path, record, a)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(record.Standings) == 0 {
		return recording, checkTerminal(recording.Field)
	}
	return recording, nil
}

// recordToResume is recordAt, but takes any file for a record.
func recordToResume(path string) (string, *replay.Record, error) {
	if userfile.IsFolder(path) {
		return recordAt(path)
	}
	record, err := replay.ReadRecord(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = userfile.Missing(path)
	}
	return path, record, err
}

func checkTerminal(field *tournament.Field) error {
	if field.Asks() && !isTerminal(os.Stdin) {
		return badInputf(`pick = "ask" needs a terminal to ask at: run it from one, or pick "order", "healthiest" or "random"`)
	}
	return nil
}

func printRound(c *cli.Context, recording *tournament.Recording, index int) {
	record := recording.Record
	round, where := record.Rounds[index], ""
	if len(record.Heats) > 0 {
		where = " (" + heatName(record.Config.Format, record.Heats, round.Heat) + ")"
	}
	say(c, "\nRound %d%s, %s: %s", index+1, where, seconds(round.Ticks), filepath.Join(filepath.Dir(recording.Path), round.Log))
	var rows [][]string
	for _, seat := range slices.SortedStableFunc(slices.Values(round.Seats), func(a, b replay.Seat) int { return a.Place - b.Place }) {
		master := record.Masters[seat.Master]
		rows = append(rows, []string{
			strconv.Itoa(seat.Place), master.Name, master.Bots[seat.Bot].Name,
			fate(recording.Field.Arena.Game, seat.DeathTick, seat.HP, seat.Fault), cmp.Or(seat.Fault, seat.Summary),
		})
	}
	printTable(c.App.Writer, "rllll", rows)
	var masters []string
	for _, seat := range round.Seats {
		masters = append(masters, record.Masters[seat.Master].Name)
	}
	say(c, "  %s", round.Verdict.Words(masters))
}

// heatName calls the only heat of a stage the final, except in a knockout, where more may follow.
func heatName(format engine.Format, heats []replay.Heat, index int) string {
	stage := heats[index].Stage
	inStage := func(other int) bool { return other >= 0 && other < len(heats) && heats[other].Stage == stage }
	switch {
	case inStage(index-1) || inStage(index+1):
		return fmt.Sprintf("stage %d, heat %d", stage, index+1)
	case format == engine.Knockout:
		return fmt.Sprint("stage ", stage)
	}
	return "final"
}

func printEnding(c *cli.Context, recording *tournament.Recording) error {
	record := recording.Record
	if c.Bool("json") {
		result := runResult{record.Seed, recording.Path, slices.Clone(record.Rounds), record.Standings, inEnglish(recording.Field.Problems())}
		for i, round := range result.Rounds {
			result.Rounds[i].Log = filepath.Join(filepath.Dir(recording.Path), round.Log)
		}
		return printJSON(c, result)
	}
	say(c, "\nStandings")
	rows := [][]string{{"place", "master", "wins", "damage", ""}}
	for _, s := range record.Standings {
		place := strconv.Itoa(s.Place)
		if !record.Masters[s.Index].Plays() {
			place = "-"
		}
		rows = append(rows, []string{place, s.Master, strconv.Itoa(s.Wins), fmt.Sprintf("%.0f", s.Damage), s.Note})
	}
	printTable(c.App.Writer, "rlrrl", rows)
	say(c, "\nChampion: %s\nWatch it: %s view %s", record.Standings[0].Master, ownCommand(), shellWord(recording.Path))
	if !c.Bool("quiet") {
		say(c, "Show it, unspoilt: %s view %s --show\nMail it: %[1]s export %[2]s -o cup.html", ownCommand(), shellWord(recording.Path))
	}
	return nil
}
