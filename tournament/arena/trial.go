package arena

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine"
)

// Trial is what a bot showed in the start of a round.
type Trial struct {
	SeatOutcome
	// Profile is the bot as its setup left it.
	Profile engine.Profile
	// Ticks is how long it played.
	Ticks                  int
	SetupFuel, MemoryBytes int
	// Notes says why some of its calls did nothing.
	Notes []string
}

// Try plays a bot against an opponent for at most maxTicks. An error is the
// context's, or says why the bot cannot start.
func (a *Arena) Try(ctx context.Context, bot, opponent *Bot, seed uint64, maxTicks int) (Trial, error) {
	if err := a.CheckSeats(2); err != nil {
		return Trial{}, err
	}
	round, err := a.LineUp(Fight{Seed: seed, Bots: []*Bot{bot, opponent}})
	if err != nil {
		return Trial{}, err
	}
	defer Dismiss(round.Fighters)
	fighter := round.Fighters[0]
	trial := Trial{Profile: fighter.Player.Profile(), SetupFuel: fighter.Guest.SetupFuel(), MemoryBytes: fighter.Guest.MemoryBytes()}

	round.Host = func(stage *Stage) engine.Match {
		return watchedMatch{stage.Match, func() bool {
			trial.MemoryBytes = max(trial.MemoryBytes, fighter.Guest.MemoryBytes())
			trial.Ticks++
			return trial.Ticks < maxTicks
		}}
	}
	outcome, err := a.Play(ctx, round)
	if err != nil {
		return Trial{}, err
	}
	trial.SeatOutcome, trial.Notes = outcome.Seats[0], fighter.Guest.Notes()
	return trial, nil
}

// watchedMatch asks, on every tick, whether to go on.
type watchedMatch struct {
	engine.Match
	goOn func() bool
}

func (m watchedMatch) Step() bool {
	wanted := m.goOn()
	return m.Match.Step() && wanted
}
