package marks

import (
	"context"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Arena returns the one that the ladder was opened in.
func (l *Ladder) Arena() *arena.Arena { return l.arena }

// AllowanceInForce is the Allowance, with the default worked out.
func (l *Ladder) AllowanceInForce() int { return l.allowance() }

// Log plays one of a valid program's matches again, and returns its files. The rivals' prints and errors are left out.
func (l *Ladder) Log(ctx context.Context, program *arena.Program, rung int, seed uint64) (replay.Files, error) {
	attempt := l.attemptsOf(program)[rung]
	fight := attempt.Fight(seed)
	fight.Log = new(replay.Writer)
	for seat := 1; seat < len(fight.Programs); seat++ {
		fight.Muted = append(fight.Muted, seat)
	}
	outcome, err := attempt.Drill.Arena.Fight(ctx, fight)
	return outcome.Files, err
}
