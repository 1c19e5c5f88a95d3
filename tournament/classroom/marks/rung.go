package marks

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Rung is one task of a ladder: a Drill, or else a Rival, which stands for the drill of winning against it.
type Rung struct {
	// Name tells it apart from the ladder's other rungs.
	Name  string
	Rival *arena.Program
	// Drill was opened in the ladder's arena.
	Drill *drill.Drill
}

// attemptsOf returns a program's attempt at each rung.
func (l *Ladder) attemptsOf(program *arena.Program) (attempts []*drill.Attempt) {
	for _, rung := range l.Rungs {
		task := rung.Drill
		if task == nil {
			task = drill.ToWin(l.arena, slices.Repeat([]*arena.Program{rung.Rival}, l.Size-1)...)
		}
		attempts = append(attempts, task.Attempt(program))
	}
	return attempts
}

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
