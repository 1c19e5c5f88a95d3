package engine

import (
	"cmp"
	"math"
	"slices"
)

// Result is how one seat fared.
type Result struct {
	// DeathTick is 0 for a seat that lives, and Cause is the What of its last EventDeath.
	DeathTick int
	Cause     string
	HP        float64
	// LastHP is what it had at the end of its last tick alive, in a game whose format ranks by that.
	LastHP float64
	// Damage is what the seat dealt to others.
	Damage float64
	// Score is 0 in a game that keeps none.
	Score float64
	// Spared says that sudden death was sparing it when the round ended.
	Spared bool
}

// Reason says why a round ended as it did.
type Reason string

// The reasons for which a round has a winner, with what its Amount and Rival are.
const (
	// LastStanding: all others fell. Amount is the winner's hp.
	LastStanding Reason = "last-standing"
	// RivalForfeited: the last rival's program failed or disconnected. Amount is the winner's hp.
	RivalForfeited Reason = "forfeit"
	// OutlastedSuddenDeath: sudden death took the last rival first. Amount is the winner's hp.
	OutlastedSuddenDeath Reason = "sudden-death"
	// SparedBySuddenDeath: it took the last rival and spared the winner. The numbers are damage dealt.
	SparedBySuddenDeath Reason = "spared"
	// ScoreAtTimeOut: several were alive when time ran out. The numbers are scores.
	ScoreAtTimeOut Reason = "score-at-time-out"
	// ScoreAtLastFall: the last ones fell on one tick. The numbers are scores.
	ScoreAtLastFall Reason = "score-at-last-fall"
)

// The reasons for which it has none.
const (
	// TimeOut: several were alive when time ran out, and no score parts them.
	TimeOut Reason = "time-out"
	// FellTogether: the last ones fell on one tick, and no score parts them.
	FellTogether Reason = "fell-together"
	// Abandoned: a player left, in a game where that ends the round.
	Abandoned Reason = "abandoned"
	// Stopped: the server stopped.
	Stopped Reason = "stopped"
	// CutOff: the log ends, and nothing says that the round did.
	CutOff Reason = "cut-off"
	// GoalsMet and GoalsMissed: it was a drill, which its goals ended.
	GoalsMet    Reason = "goals-met"
	GoalsMissed Reason = "goals-missed"
)

// Verdict is how a round ended. It refers to seats by their number.
type Verdict struct {
	Reason Reason `json:"reason"`
	// Winner is Nobody if there is none. Tied then lists those in first place.
	Winner int   `json:"winner"`
	Tied   []int `json:"tied,omitempty"`
	// Places is by seat, and counts from 1. Seats that tie share the better place.
	Places []int `json:"places"`
	Ticks  int   `json:"ticks"`
	// Amount is the winner's figure and Rival the runner-up's, as the Reason says.
	Amount float64 `json:"amount,omitempty"`
	Rival  float64 `json:"rival,omitempty"`
}

// Judge gives the verdict of a round that was played to its end. Seats rank by
// how late they died, the living first, and then by score.
func Judge(results []Result, ticks int) Verdict {
	ranking, places := rank(results, func(a, b *Result) int { return cmp.Or(bySurvival(a, b), cmp.Compare(b.Score, a.Score)) })
	v := Verdict{Winner: ranking[0], Places: places, Ticks: ticks}
	first, second := results[ranking[0]], Result{DeathTick: ticks}
	if len(ranking) > 1 {
		second = results[ranking[1]]
	}
	switch lastedAlike := len(ranking) > 1 && first.DeathTick == second.DeathTick; {
	case lastedAlike && first.Score == second.Score && first.DeathTick == 0:
		return v.withoutWinner(TimeOut)
	case lastedAlike && first.Score == second.Score:
		return v.withoutWinner(FellTogether)
	case lastedAlike && first.DeathTick == 0:
		return v.because(ScoreAtTimeOut, first.Score, second.Score)
	case lastedAlike:
		return v.because(ScoreAtLastFall, first.Score, second.Score)
	}

	// The reason must hold for all who fell last, whatever their seats.
	var drained, forfeited, fellLast int
	var rivalDamage float64
	for _, result := range results {
		if result.DeathTick != second.DeathTick {
			continue
		}
		fellLast, rivalDamage = fellLast+1, max(rivalDamage, result.Damage)
		switch result.Cause {
		case CauseSuddenDeath:
			drained++
		case CauseForfeit, CauseDisconnect:
			forfeited++
		}
	}
	switch {
	case drained > 0 && first.Spared:
		return v.because(SparedBySuddenDeath, first.Damage, rivalDamage)
	case drained > 0:
		return v.because(OutlastedSuddenDeath, first.HP, 0)
	case forfeited > 0 && forfeited == fellLast:
		return v.because(RivalForfeited, first.HP, 0)
	}
	return v.because(LastStanding, first.HP, 0)
}

// Unfinished gives the verdict of a round that was Abandoned, Stopped or CutOff, or was a drill.
// All who live share first place.
func Unfinished(reason Reason, results []Result, ticks int) Verdict {
	_, places := rank(results, bySurvival)
	return Verdict{Places: places, Ticks: ticks}.withoutWinner(reason)
}

func (v Verdict) because(reason Reason, amount, rival float64) Verdict {
	v.Reason, v.Amount, v.Rival = reason, Hundredths(amount), Hundredths(rival)
	return v
}

func (v Verdict) withoutWinner(reason Reason) Verdict {
	v.Reason, v.Winner = reason, Nobody
	for seat, place := range v.Places {
		if place == 1 {
			v.Tied = append(v.Tied, seat)
		}
	}
	return v
}

// bySurvival puts the living first, and then who died later.
func bySurvival(a, b *Result) int {
	return cmp.Compare(cmp.Or(b.DeathTick, math.MaxInt), cmp.Or(a.DeathTick, math.MaxInt))
}

// rank returns the seats from first to last, and each seat's place.
func rank(results []Result, order func(a, b *Result) int) (ranking, places []int) {
	ranking, places = make([]int, len(results)), make([]int, len(results))
	for seat := range ranking {
		ranking[seat] = seat
	}
	slices.SortFunc(ranking, func(a, b int) int { return order(&results[a], &results[b]) })
	for i, seat := range ranking {
		places[seat] = i + 1
		if i > 0 && order(&results[ranking[i-1]], &results[seat]) == 0 {
			places[seat] = places[ranking[i-1]]
		}
	}
	return ranking, places
}

// Fits reports whether a verdict that was read from a file can be that of so many seats.
func (v Verdict) Fits(seats int) bool {
	outside := func(seat int) bool { return seat < 0 || seat >= seats }
	return sentences[v.Reason] != "" && len(v.Places) == seats && v.Ticks >= 0 &&
		(v.Winner == Nobody || !outside(v.Winner)) && !slices.ContainsFunc(v.Tied, outside)
}
