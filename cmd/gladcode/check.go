package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "validate bots or a config",
		ArgsUsage: "[BOT... | CONFIG | FOLDER]",
		Description: "Says what is wrong with each bot, or what it needed in a short trial against a sample.\n" +
			"A config (" + tournament.DefaultConfig + " by default) passes if gladcode run would play it. Nothing is written.\n" + folderHelp + examples(
			"gladcode check mine.c glads/ram.wasm",
			"gladcode check cup.toml",
			"gladcode check teams"),
		Flags:  []cli.Flag{seedFlag(), gameFlag(), ruleFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag()},
		Action: check,
	}
}

const trialTicks = 60 * engine.TicksPerSecond

type checkResult struct {
	Seed     uint64       `json:"seed"`
	Bots     []checkedBot `json:"bots"`
	Problems []string     `json:"problems"`
}

// checkedBot is a bot that could start, and its trial.
type checkedBot struct {
	File        string   `json:"file"`
	Master      string   `json:"master,omitempty"`
	Name        string   `json:"name"`
	Summary     string   `json:"summary"`
	ModuleBytes int      `json:"module_bytes"`
	MemoryBytes int      `json:"memory_bytes"`
	Ticks       int      `json:"ticks"`
	SetupFuel   int      `json:"setup_fuel"`
	MeanFuel    int      `json:"mean_fuel"`
	PeakFuel    int      `json:"peak_fuel"`
	Fault       string   `json:"fault"`
	Stack       []string `json:"stack,omitempty"`
	Notes       []string `json:"notes,omitempty"`
}

// label tells a bot from its namesakes.
func (b checkedBot) label() string {
	if b.Master == "" {
		return b.File
	}
	return b.Name + " of " + b.Master
}

func check(c *cli.Context) error {
	paths := withoutSDKs(c.Args().Slice())
	isConfig := func(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") || isFolder(path) }
	switch {
	case !c.Args().Present():
		return checkConfig(c, tournament.DefaultConfig)
	case len(paths) == 0:
		return badInputf("%s is the SDK: name a bot of your own", c.Args().First())
	case !slices.ContainsFunc(paths, isConfig):
		return checkBots(c, paths)
	case len(paths) > 1:
		return badInputf("check takes bots, or one config or folder: check that on its own")
	}
	return checkConfig(c, paths[0])
}

func checkBots(c *cli.Context, paths []string) error {
	ring, seed, err := openSeededGame(c)
	if err != nil {
		return err
	}
	defer ring.Close()
	result, err := tryAll(c, ring, seed, len(paths), func(i int) (*arena.Bot, string, error) {
		bot, err := ring.Load(c.Context, paths[i])
		return bot, "", err
	})
	if err == nil {
		err = printCheck(c, ring, result)
	}
	forfeits := slices.DeleteFunc(result.Bots, func(bot checkedBot) bool { return bot.Fault == "" })
	switch {
	case err != nil:
		return err
	case len(result.Problems) > 0:
		return badInput(errors.New(strings.Join(result.Problems, "\n")))
	case len(forfeits) > 0:
		return fmt.Errorf("%s forfeited in the trial: gladcode fight --trace NAME lists the calls that led to it", wording.Count(len(forfeits), ring.Game.Noun))
	}
	return nil
}

func checkConfig(c *cli.Context, path string) error {
	config, field, err := assemble(c, path)
	if err != nil {
		return err
	}
	defer field.Arena.Close()
	var bots []*arena.Bot
	var masters []string
	for _, master := range field.Masters {
		for _, entry := range master.Bots {
			if entry.Bot != nil {
				bots, masters = append(bots, entry.Bot), append(masters, master.Name)
			}
		}
	}
	result, err := tryAll(c, field.Arena, field.Seed, len(bots), func(i int) (*arena.Bot, string, error) { return bots[i], masters[i], nil })
	if err != nil {
		return err
	}
	if drawn := config.Seed == nil && !c.IsSet("seed"); drawn && !config.ForfeitInvalid && len(result.Problems) > 0 {
		return badInputf("%s may not run with the seed that it draws:\n%s", path, strings.Join(result.Problems, "\n"))
	}
	result.Problems = append(result.Problems, field.Problems...)
	if err := printCheck(c, field.Arena, result); err != nil || c.Bool("json") {
		return err
	}
	verdict := fmt.Sprintf("%s is ready to run, with %s", path, wording.Count(len(field.Masters), "master"))
	if len(result.Problems) == 0 {
		say(c, "%s.", verdict)
	} else {
		say(c, "%s, in spite of %s:\n  %s", verdict, wording.Count(len(result.Problems), "problem"), strings.Join(result.Problems, "\n  "))
	}
	return nil
}

// tryAll gives each of count bots a trial against the game's first sample.
func tryAll(c *cli.Context, ring *arena.Arena, seed uint64, count int, load func(int) (bot *arena.Bot, master string, err error)) (checkResult, error) {
	result := checkResult{Seed: seed, Bots: []checkedBot{}, Problems: []string{}}
	bots, problems := make([]checkedBot, count), make([]error, count)
	partner := sparringPartner(c, ring)
	ring.Each(count, func(i int) {
		var bot *arena.Bot
		var master string
		if bot, master, problems[i] = load(i); problems[i] == nil {
			bots[i], problems[i] = try(c, ring, bot, cmp.Or(partner, bot), seed)
			bots[i].Master = master
		}
	})
	for i, problem := range problems {
		if problem != nil {
			result.Problems = append(result.Problems, problem.Error())
		} else {
			result.Bots = append(result.Bots, bots[i])
		}
	}
	return result, c.Err()
}

func try(c *cli.Context, ring *arena.Arena, bot, partner *arena.Bot, seed uint64) (checkedBot, error) {
	trial, err := ring.Try(c.Context, bot, partner, seed, trialTicks)
	if err == nil {
		err = ring.CheckSteady(c.Context, bot)
	}
	if err != nil {
		return checkedBot{}, err
	}
	checked := checkedBot{
		File: bot.File, Name: trial.Profile.Name, Summary: trial.Profile.Summary,
		ModuleBytes: len(bot.Wasm), MemoryBytes: trial.MemoryBytes, Ticks: trial.Ticks,
		SetupFuel: trial.SetupFuel, MeanFuel: trial.Fuel / trial.Ticks, PeakFuel: trial.PeakFuel, Notes: trial.Notes,
	}
	if trial.Fault != nil {
		checked.Fault, checked.Stack = trial.Fault.Cause, trial.Fault.Stack
	}
	return checked, nil
}

// sparringPartner returns the game's first sample, or nil under rules or limits
// that the sample does not meet. Each bot then spars with itself.
func sparringPartner(c *cli.Context, ring *arena.Arena) *arena.Bot {
	name := glads.Modules(ring.Game)[0]
	wasm, _ := glads.Files.ReadFile(name) // it was just listed
	sample, err := ring.Compile(name, wasm)
	if err == nil {
		_, err = ring.Audition(c.Context, sample)
	}
	if err != nil {
		return nil
	}
	return sample
}

func printCheck(c *cli.Context, ring *arena.Arena, result checkResult) error {
	if c.Bool("json") {
		return printJSON(c, result)
	}
	if len(result.Bots) > 0 && !c.Bool("quiet") {
		say(c, "Trial of up to %s, seed %d. The limits are %d MiB of memory and %d fuel a tick.",
			seconds(trialTicks), result.Seed, ring.Limits.MemoryMiB, ring.Limits.FuelPerTick)
	}
	if len(result.Bots) > 0 {
		rows := [][]string{{"file", "name", "size", "memory", "setup fuel", "fuel a tick", "peak", ""}}
		if result.Bots[0].Master != "" {
			rows[0][0] = "master"
		}
		for _, bot := range result.Bots {
			rows = append(rows, []string{
				cmp.Or(bot.Master, bot.File), bot.Name, size(bot.ModuleBytes), size(bot.MemoryBytes),
				fmt.Sprint(bot.SetupFuel), fmt.Sprint(bot.MeanFuel), fmt.Sprint(bot.PeakFuel), bot.Summary,
			})
		}
		printTable(c.App.Writer, "llrrrrrl", rows)
	}
	for _, bot := range result.Bots {
		for _, note := range bot.Notes {
			say(c, "%s: %s", bot.label(), note)
		}
		if bot.Fault != "" {
			printForfeit(c, bot.Name, bot.Ticks, bot.Fault, bot.Stack)
		}
	}
	return nil
}
