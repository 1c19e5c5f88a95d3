package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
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
		Action: check,
	}
}

type checkResult struct {
	Seed     uint64          `json:"seed"`
	TeamSize int             `json:"team_size,omitempty"`
	Masters  []checkedMaster `json:"masters,omitempty"`
	Bots     []trial.Report  `json:"bots"`
	Problems []string        `json:"problems"`
	Warnings diagnostic.List `json:"warnings,omitempty"`

	// unsteady has the programs whose setup fails with some seeds, and crashed those that forfeited in their trial.
	unsteady, crashed []tournament.Problem
}

// checkedMaster is what a submission was taken to be.
type checkedMaster struct {
	Name     string   `json:"name"`
	Path     string   `json:"path"`
	TeamFile string   `json:"team_file,omitempty"`
	Files    []string `json:"files"`
}

func check(c *cli.Context) error {
	paths := withoutSDKs(c.Args().Slice())
	isField := func(path string) bool { return isConfig(path) || submission.IsFolder(path) }
	switch {
	case !c.Args().Present():
		return checkConfig(c, tournament.DefaultConfig)
	case len(paths) == 0:
		return badInputf("%s is the SDK: name a bot of your own", c.Args().First())
	case !slices.ContainsFunc(paths, isField):
		return checkFiles(c, paths)
	case len(paths) > 1:
		return badInputf("check takes bots, or one config or folder: check that on its own")
	}
	return checkConfig(c, paths[0])
}

func checkFiles(c *cli.Context, paths []string) error {
	seed, err := chosenSeed(c, nil)
	if err != nil {
		return err
	}
	a, sources, err := openForFiles(c, paths)
	if err != nil {
		return err
	}
	defer a.Close()
	programs, err := a.AdmitAll(c.Context, sources, arena.Admission{})
	if programs == nil { // invalid programs are returned too, and are reported below
		return inputFault(c, err)
	}
	unnamed := tournament.Master{Programs: programs}
	result, err := tryMasters(c, a, seed, []tournament.Master{unnamed})
	if err != nil {
		return err
	}
	for _, problem := range slices.Concat(unnamed.Problems(), result.unsteady) {
		result.Problems = append(result.Problems, problem.Diagnostics.Error())
	}
	invalid := strings.Join(result.Problems, "\n")
	for _, problem := range result.crashed {
		result.Problems = append(result.Problems, problem.Diagnostics.Error())
	}
	if c.Bool("json") {
		err = printJSON(c, result)
	} else {
		printTrials(c, a, result)
	}
	if invalid != "" {
		return badInput(errors.New(invalid))
	}
	return cmp.Or(err, result.crashError(a))
}

func checkConfig(c *cli.Context, path string) error {
	config, field, err := assemble(c, path)
	if err != nil {
		return err
	}
	defer field.Arena.Close()
	result, err := tryMasters(c, field.Arena, field.Seed, field.Masters)
	if err != nil {
		return err
	}
	result.describeField(config, field)
	problems := slices.Concat(field.Problems(), result.unsteady, result.crashed)
	for _, problem := range problems {
		result.Problems = append(result.Problems, problem.String())
	}

	failure := badInput(config.Accept(field))
	crashes := result.crashError(field.Arena)
	if failure == nil && config.OnInvalid == tournament.Stop {
		failure = crashes
		if seedIsDrawn := config.Seed == nil && !c.IsSet("seed"); seedIsDrawn && result.unsteady != nil {
			failure = badInputf("%s may not run with the seed that it draws:\n%s", path, tournament.ListProblems(result.unsteady))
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
	for _, advice := range folderAdvice(c, config) {
		say(c, "%s", advice)
	}
	printMasters(c, result.Masters)
	printTrials(c, field.Arena, result)
	return cmp.Or(failure, crashes)
}

// tryMasters gives each of their valid programs a trial.
func tryMasters(c *cli.Context, a *arena.Arena, seed uint64, masters []tournament.Master) (checkResult, error) {
	result := checkResult{Seed: seed, Bots: []trial.Report{}, Problems: []string{}}
	var programs []*arena.Program
	var owners []string
	for _, master := range masters {
		result.Warnings = append(result.Warnings, master.Diagnostics.Only(diagnostic.Warning)...)
		for _, program := range master.Programs {
			result.Warnings = append(result.Warnings, program.Diagnostics.Only(diagnostic.Warning)...)
			if program.Remark != "" {
				result.Warnings = append(result.Warnings, diagnostic.Diagnostic{File: program.File, Severity: diagnostic.Warning, Message: program.Remark})
			}
			if program.Valid() {
				programs, owners = append(programs, program), append(owners, master.Name)
			}
		}
	}
	reports, err := trial.Run(c.Context, a, seed, programs)
	for i, report := range reports {
		report.Master = owners[i]
		if report.Problem != nil {
			result.unsteady = append(result.unsteady, tournament.Problem{Master: report.Master, Diagnostics: report.Problem})
			continue
		}
		result.Bots = append(result.Bots, report)
		if report.Fault != "" {
			crash := diagnostic.Of(report.File, diagnostic.New("it forfeited in its trial", report.Fault))
			result.crashed = append(result.crashed, tournament.Problem{Master: report.Master, Diagnostics: crash})
		}
	}
	return result, inputFault(c, err)
}

func (r *checkResult) describeField(config *tournament.Config, field *tournament.Field) {
	r.TeamSize, r.Warnings = config.TeamSize, append(config.Notes, r.Warnings...)
	for _, master := range field.Masters {
		checked := checkedMaster{Name: master.Name, Path: master.Path, TeamFile: master.TeamFile, Files: []string{}}
		for _, program := range master.Programs {
			checked.Files = append(checked.Files, program.File)
		}
		r.Masters = append(r.Masters, checked)
	}
}

func (r *checkResult) crashError(a *arena.Arena) error {
	if r.crashed == nil {
		return nil
	}
	return fmt.Errorf("%s forfeited in the trial: gladcode fight --trace NAME lists the calls that led to it", wording.Count(len(r.crashed), a.Game.Noun))
}

func printMasters(c *cli.Context, masters []checkedMaster) {
	if c.Bool("quiet") {
		return
	}
	rows := [][]string{{"master", "from", "plays"}}
	for _, master := range masters {
		rows = append(rows, []string{master.Name, cmp.Or(master.TeamFile, master.Path), cmp.Or(userfile.ListShortly(master.Files), "nothing")})
	}
	say(c, "")
	printTable(c.App.Writer, "lll", rows)
	say(c, "")
}

func printTrials(c *cli.Context, a *arena.Arena, result checkResult) {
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
	for _, warning := range result.Warnings {
		say(c, "%s", warning)
	}
	for _, bot := range result.Bots {
		label, name := bot.File, bot.Name
		if bot.Master != "" {
			label = bot.Name + " of " + bot.Master
			name = label
		}
		for _, finding := range bot.Findings {
			say(c, "%s", finding)
		}
		for _, note := range bot.Notes {
			if !slices.ContainsFunc(bot.Findings, func(d diagnostic.Diagnostic) bool { return d.Message == note }) {
				say(c, "%s: %s", label, note)
			}
		}
		if bot.Fault != "" {
			printForfeit(c, name, bot.Ticks, bot.Fault, bot.Stack)
		}
	}
}
