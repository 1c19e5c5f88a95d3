package drill

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// DefaultSeeds is how many seeds a drill is played on. They count up from 1.
const DefaultSeeds = 20

// Attempt is one program at one drill. It is safe for concurrent use.
type Attempt struct {
	Drill   *Drill
	Program *arena.Program
	// written is counted only for a drill that limits it.
	written written
}

// Attempt takes a valid program, and reads its source if the drill limits its calls.
func (d *Drill) Attempt(program *arena.Program) *Attempt {
	attempt := &Attempt{Drill: d, Program: program}
	if d.File != nil && d.goals.mostCalls != nil {
		attempt.written = countCalls(program)
	}
	return attempt
}

// Key is equal for attempts that go alike on every seed, when their drills are opened in one arena.
// The program's default name counts, since it can ask for that.
type Key struct{ drill, program, defaultName, written string }

// Key returns the key under which the attempt's results may be cached.
func (a *Attempt) Key() Key {
	return Key{a.Drill.Identity, a.Program.Identity(), a.Program.DefaultName, fmt.Sprint(a.written.calls, a.written.doubt)}
}

// Report is how an attempt went on one seed.
type Report struct {
	Passed bool `json:"passed"`
	// Miss tells the student what went wrong.
	Miss message.Message `json:"miss,omitzero"`
	// Progress is 1 for a pass, and otherwise from 0 to below 1: the nearer the miss, the higher.
	Progress float64 `json:"progress"`
	// Goals is empty for a drill that ToWin made, and for a round that could not start.
	Goals []Goal `json:"goals,omitempty"`
	// Drawn marks a miss of ToWin's drill in which the program did not lose either.
	Drawn bool `json:"-"`
	// Forfeit is the cause, if the program forfeited.
	Forfeit message.Message `json:"-"`
	// Stall warns of what looks like an endless loop, if the drill ended before the sandbox would have stopped the program for it.
	Stall message.Message `json:"-"`
	// Effort is the program's, as [sandbox.Guest.Effort]. Only Play gives it.
	Effort int64 `json:"-"`
}

// Goal is how one goal went.
type Goal struct {
	Text message.Message `json:"text"`
	Met  bool            `json:"met"`
	// Tick is when the goal was met or missed.
	Tick int             `json:"tick"`
	Miss message.Message `json:"miss,omitzero"`

	// progress is from 0 to 1, for a goal that was missed.
	progress float64
}

// fewestStallsToReport is how many ticks a program must have been out of fuel, at a drill's end, to be suspected of an endless loop.
const fewestStallsToReport = 10

var stillComputing = message.New("when the drill ended, it had been out of fuel for {n} ticks without acting: is it in an endless loop?",
	"quando o treino acabou, estava sem combustível havia {n} ticks, sem agir: será um laço infinito?")

// nearestMiss keeps the progress of every miss below that of a pass.
const nearestMiss = 0.99

// Fight returns the round of a seed, in which the program has seat 0. Play it in the drill's Arena.
func (a *Attempt) Fight(seed uint64) arena.Fight {
	fight := arena.Fight{Seed: seed, Programs: append([]*arena.Program{a.Program}, a.Drill.Rivals...)}
	if a.Drill.File != nil {
		fight.Scene = func(round arena.Round, lineup *engine.Lineup) arena.Referee { return newReferee(a, round, lineup) }
	}
	return fight
}

// Play plays and judges one seed, without a log. The error is the context's.
func (a *Attempt) Play(ctx context.Context, seed uint64) (Report, error) {
	round, err := a.Drill.Arena.LineUp(ctx, a.Fight(seed))
	if failures, ok := errors.AsType[arena.SetupError](err); ok {
		return a.reportSetup(failures), ctx.Err()
	} else if err != nil {
		return Report{}, err
	}
	defer arena.Dismiss(round.Fighters)
	outcome, err := a.Drill.Arena.Play(ctx, round)
	if err != nil {
		return Report{}, err
	}
	var report Report
	if outcome.Referee != nil {
		report = outcome.Referee.(*referee).report
	} else {
		report = reportWin(outcome)
	}
	if fault := outcome.Seats[0].Fault; fault != nil {
		report.Forfeit = fault.Cause
	} else if stalls := round.Fighters[0].Guest.Stalls(); outcome.Referee != nil && !report.Passed && stalls >= fewestStallsToReport {
		report.Stall = stillComputing.With(stalls)
	}
	report.Effort = round.Fighters[0].Guest.Effort()
	return report, nil
}

// reportSetup judges a round in which a setup failed. If it was only a rival's, the program wins a ladder's rung, but misses a drill from a file.
func (a *Attempt) reportSetup(failures arena.SetupError) Report {
	switch own := arena.Cause(failures[0]); {
	case !own.IsZero():
		return Report{Miss: own, Forfeit: own, Drawn: !slices.Contains(failures, nil) && a.Drill.File == nil}
	case a.Drill.File == nil:
		return Report{Passed: true, Progress: 1}
	}
	return Report{Miss: rivalFailed.With(arena.Cause(failures.Unwrap()))}
}

// reportWin judges an ordinary round by its places.
func reportWin(outcome arena.Outcome) Report {
	own, bestOfRivals := outcome.Seats[0], slices.Min(outcome.Verdict.Places[1:])
	if own.Place < bestOfRivals {
		return Report{Passed: true, Progress: 1}
	}
	var results []engine.Result
	for _, seat := range outcome.Seats {
		results = append(results, seat.Result)
	}
	return Report{Miss: didNotWin.With(), Drawn: own.Place == bestOfRivals, Progress: nearestMiss * shareDealt(results)}
}

// shareDealt compares the damage that the program dealt with the hp that its rivals have left.
func shareDealt(results []engine.Result) float64 {
	dealt, left := results[0].Damage, 0.0
	for _, rival := range results[1:] {
		left += max(rival.HP, 0)
	}
	if dealt <= 0 {
		return 0
	}
	return dealt / (dealt + left)
}

// Series is how an attempt went on a run of seeds.
type Series struct {
	Passes int `json:"passes"`
	Seeds  int `json:"seeds"`
	// Seed is the first seed that was missed, or the series' first seed if none was.
	Seed uint64 `json:"seed"`
}

// PlaySeeds plays so many seeds, from the first up, on the arena's workers. The report is
// that of the series' Seed. The error is the context's.
func (a *Attempt) PlaySeeds(ctx context.Context, first uint64, seeds int) (Series, Report, error) {
	passed := make([]bool, seeds)
	err := a.Drill.Arena.Each(ctx, seeds, nil, func(i int) error {
		report, err := a.Play(ctx, first+uint64(i))
		passed[i] = report.Passed
		return err
	})
	series := Series{Seeds: seeds, Seed: first + uint64(max(slices.Index(passed, false), 0))}
	for _, pass := range passed {
		series.Passes += int(truth(pass))
	}
	if err != nil {
		return series, Report{}, err
	}
	report, err := a.Play(ctx, series.Seed)
	return series, report, err
}
