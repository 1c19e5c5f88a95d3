package tune

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// playerOf plays a program against the rivals and drills of the test, in the same turns.
func (t *Tuning) playerOf(program *arena.Program) player {
	var attempts []*drill.Attempt
	for _, d := range t.Test.Drills {
		attempts = append(attempts, d.Attempt(program))
	}
	return func(ctx context.Context, seed uint64, number int) (result, error) {
		turn := t.Test.Turn(number/2, seed)
		if turn.Rivals == nil {
			return try(ctx, attempts[turn.Drill], seed)
		}
		var programs []*arena.Program
		for _, rival := range turn.Rivals {
			programs = append(programs, t.Test.Rivals()[rival])
		}
		seat := turn.Places[number%2]
		return fight(ctx, t.Arena, seed, slices.Insert(programs, seat, program), seat)
	}
}

// try plays a drill, in which to pass is to win.
func try(ctx context.Context, attempt *drill.Attempt, seed uint64) (result, error) {
	report, err := attempt.Play(ctx, seed)
	switch {
	case report.Passed:
		return result{halfPoints: 2, nearness: 1}, err
	case !report.Forfeit.IsZero():
		return result{fault: report.Forfeit.String()}, err
	}
	return result{nearness: report.Progress}, err
}

// fight plays a round for the program in one seat. As in a league, a rival whose setup fails is left out.
func fight(ctx context.Context, a *arena.Arena, seed uint64, programs []*arena.Program, seat int) (result, error) {
	if len(programs) == 1 {
		return result{halfPoints: 2, nearness: 1}, nil
	}
	round, err := a.LineUp(ctx, arena.Fight{Seed: seed, Programs: programs})
	if failures, ok := errors.AsType[arena.SetupError](err); ok {
		if failures[seat] != nil {
			return result{fault: arena.Cause(failures[seat]).String()}, nil
		}
		absent := slices.IndexFunc(failures, func(failure error) bool { return failure != nil })
		if absent < seat {
			seat--
		}
		return fight(ctx, a, seed, slices.Delete(programs, absent, absent+1), seat)
	} else if err != nil {
		return result{}, err
	}
	defer arena.Dismiss(round.Fighters)
	var startHP []float64
	for _, fighter := range round.Fighters {
		startHP = append(startHP, fighter.Player.Profile().HP)
	}
	outcome, err := a.Play(ctx, round)
	if err != nil {
		return result{}, err
	}
	r := result{halfPoints: league.HalfPoints(outcome.Verdict.Places, seat)}
	if fault := outcome.Seats[seat].Fault; fault != nil {
		r.fault = fault.Error()
	} else {
		r.nearness = nearness(outcome.Seats, startHP, seat)
	}
	return r, nil
}

// nearness averages a seat's lead over each rival, in the share of its hp that it has left, in damage dealt and in
// score. Hp alone would not do, since a kill can heal the winner. Among several rivals, whom it outlasted counts too.
func nearness(seats []arena.SeatOutcome, startHP []float64, own int) float64 {
	left := func(seat int) float64 { return min(max(seats[seat].HP, 0)/max(startHP[seat], 1), 1) }
	var sum, count float64
	add := func(lead float64) { sum, count = sum+lead, count+1 }
	addShare := func(ours, theirs float64) {
		if both := math.Abs(ours) + math.Abs(theirs); both > 0 {
			add((ours - theirs) / both)
		}
	}
	for seat, rival := range seats {
		if seat == own {
			continue
		}
		add(left(own) - left(seat))
		addShare(seats[own].Damage, rival.Damage)
		addShare(seats[own].Score, rival.Score)
		if len(seats) > 2 {
			add(float64(min(max(rival.Place-seats[own].Place, -1), 1)))
		}
	}
	return (1 + sum/count) / 2
}
