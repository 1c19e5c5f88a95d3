package main

import (
	"bufio"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/fight"
)

func fightCommand() *cli.Command {
	return &cli.Command{
		Name:      "fight",
		Usage:     "play one round",
		ArgsUsage: "BOT BOT... | BOT DRILL...",
		Description: "Plays one round, shows what the bots print, and writes its log.\nA BOT is a .wasm module or a source file.\n" +
			"A DRILL is a .toml file, or a folder of them. Each is played on many seeds, unless --seed\nnames one, and a missed goal gives exit status 1." + examples(
			"gladcode fight glads/ram.wasm glads/ember.wasm",
			"gladcode fight glads/ram.wasm glads/shade.wasm --seed 7 --trace ram",
			"gladcode fight mine.c patrol.toml"),
		Flags: withLoadoutFlags(
			seedFlag(), gameOrEditionFlag(), ruleFlag(), logDirFlag(), ccFlag(), workersFlag(),
			&cli.StringSliceFlag{Name: "trace", Usage: "list each API call of the bot with this `NAME`, file or id"},
			&cli.IntFlag{Name: "matches", Value: drill.DefaultSeeds, Usage: "play each drill on the seeds from 1 to `N`"},
			jsonFlag(), quietFlag(),
		),
		Action: playFight,
	}
}

func playFight(c *cli.Context) error {
	named, err := findOpposition(c, c.Args().Slice())
	if err != nil {
		return err
	}
	if drills, bots := named.Split(); len(drills) > 0 {
		return playDrills(c, bots, drills)
	} else if c.IsSet("matches") {
		return badInputf("--matches is for drills: play many matches between bots with gladcode compare or league")
	}
	seed, err := chosenSeed(c, nil)
	if err != nil {
		return err
	}
	sources := arena.SteadyDisk().Named(c.Args().Slice()...)
	a, err := openFor(c, sources, nil)
	if err != nil {
		return err
	}
	defer a.Close()
	if err := a.CheckSeats(c.NArg()); err != nil {
		return badInput(err)
	}
	programs, err := a.AdmitAll(c.Context, sources, arena.Admission{Entrances: a.Entrances(seed, c.NArg())})
	if err != nil {
		return inputFault(c, err)
	}
	noteBuildWarnings(c, programs)
	noteEach(c, arena.Remarks(programs))

	result, err := fightAndLog(c, a, arena.Fight{Seed: seed, Programs: programs})
	if err != nil {
		return err
	}
	if c.Bool("json") {
		return printJSON(c, result)
	}
	printFight(c, a.Game, result)
	return nil
}

// fightAndLog plays a fight aloud, and stores its log.
func fightAndLog(c *cli.Context, a *arena.Arena, round arena.Fight) (fight.Result, error) {
	round.Log = new(replay.Writer)
	outcome, err := fightAloud(c, a, round)
	if err != nil {
		return fight.Result{}, err
	}
	a.LocateFaults(c.Context, round, outcome)
	result, folder := fight.ResultOf(round, outcome), replay.Folder{Dir: c.String("log-dir")}
	result.Log, err = folder.AddRound(outcome.Files)
	return result, err
}

// fightAloud plays a fight, and shows prints and traced calls in the order of play.
func fightAloud(c *cli.Context, a *arena.Arena, round arena.Fight) (arena.Outcome, error) {
	out := bufio.NewWriter(c.App.Writer)
	if c.Bool("json") {
		out.Reset(c.App.ErrWriter)
	}
	defer out.Flush()
	commentary := fight.Commentary{Prints: !c.Bool("quiet"), Traced: c.StringSlice("trace"), Tell: func(line fight.Line) {
		when, mark := seconds(line.Tick), ":"
		if line.Tick == 0 {
			when = "setup"
		}
		if line.IsCall {
			mark = " >"
		}
		fmt.Fprintf(out, "%7s  [%d] %s%s %s\n", when, line.Seat, line.Name, mark, text.Printable(line.Text))
	}}
	if err := commentary.Follow(&round); err != nil {
		return arena.Outcome{}, badInputf("--trace: %w", err)
	}
	return a.Fight(c.Context, round)
}

func printFight(c *cli.Context, game *engine.Game, result fight.Result) {
	say(c, "Seed %d, %s", result.Seed, seconds(result.Ticks))
	rows := [][]string{{"place", "id", "name", "end", ""}}
	for _, s := range result.Standings {
		rows = append(rows, []string{strconv.Itoa(s.Place), strconv.Itoa(s.ID), s.DistinctName, fate(game, s.DeathTick, s.HP, s.Fault), s.Summary})
	}
	printTable(c.App.Writer, "rrlll", rows)
	say(c, "%s", result.Words)
	printAftermath(c, result)
}

// printAftermath tells of a round's forfeits, and how to watch it.
func printAftermath(c *cli.Context, result fight.Result) {
	for _, s := range result.Standings {
		if s.Fault != "" {
			printForfeit(c, s.DistinctName, s.DeathTick, s.Fault, s.Stack)
		}
	}
	say(c, "Watch it: %s view %s", ownCommand(), shellWord(result.Log))
}

func printForfeit(c *cli.Context, name string, tick int, cause string, stack []string) {
	say(c, "%s forfeited on tick %d: %s", name, tick, cause)
	for i, function := range stack {
		if i == 0 {
			say(c, "    in %s", function)
		} else {
			say(c, "    called from %s", function)
		}
	}
}

// fate words how a round ended for one bot.
func fate(game *engine.Game, deathTick int, hp float64, fault string) string {
	switch {
	case fault != "":
		return "forfeited at " + seconds(deathTick)
	case deathTick != 0:
		return "died at " + seconds(deathTick)
	}
	return fmt.Sprintf("%.0f %s left", math.Ceil(hp), strings.ToLower(game.Log.Columns[game.Log.Index("hp")].Label))
}
