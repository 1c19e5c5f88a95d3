// Command gladcode plays, rates and shows tournaments of WebAssembly bots.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// commands lists the commands in the order of the help.
func commands() []*cli.Command {
	return []*cli.Command{
		initCommand(),
		newCommand(),
		buildCommand(),
		checkCommand(),

		fightCommand(),
		runCommand(),
		verifyCommand(),

		viewCommand(), exportCommand(), statsCommand(),

		leagueCommand(),
		compareCommand(),
		mergeCommand(),

		serveCommand(),

		completionCommand(),
	}
}

// The exit statuses besides 0.
const (
	exitFailed   = 1
	exitBadInput = 2
)

var errInterrupted = errors.New("interrupted")

// inputError marks what the user can mend by calling again differently.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// badInput gives an error exit status 2. It keeps nil.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// badInputf is badInput for a new message.
func badInputf(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks to stop; a second one ends the process.
	context.AfterFunc(ctx, stop)

	err := runApp(ctx, os.Args)
	if err == nil {
		return
	}
	if err == context.Canceled { //nolint:errorlint // a wrapped one has its own words
		err = errInterrupted
	}
	fmt.Fprintln(os.Stderr, "gladcode:", text.Printable(err.Error()))
	if errors.As(err, new(inputError)) {
		os.Exit(exitBadInput)
	}
	os.Exit(exitFailed)
}

func runApp(ctx context.Context, args []string) error {
	app := &cli.App{
		Name:                      "gladcode",
		Usage:                     "play, rate and show tournaments of WebAssembly bots",
		Description:               "Start with: gladcode init, then gladcode run, then gladcode view.",
		Commands:                  commands(),
		Flags:                     []cli.Flag{switchFlag("version", "print the commit and the rules version")},
		DisableSliceFlagSeparator: true,
		OnUsageError:              usageError,
		Action:                    noCommand,
		ExitErrHandler:            func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		command.OnUsageError = usageError
		command.HideHelpCommand = true
	}
	args, err := flagsFirst(app, args)
	if err != nil {
		return err
	}
	return app.RunContext(ctx, args)
}

func usageError(c *cli.Context, err error, _ bool) error {
	return badInputf("%w: see %s --help", err, c.Command.HelpName)
}

// noCommand serves a line that names no known command.
func noCommand(c *cli.Context) error {
	switch typed := c.Args().First(); {
	case c.Bool("version") || typed == "version":
		say(c, "%s", version())
		return nil
	case typed == "":
		return cli.ShowAppHelp(c)
	default:
		return badInputf("unknown command %q: the nearest is %q, and gladcode --help lists all", typed, text.Nearest(typed, commandNames(c.App)))
	}
}

func commandNames(app *cli.App) (names []string) {
	for _, command := range app.Commands {
		names = append(names, command.Name)
	}
	return names
}
