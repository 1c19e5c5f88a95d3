package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func fightCommand() *cli.Command {
	return &cli.Command{
		Name:      "fight",
		Usage:     "play one round",
		ArgsUsage: "BOT BOT...",
		Description: "Plays one round, shows what the bots print, and writes its log.\nA BOT is a .wasm module or a source file." + examples(
			"gladcode fight glads/ram.wasm glads/ember.wasm",
			"gladcode fight glads/ram.wasm glads/shade.wasm --seed 7 --trace ram"),
		Flags: []cli.Flag{
			seedFlag(), gameFlag(), ruleFlag(), logDirFlag(), ccFlag(), workersFlag(),
			&cli.StringSliceFlag{Name: "trace", Usage: "list each API call of the bot with this `NAME`, file or id"},
			jsonFlag(), quietFlag(),
		},
		Action: fight,
	}
}

type fightResult struct {
	Seed      uint64          `json:"seed"`
	Ticks     int             `json:"ticks"`
	Log       string          `json:"log"`
	Standings []fightStanding `json:"standings"`
}

type fightStanding struct {
	Place     int      `json:"place"`
	ID        int      `json:"id"`
	Name      string   `json:"name"`
	HP        float64  `json:"hp"`
	DeathTick int      `json:"death_tick"`
	Fault     string   `json:"fault"`
	Stack     []string `json:"stack,omitempty"`
	Summary   string   `json:"summary"`
}

func fight(c *cli.Context) error {
	ring, seed, err := openSeededGame(c)
	if err != nil {
		return err
	}
	defer ring.Close()
	if err := ring.CheckSeats(c.NArg()); err != nil {
		return badInput(err)
	}
	bots, err := ring.LoadAll(c.Context, c.Args().Slice())
	if err != nil {
		return badInput(err)
	}

	outcome, err := fightAloud(c, ring, arena.Fight{Seed: seed, Bots: bots, Log: new(replay.Writer)})
	if errors.As(err, new(arena.SetupError)) {
		return badInput(err)
	} else if err != nil {
		return err
	}
	folder := replay.Folder{Dir: c.String("log-dir")}
	log, err := folder.AddRound(outcome.Files)
	if err != nil {
		return err
	}

	result := fightResult{Seed: seed, Ticks: outcome.Ticks, Log: log, Standings: fightStandings(outcome)}
	if c.Bool("json") {
		return printJSON(c, result)
	}
	printFight(c, ring.Game, result)
	return nil
}

func fightStandings(outcome arena.Outcome) []fightStanding {
	standings := make([]fightStanding, len(outcome.Seats))
	for id, seat := range outcome.Seats {
		profile := seat.Player.Profile()
		standings[id] = fightStanding{
			Place: seat.Place, ID: id, Name: profile.Name, HP: seat.ShownHP(),
			DeathTick: seat.DeathTick, Summary: profile.Summary,
		}
		if seat.Fault != nil {
			standings[id].Fault, standings[id].Stack = seat.Fault.Cause, seat.Fault.Stack
		}
	}
	slices.SortStableFunc(standings, func(a, b fightStanding) int { return a.Place - b.Place })
	return standings
}

func printFight(c *cli.Context, game *engine.Game, result fightResult) {
	say(c, "Seed %d, %s", result.Seed, seconds(result.Ticks))
	rows := [][]string{{"place", "id", "name", "end", ""}}
	for _, s := range result.Standings {
		rows = append(rows, []string{strconv.Itoa(s.Place), strconv.Itoa(s.ID), s.Name, fate(game, s.DeathTick, s.HP, s.Fault), s.Summary})
	}
	printTable(c.App.Writer, "rrlll", rows)
	if result.Standings[1].Place == 1 {
		say(c, "A draw: first place is shared.")
	}
	for _, s := range result.Standings {
		if s.Fault != "" {
			printForfeit(c, s.Name, s.DeathTick, s.Fault, s.Stack)
		}
	}
	say(c, "Watch it: gladcode view %s", shellWord(result.Log))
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
