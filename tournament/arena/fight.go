package arena

import (
	"cmp"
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
	Seed     uint64
	Programs []*Program
	// Log, if set, writes the round.
	Log *replay.Writer
	// Console may be nil.
	Console Console
	// Traces, if set, has an Entrance.Trace for each seat.
	Traces []func(*sandbox.Moment)
	// Located lists the seats with Entrance.Locate, and Muted those with Fighter.Muted.
	Located, Muted []int
	// Masters has Fighter.Master by seat.
	Masters map[int]string
	// Scene is nil unless the fight is a drill's.
	Scene Scene
}

// SetupError lists by seat why fighters could not start; the others' entries are nil.
type SetupError []error

func (e SetupError) Error() string { return errors.Join(e...).Error() }

// Unwrap returns the failures alone.
func (e SetupError) Unwrap() error { return errors.Join(e...) }

// Fight starts the programs and plays one round. An error is a SetupError or the context's.
func (a *Arena) Fight(ctx context.Context, fight Fight) (Outcome, error) {
	round, err := a.LineUp(ctx, fight)
	if err != nil {
		return Outcome{}, err
	}
	defer Dismiss(round.Fighters)
	return a.Play(ctx, round)
}

// Entrances returns how each of a fight's programs will start, for their Admission.
func (a *Arena) Entrances(seed uint64, seats int) func(seat int) []Entrance {
	places := a.Rules.Deal(seed, seats)
	return func(seat int) []Entrance { return []Entrance{entranceAt(seed, places, seat)} }
}

// entranceAt has a program's randomness follow its start place, so that relisting changes nothing.
func entranceAt(seed uint64, places []int, seat int) Entrance {
	return Entrance{Seed: engine.Derive(seed, "guest", places[seat]), Seats: len(places)}
}

// LineUp starts a fight's programs. Dismiss the fighters when done. A nil program gives
// a blank fighter, for a Host to play. An error is a SetupError or the context's.
func (a *Arena) LineUp(ctx context.Context, fight Fight) (Round, error) {
	seats := len(fight.Programs)
	round := Round{
		Seed:     fight.Seed,
		Fighters: make([]*Fighter, seats),
		Places:   a.Rules.Deal(fight.Seed, seats),
		Log:      fight.Log,
		Console:  fight.Console,
		Scene:    fight.Scene,
	}
	problems := make(SetupError, seats)
	for seat, program := range fight.Programs {
		if program == nil {
			round.Fighters[seat] = new(Fighter)
			continue
		}
		entrance := entranceAt(fight.Seed, round.Places, seat)
		if fight.Traces != nil {
			entrance.Trace = fight.Traces[seat]
		}
		entrance.Locate = slices.Contains(fight.Located, seat)
		round.Fighters[seat], problems[seat] = a.Enter(ctx, program, entrance)
		if problems[seat] == nil {
			round.Fighters[seat].Muted, round.Fighters[seat].Master = slices.Contains(fight.Muted, seat), fight.Masters[seat]
		}
	}
	if slices.Contains(round.Fighters, nil) {
		Dismiss(round.Fighters)
		return Round{}, cmp.Or(ctx.Err(), error(problems))
	}
	return round, nil
}
