package marks

import (
	"slices"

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

// resultKey is all that decides a Result. The arena stands for its game, rules and limits, which never change.
type resultKey struct {
	arena   *arena.Arena
	attempt drill.Key
	series  Series
}
