package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/trial"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "validate bots or a config",
		ArgsUsage: "[BOT... | CONFIG | FOLDER]",
		Description: "Says what is wrong with each bot, or what it needed in a short trial against a sample.\n" +
			"A config (" + tournament.DefaultConfig + " by default) passes if run would play it and no bot crashes. Nothing is written.\n" + folderHelp + examples(
			"gladcode check mine.c glads/ram.wasm",
			"gladcode check cup.toml",
			"gladcode check teams"),
		Flags:  append(configFlags(), withLoadoutFlags(seedFlag(), gameOrEditionFlag(), ruleFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag())...),
		Action: checkArguments,
	}
}

func checkArguments(c *cli.Context) error {
	paths := withoutSDKs(c.Args().Slice())
	config, err := configOfArguments(c)
	isField := func(path string) bool {
		_, isOwn := config.At(path)
		return config.StandsFor(path) || !isOwn && submission.IsFolder(path)
	}
	switch {
	case !c.Args().Present():
		return checkConfig(c, tournament.DefaultConfig)
	case err != nil:
		return err
	case len(paths) == 0:
		return badInputf("%s is the SDK: name a bot of your own", c.Args().First())
	case !slices.ContainsFunc(paths, isField):
		return checkFiles(c, config, paths)
	case len(paths) > 1:
		return badInputf("check takes bots, or one config or folder: check that on its own")
	}
	return checkConfig(c, paths[0])
}

// checkFiles takes programs, or single masters of the config, which may be nil.
func checkFiles(c *cli.Context, config *tournament.Config, paths []string) error {
	seed, err := chosenSeed(c, nil)
	if err != nil {
		return err
	}
	var sources []arena.Source
	disk := arena.SteadyDisk()
	for _, path := range paths {
		part, isOwn := config.At(path)
		switch {
		case !isOwn:
			sources = append(sources, disk.Named(path)...)
		case len(part.Sources()) == 0:
			return badInput(tournament.Refusal(part.Submissions[0]))
		default:
			sources = append(sources, part.Submissions[0].Programs...)
		}
	}
	a, err := openUnder(c, config, pointersTo(sources), false)
	if err != nil {
		return err
	}
	defer a.Close()
	programs, err := a.AdmitAll(c.Context, sources, arena.Admission{})
	if programs == nil { // invalid programs are returned too, and are reported below
		return inputFault(c, err)
	}
	unnamed := tournament.Master{Programs: programs}
	result, err := trial.RunField(c.Context, a, seed, []tournament.Master{unnamed})
	if err != nil {
		return inputFault(c, err)
	}
	for _, problem := range slices.Concat(unnamed.Problems(), result.Unsteady) {
		result.Problems = append(result.Problems, problem.Diagnostics.Error())
	}
	invalid := strings.Join(result.Problems, "\n")
	for _, problem := range result.Crashed {
		result.Problems = append(result.Problems, problem.Diagnostics.Error())
	}
	if c.Bool("json") {
		err = printJSON(c, result)
	} else {
		printTrials(c, a, result)
		printWarnings(c, result)
	}
	if invalid != "" {
		return badInput(errors.New(invalid))
	}
	return cmp.Or(err, crashError(a, result))
}

func checkConfig(c *cli.Context, path string) error {
	config, field, err := assemble(c, path)
	if err != nil {
		return err
	}
	defer field.Arena.Close()
	result, err := trial.RunField(c.Context, field.Arena, field.Seed, field.Masters)
	if err != nil {
		return inputFault(c, err)
	}
	result.DescribeField(config, field)
	problems := slices.Concat(field.Problems(), result.Unsteady, result.Crashed)
	result.Problems = append(result.Problems, inEnglish(problems)...)

	failure := badInput(config.Accept(field))
	crashes := crashError(field.Arena, result)
	if failure == nil && config.OnInvalid == tournament.Stop {
		failure = crashes
		if seedIsDrawn := config.Seed == nil && !c.IsSet("seed"); seedIsDrawn && result.Unsteady != nil {
			failure = badInputf("%s may not run with the seed that it draws:\n%s", path, tournament.ListProblems(result.Unsteady))
		}
	}
	if c.Bool("json") {
		return cmp.Or(printJSON(c, result), failure, crashes)
	}
	masters, count := wording.Count(len(field.Masters), "master"), wording.Count(len(problems), "problem")
	switch {
	case failure != nil:
		say(c, "%s is not ready: it has %s, and %s.", path, masters, count)
	case problems != nil:
		say(c, "%s is ready to run, with %s, in spite of %s:\n%s", path, masters, count, tournament.ListProblems(problems))
	default:
		say(c, "%s is ready to run, with %s.", path, masters)
	}
	sayEach(c, folderAdvice(c, config))
	printMasters(c, path, result.Masters)
	printTrials(c, field.Arena, result)
	printFieldWarnings(c, result)
	return cmp.Or(failure, crashes)
}

func crashError(a *arena.Arena, r trial.FieldReport) error {
	if r.Crashed == nil {
		return nil
	}
	return fmt.Errorf("%s forfeited in the trial: gladcode fight --trace NAME lists the calls that led to it", a.Game.Noun.Count(len(r.Crashed)).String())
}

func printMasters(c *cli.Context, folder string, masters []trial.Master) {
	if c.Bool("quiet") {
		return
	}
	rows := [][]string{{"master", "from", "plays", "warnings"}}
	for _, master := range masters {
		from := strings.TrimPrefix(cmp.Or(master.TeamFile, master.Path), filepath.Clean(folder)+string(filepath.Separator))
		rows = append(rows, []string{master.Name, from, cmp.Or(userfile.ListShortly(master.Files), "nothing"), fmt.Sprint(master.Warnings)})
	}
	say(c, "")
	printTable(c.App.Writer, "lllr", rows)
	say(c, "")
}

func printTrials(c *cli.Context, a *arena.Arena, result trial.FieldReport) {
	if len(result.Bots) > 0 && !c.Bool("quiet") {
		say(c, "Trial of up to %s, seed %d. The limits are %d MiB of memory and %d fuel a tick.",
			seconds(trial.MaxTicks), result.Seed, a.Limits.MemoryMiB, a.Limits.FuelPerTick)
	}
	if len(result.Bots) > 0 {
		rows := [][]string{{"file", "name", "size", "memory", "setup fuel", "fuel a tick", "peak", ""}}
		if result.Masters != nil {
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
}

// printWarnings gives every line, for an author who checks a few files.
func printWarnings(c *cli.Context, result trial.FieldReport) {
	sayEach(c, result.Warnings)
	for _, bot := range result.Bots {
		sayEach(c, bot.Findings)
		for _, note := range bot.OtherNotes() {
			say(c, "%s: %s", bot.File, note)
		}
		if !bot.Fault.IsZero() {
			printForfeit(c, bot.Name, bot.Ticks, bot.Fault.String(), bot.Stack)
		}
	}
}

// printFieldWarnings gives an organiser what bears on who plays. The rest is the authors' to read.
func printFieldWarnings(c *cli.Context, result trial.FieldReport) {
	sayEach(c, result.Readings)
	for _, bot := range result.Bots {
		if !bot.Fault.IsZero() {
			printForfeit(c, bot.Name+" of "+bot.Master, bot.Ticks, bot.Fault.String(), bot.Stack)
		}
	}
	warnings := 0
	for _, master := range result.Masters {
		warnings += master.Warnings
	}
	if warnings > 0 && !c.Bool("quiet") {
		say(c, "The programs' code has %s: gladcode check FILE lists those of one, and --json all.", wording.Count(warnings, "warning"))
	}
}
