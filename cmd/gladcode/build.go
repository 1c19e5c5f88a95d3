package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "compile sources into modules",
		ArgsUsage: "SRC...",
		Description: "Compiles each source, in C, Python, Go, Rust or AssemblyScript, into a .wasm module beside it.\n" +
			"The other commands take sources too; a module plays where there is no compiler." + examples(
			"gladcode build mine.c",
			"gladcode build mine.c -o first-try.wasm --cc zig"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Aliases: []string{"o"}, Usage: "write the one module to `FILE`"},
			gameOrEditionFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag(),
		},
		Action: build,
	}
}

type builtModule struct {
	Source string `json:"source"`
	Module string `json:"module"`
	Bytes  int    `json:"bytes"`
	// Problem is why the module was not written.
	Problem string `json:"problem,omitempty"`

	game *engine.Game
}

func build(c *cli.Context) error {
	modules, err := plannedModules(c)
	if err != nil {
		return err
	}
	var paths []string
	for _, module := range modules {
		paths = append(paths, module.Source)
	}
	sources := arena.SteadyDisk().Named(paths...)
	arenas, err := openToBuild(c, modules, sources)
	for _, a := range arenas {
		defer a.Close()
	}
	if err != nil {
		return err
	}
	problems, programs := make([]error, len(modules)), make([]*arena.Program, len(modules))
	err = arenas[modules[0].game].Each(c.Context, len(modules), nil, func(i int) error {
		program, err := arenas[modules[i].game].Load(c.Context, sources[i])
		if err == nil {
			programs[i], err = program, program.Err()
		}
		problems[i] = badInput(err)
		if err == nil {
			modules[i].Bytes, problems[i] = program.Module.Len(), atomicfile.Write(modules[i].Module, program.Module.Bytes())
		}
		return nil
	})
	if err != nil {
		return err
	}
	noteBuildWarnings(c, slices.DeleteFunc(programs, func(p *arena.Program) bool { return p == nil }))
	for i, module := range modules {
		if problems[i] != nil {
			modules[i].Problem = problems[i].Error()
		} else if !c.Bool("json") && !c.Bool("quiet") {
			say(c, "Wrote %s (%s).", module.Module, size(module.Bytes))
		}
	}
	if c.Bool("json") {
		problems = append(problems, printJSON(c, map[string]any{"modules": modules}))
	}
	return errors.Join(problems...)
}

// openToBuild gives each module its game, and opens an arena for each game. Modules
// never meet, so their editions may differ.
func openToBuild(c *cli.Context, modules []builtModule, sources []arena.Source) (map[*engine.Game]*arena.Arena, error) {
	arenas := map[*engine.Game]*arena.Arena{}
	for i := range modules {
		game, err := gameOf(c, pointersTo(sources[i:i+1]), false)
		if err != nil {
			return arenas, err
		}
		modules[i].game = game
		if arenas[game] != nil {
			continue
		}
		a, err := openArena(c, arena.DefaultTerms(game))
		if err != nil {
			return arenas, err
		}
		arenas[game] = a
	}
	return arenas, nil
}

// noteBuildWarnings tells of the likely mistakes in programs that build, once for a file that is named twice.
func noteBuildWarnings(c *cli.Context, programs []*arena.Program) {
	told := map[string]bool{}
	for _, program := range programs {
		if warnings := program.Diagnostics.Only(diagnostic.Warning); len(warnings) > 0 && !told[program.File] && !c.Bool("quiet") {
			note(c, "%s", warnings)
			told[program.File] = true
		}
	}
}

// plannedModules names the module of each source, and makes sure that none
// would replace another, or a file that is no module.
func plannedModules(c *cli.Context) ([]builtModule, error) {
	sources, output := withoutSDKs(c.Args().Slice()), c.String("out")
	switch {
	case len(sources) == 0:
		return nil, badInputf("build needs a source file of your own: gladcode build mine.c")
	case output != "" && len(sources) > 1:
		return nil, badInputf("-o names one module, and there are %d sources: build them one at a time, or leave it out", len(sources))
	case output != "" && !strings.EqualFold(filepath.Ext(output), ".wasm"):
		return nil, badInputf("-o cannot be %s: use a name that ends in .wasm", output)
	}
	var modules []builtModule
	sourceOf := map[string]string{}
	for _, source := range sources {
		if !toolchain.IsSource(source) {
			return nil, badInputf("%s is not a source file: name one that ends in %s", source, message.OneOf(sdk.Extensions()))
		}
		module := cmp.Or(output, strings.TrimSuffix(source, filepath.Ext(source))+".wasm")
		if other, taken := sourceOf[filepath.Clean(module)]; taken {
			return nil, badInputf("%s and %s would both become %s: build one of them with -o", other, source, module)
		}
		sourceOf[filepath.Clean(module)] = source
		modules = append(modules, builtModule{Source: source, Module: module})
	}
	return modules, nil
}

// withoutSDKs drops the SDKs' files, which a pattern such as *.c may have matched.
func withoutSDKs(paths []string) []string {
	return slices.DeleteFunc(paths, func(path string) bool { return sdk.IsFile(filepath.Base(path)) })
}

// size words a count of bytes.
func size(bytes int) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%.4g KiB", math.Round(float64(bytes)/(1<<10)*10)/10)
	}
	return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
}
