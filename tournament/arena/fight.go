package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// CheckSeats says why a round cannot have this many programs.
func (a *Arena) CheckSeats(seats int) error {
	switch {
	case seats < 2:
		return fmt.Errorf("a round needs at least 2 %ss, and has %d: name more, or the same one twice", a.Game.Noun, seats)
	case seats > a.Game.MaxSeats:
		return fmt.Errorf("a round holds at most %d %ss, not %d: rate a larger field with gladcode league", a.Game.MaxSeats, a.Game.Noun, seats)
	}
	if confined, ok := a.Rules.(engine.Confined); ok {
		return confined.Fit(seats)
	}
	return nil
}

// Fight is one round between fresh fighters.
type Fight struct {
	Seed uint64
	Bots []*Bot
	// Log, if set, writes the round.
	Log *replay.Writer
	// Console may be nil.
	Console Console
	// Traces, if set, has an Entrance.Trace for each seat.
	Traces []func(*sandbox.Moment)
}

// SetupError lists by seat why fighters could not start; the others' entries are nil.
type SetupError []error

func (e SetupError) Error() string { return errors.Join(e...).Error() }

// Fight starts the bots and plays one round. An error is a SetupError or the context's.
func (a *Arena) Fight(ctx context.Context, fight Fight) (Outcome, error) {
	round, err := a.LineUp(fight)
	if err != nil {
		return Outcome{}, err
	}
	defer Dismiss(round.Fighters)
	return a.Play(ctx, round)
}

// Names returns what the bots of a fight will call themselves. An error is a SetupError.
func (a *Arena) Names(fight Fight) ([]string, error) {
	round, err := a.LineUp(fight)
	if err != nil {
		return nil, err
	}
	defer Dismiss(round.Fighters)
	names := make([]string, len(round.Fighters))
	for seat, fighter := range round.Fighters {
		names[seat] = fighter.Player.Profile().Name
	}
	return names, nil
}

// LineUp starts a fight's bots. Dismiss the fighters when done. A nil bot gives
// a blank fighter, for a Host to play. An error is a SetupError.
func (a *Arena) LineUp(fight Fight) (Round, error) {
	seats := len(fight.Bots)
	round := Round{
		Seed:     fight.Seed,
		Fighters: make([]*Fighter, seats),
		Places:   a.Rules.Deal(fight.Seed, seats),
		Log:      fight.Log,
		Console:  fight.Console,
	}
	problems := make(SetupError, seats)
	for seat, bot := range fight.Bots {
		if bot == nil {
			round.Fighters[seat] = new(Fighter)
			continue
		}
		// Its randomness follows the start place, so that relisting changes nothing.
		entrance := Entrance{Seed: engine.Derive(fight.Seed, "guest", round.Places[seat]), Seats: seats}
		if fight.Traces != nil {
			entrance.Trace = fight.Traces[seat]
		}
		round.Fighters[seat], problems[seat] = a.Enter(bot, entrance)
	}
	if slices.Contains(round.Fighters, nil) {
		Dismiss(round.Fighters)
		return Round{}, problems
	}
	return round, nil
}
