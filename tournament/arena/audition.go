package arena

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
)

// Audition returns the name that a bot goes by, or why its setup fails on each of
// several seeds. Those are always the same, so the answer depends on the bot alone.
func (a *Arena) Audition(ctx context.Context, bot *Bot) (name string, err error) {
	for try := range auditionSeeds {
		fighter, failure := a.Enter(bot, auditionEntrance(try))
		if failure == nil {
			fighter.Guest.Close()
			return fighter.Player.Profile().Name, nil
		}
		if err = cmp.Or(err, failure); ctx.Err() != nil {
			break
		}
	}
	return "", err
}

// CheckSteady says why a bot's setup fails, if it does on any of several seeds.
func (a *Arena) CheckSteady(ctx context.Context, bot *Bot) error {
	for try := 0; try < auditionSeeds && ctx.Err() == nil; try++ {
		fighter, err := a.Enter(bot, auditionEntrance(try))
		if err != nil {
			return fmt.Errorf("%w\n    with some seeds only: look at what setup does by chance", err)
		}
		fighter.Guest.Close()
	}
	return nil
}

const auditionSeeds = 16

func auditionEntrance(try int) Entrance {
	return Entrance{Seed: engine.Derive(0, "audition", try), Seats: 2}
}
