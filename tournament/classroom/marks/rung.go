package marks

import (
	"context"
	"errors"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Rung is one task of a ladder: to win against a rival.
type Rung struct {
	// Name tells it apart from the ladder's other rungs.
	Name  string
	Rival *arena.Program
}

// player is all that a program brings to a match. Its default name counts, since it can ask for that.
type player struct{ identity, defaultName string }

func playerOf(program *arena.Program) player { return player{program.Identity(), program.DefaultName} }

// resultKey is all that decides a Result. The module stands for every source file
// that went into it, and the arena for its game, rules and limits, which never change.
type resultKey struct {
	arena          *arena.Arena
	program, rival player
	series         Series
}

func (l *Ladder) keyOf(program *arena.Program, rung Rung) resultKey {
	return resultKey{l.arena, playerOf(program), playerOf(rung.Rival), l.Series}
}

// matchEnd is how a match ended for the program. In a draw it has neither won nor lost.
type matchEnd struct {
	won, lost bool
	// forfeit is the cause, if it forfeited.
	forfeit message.Message
	// effort is the program's, as [sandbox.Guest.Effort].
	effort int64
}

// play plays and judges one match. The error is the context's.
func (l *Ladder) play(ctx context.Context, program *arena.Program, rung Rung, seed uint64) (matchEnd, error) {
	programs := append([]*arena.Program{program}, slices.Repeat([]*arena.Program{rung.Rival}, l.Size-1)...)
	round, err := l.arena.LineUp(ctx, arena.Fight{Seed: seed, Programs: programs})
	if failures, ok := errors.AsType[arena.SetupError](err); ok {
		own := failures[0]
		return matchEnd{won: own == nil, lost: own != nil && slices.Contains(failures, nil), forfeit: arena.Cause(own)}, ctx.Err()
	} else if err != nil {
		return matchEnd{}, err
	}
	defer arena.Dismiss(round.Fighters)
	outcome, err := l.arena.Play(ctx, round)
	if err != nil {
		return matchEnd{}, err
	}
	own, bestOfRivals := outcome.Seats[0], slices.Min(outcome.Verdict.Places[1:])
	end := matchEnd{won: own.Place < bestOfRivals, lost: own.Place > bestOfRivals, effort: round.Fighters[0].Guest.Effort()}
	if own.Fault != nil {
		end.forfeit = own.Fault.Cause
	}
	return end, nil
}
