package main

import (
	"context"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// verification is what came of playing a record again.
type verification struct {
	Record   string `json:"record"`
	Verified bool   `json:"verified"`
	Finished bool   `json:"finished"`
	// Rounds counts those that match.
	Rounds     int    `json:"rounds"`
	Difference string `json:"difference,omitempty"`
}

// verifyPlayed plays the record at a path again, in an arena on its terms, and compares everything
// to the byte. Progress hears how many rounds have matched. The error is the context's.
func verifyPlayed(ctx context.Context, path string, record *replay.Record, a *arena.Arena, progress func(rounds int)) (verification, error) {
	result := verification{Record: path, Finished: len(record.Standings) > 0}
	err := playAgain(ctx, path, record, a, func(index int) {
		result.Rounds = index + 1
		progress(result.Rounds)
	})
	result.Verified = err == nil
	if err != nil {
		result.Difference = err.Error()
	}
	return result, ctx.Err()
}

func playAgain(ctx context.Context, path string, record *replay.Record, a *arena.Arena, onRound func(index int)) error {
	if record.Config.Format == live.Format {
		err := live.Verify(ctx, path, record, a)
		if err == nil {
			onRound(0)
		}
		return err
	}
	recording, err := tournament.Reopen(ctx, path, record, a)
	if err != nil {
		return err
	}
	return recording.Verify(ctx, onRound)
}
