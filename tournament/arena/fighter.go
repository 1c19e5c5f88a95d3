package arena

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Fighter is one life of a bot: set up once, it plays rounds until it dies.
type Fighter struct {
	Player engine.Player
	// Guest is nil for a fighter that the round's Host plays.
	Guest *sandbox.Guest
	// Master and Sprite are for the log.
	Master, Sprite string
}

// Entrance says how a fighter starts.
type Entrance struct {
	// Seed decides the program's clock and randomness.
	Seed uint64
	// Seats is the size of the largest round that it will be in.
	Seats int
	// Trace, if set, hears of each API call.
	Trace func(*sandbox.Moment)
}

// Enter starts a bot and runs its setup. An error names the file. Dismiss the
// fighter when done.
func (a *Arena) Enter(bot *Bot, entrance Entrance) (*Fighter, error) {
	player := a.Rules.NewPlayer(bot.Name)
	guest, err := bot.module.Start(sandbox.Start{
		Player: player, Seed: entrance.Seed, Seats: entrance.Seats, Trace: entrance.Trace,
	})
	if err != nil {
		return nil, fmt.Errorf("%s: during setup it %w%s", bot.File, err, lastWords(err))
	}
	if err := player.Ready(); err != nil {
		guest.Close()
		return nil, fmt.Errorf("%s: %w", bot.File, err)
	}
	return &Fighter{Player: player, Guest: guest}, nil
}

// lastWords returns the function that a fault happened in, and the last line printed before it.
func lastWords(err error) (words string) {
	var fault *sandbox.Fault
	if !errors.As(err, &fault) {
		return ""
	}
	if len(fault.Stack) > 0 {
		words = "\n    in " + strings.Join(fault.Stack[:min(len(fault.Stack), 5)], ", called from ")
	}
	if printed := strings.TrimSpace(fault.Console); printed != "" {
		words += fmt.Sprintf("\n    after printing: %.200s", printed[strings.LastIndexByte(printed, '\n')+1:])
	}
	return words
}

// Cause words an error of Enter in one line, and without the file's path, which
// differs between machines.
func (b *Bot) Cause(err error) string {
	cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), b.File+": "), "\n")
	return cause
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
