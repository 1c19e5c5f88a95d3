// Command gladcode plays, rates and shows tournaments of WebAssembly bots.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
)

// commands lists the commands in the order of the help.
func commands() []*cli.Command {
	return []*cli.Command{
		initCommand(),
		setupCommand(),
		editCommand(),
		newCommand(),
		buildCommand(),
		checkCommand(),

		fightCommand(),
		runCommand(),
		verifyCommand(),

		viewCommand(),
		exportCommand(),
		statsCommand(),

		ladderCommand(),
		leagueCommand(),
		compareCommand(),
		tuneCommand(),
		mergeCommand(),

		classCommand(),
		serveCommand(),

		completionCommand(),
	}
}

const overview = `Start with: gladcode init, then gladcode run, then gladcode view.
gladcode COMMAND --help has examples, and init writes the manual into docs.

A bot is a .wasm module or a source file; in the main game it is a gladiator.
A master enters bots in a tournament, which is played in rounds. Each round
leaves a log, and the tournament a record. A match is a round on its own.`

// The exit statuses besides 0.
const (
	exitFailed   = 1
	exitBadInput = 2
)

var errInterrupted = errors.New("interrupted")

// inputError marks what the user can mend by calling again differently.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// badInput gives an error exit status 2. It returns nil for nil.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// badInputf is badInput for a new message.
func badInputf(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

// inputFault is badInput, but returns the context's error if the command was interrupted, since that may have caused err.
func inputFault(c *cli.Context, err error) error { return cmp.Or(c.Err(), badInput(err)) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks to stop, and a later one ends the process. One that
	// follows at once counts as the same: timeout and some shells signal twice.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })

	err := runApp(ctx, os.Args)
	if err == nil {
		return
	}
	if err == context.Canceled { //nolint:errorlint // a wrapped one has its own words
		err = errInterrupted
	}
	if denied, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrPermission) && err.Error() == denied.Error() {
		err = fmt.Errorf("%w: check its permissions, or work in a folder of your own", err)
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
		Description:               overview,
		Commands:                  commands(),
		Flags:                     []cli.Flag{versionFlag()},
		DisableSliceFlagSeparator: true,
		OnUsageError:              strayFlag,
		Action:                    noCommand,
		ExitErrHandler:            func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		command.OnUsageError = usageError
		command.HideHelpCommand = true
	}
	cli.FlagStringer = namedOnce(cli.FlagStringer)
	args, err := flagsFirst(app, args)
	if err != nil {
		return err
	}
	return app.RunContext(ctx, args)
}

func usageError(c *cli.Context, err error, _ bool) error {
	return badInputf("%w: see %s --help", err, c.Command.HelpName)
}

func strayFlag(_ *cli.Context, err error, _ bool) error {
	return badInputf("%w: the command comes first, as in gladcode run --seed 1, and gladcode --help lists all", err)
}

// namedOnce drops the "[ --rule KEY=VALUE ]" that the help adds to a flag that may be repeated.
func namedOnce(describe cli.FlagStringFunc) cli.FlagStringFunc {
	return func(flag cli.Flag) string {
		names, usage, _ := strings.Cut(describe(flag), "\t")
		names, _, _ = strings.Cut(names, " [ ")
		return names + "\t" + usage
	}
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
		return badInputf("unknown command %q: the nearest is %q, and gladcode --help lists all", typed, wording.Nearest(typed, commandNames(c.App)))
	}
}

func commandNames(app *cli.App) (names []string) {
	for _, command := range app.Commands {
		names = append(names, command.Name)
	}
	return names
}
