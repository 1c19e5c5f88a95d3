package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Fighter is one life of a program: set up once, it plays rounds until it dies.
type Fighter struct {
	Player engine.Player
	// Guest is nil for a fighter that the round's Host plays.
	Guest *sandbox.Guest
	// Master and Sprite are for the log.
	Master, Sprite string
	// Muted keeps what it prints, and why it forfeits, from the log and the console.
	Muted bool
}

// Entrance says how a fighter starts.
type Entrance struct {
	// Seed decides the program's clock and randomness.
	Seed uint64
	// Seats is the size of the largest round that it will be in.
	Seats int
	// Trace, if set, hears of each API call.
	Trace func(*sandbox.Moment)
	// Locate is as [sandbox.Start.Locate].
	Locate bool
}

// Enter starts a valid program and runs its setup. An error is a [diagnostic.List], or
// the context's, which also ends the fighter's turns. Dismiss the fighter when done.
func (a *Arena) Enter(ctx context.Context, program *Program, entrance Entrance) (*Fighter, error) {
	fighter, err := a.enter(ctx, program, entrance)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), setupFailure(program, 0, err))
	}
	return fighter, nil
}

// enter is Enter, with an error that may be a *sandbox.Fault.
func (a *Arena) enter(ctx context.Context, program *Program, entrance Entrance) (*Fighter, error) {
	player := a.Rules.NewPlayer(program.DefaultName)
	if err := program.Loadout.Give(player); err != nil {
		return nil, err
	}
	guest, err := program.compiled.Start(ctx, sandbox.Start{
		Player: player, Seed: entrance.Seed, Seats: entrance.Seats, Trace: entrance.Trace, Locate: entrance.Locate,
	})
	if err != nil {
		return nil, err
	}
	if err := player.Ready(); err != nil {
		guest.Close()
		return nil, err
	}
	return &Fighter{Player: player, Guest: guest}, nil
}

// setupFailure words why a program did not enter. The line is 0 where it is unknown.
func setupFailure(program *Program, line int, err error) error {
	if fault, ok := errors.AsType[*sandbox.Fault](err); ok {
		failure := diagnostic.New(sandbox.FailedInSetup.With(fault.Cause), nil)
		failure.Line, failure.Detail = line, faultDetail(fault)
		err = failure
	}
	return diagnostic.Of(program.File, err)
}

// faultDetail returns the function that a fault happened in, and the last line printed before it.
func faultDetail(fault *sandbox.Fault) message.Message {
	var stack, lastPrinted message.Message
	for _, function := range slices.Backward(fault.Stack[:min(len(fault.Stack), 5)]) {
		if stack.IsZero() {
			stack = message.Of(function)
		} else {
			stack = calledFrom.With(function, stack)
		}
	}
	if !stack.IsZero() {
		stack = inFunction.With(stack)
	}
	if printed := strings.TrimSpace(fault.Console); printed != "" {
		lastPrinted = afterPrinting.With(fmt.Sprintf("%.200s", printed[strings.LastIndexByte(printed, '\n')+1:]))
	}
	return message.Join("", stack, lastPrinted)
}

// Cause words an error of Enter in one line, and without the file's path, which
// differs between machines. For nil it says nothing.
func Cause(err error) message.Message {
	if err == nil {
		return message.Message{}
	}
	first := diagnostic.Of("", err)[0]
	return diagnostic.New(first.Message, first.Mend).Said()
}

// Dismiss ends the programs of these fighters, any of which may be nil.
func Dismiss(fighters []*Fighter) {
	for _, fighter := range fighters {
		fighter.dismiss()
	}
}

func (f *Fighter) dismiss() {
	if f != nil && f.Guest != nil {
		f.Guest.Close()
	}
}
