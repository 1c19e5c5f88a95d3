package league

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// match is how one match ended, and a line of a results file.
type match struct {
	Number int `json:"match"`
	// Lineup has the entrant in each start place, and Places where that one finished.
	Lineup   []int `json:"lineup"`
	Places   []int `json:"places"`
	BotTicks int   `json:"bot_ticks"`
	// Digest is equal for matches that went exactly alike.
	Digest   uint64    `json:"digest"`
	Forfeits []forfeit `json:"forfeits,omitempty"`
	// Check is the line's [Plan.checksum]. The first release wrote none.
	Check *uint32 `json:"check,omitempty"`

	// log is the file to view, if one was written.
	log string
}

type forfeit struct {
	Entrant int    `json:"entrant"`
	Cause   string `json:"cause"`
}

// contest is what a match consists of. It is safe for concurrent use.
type contest interface {
	// play plays a match, and writes it to logs unless that is nil.
	play(ctx context.Context, seed uint64, lineup []int, logs *replay.Folder) (match, error)
	// among returns the contest of the entrants with these indexes, numbered afresh.
	among(entrants []int) contest
}

// rounds is the contest between programs: one round a match.
type rounds struct {
	arena    *arena.Arena
	programs []*arena.Program
}

func (r rounds) among(entrants []int) contest { return rounds{r.arena, pick(r.programs, entrants)} }

var logWriters = sync.Pool{New: func() any { return new(replay.Writer) }}

func (r rounds) play(ctx context.Context, seed uint64, lineup []int, logs *replay.Folder) (match, error) {
	m := match{Lineup: lineup, Places: make([]int, len(lineup))}
	fight := arena.Fight{Seed: seed}
	if logs != nil {
		fight.Log = logWriters.Get().(*replay.Writer)
		defer logWriters.Put(fight.Log)
	}
	// A program whose setup fails comes last, and the others play without it.
	for present := lineup; ; {
		if len(present) < 2 {
			m.placeAbsent(present)
			m.Digest = engine.Derive(seed, "walkover")
			return m, nil
		}
		seated := seat(r.arena.Rules, seed, present)
		fight.Programs = pick(r.programs, seated)
		outcome, err := r.arena.Fight(ctx, fight)
		if failures, ok := errors.AsType[arena.SetupError](err); ok {
			present = m.dropFailed(present, seated, failures)
			continue
		} else if err != nil {
			return m, err
		}

		m.placeAbsent(present)
		m.settle(seated, outcome)
		if logs != nil {
			m.log, err = logs.AddRound(outcome.Files)
		}
		return m, err
	}
}

// seat orders the entrants by seat. The seed deals each seat a start place, so this is the order in
// which lineup[i] starts from place i.
func seat(rules engine.Rules, seed uint64, lineup []int) []int {
	seated := rules.Deal(seed, len(lineup))
	for seat, place := range seated {
		seated[seat] = lineup[place]
	}
	return seated
}

func (m *match) dropFailed(present, seated []int, failures arena.SetupError) []int {
	for seat, failure := range failures {
		if entrant := seated[seat]; failure != nil {
			m.Forfeits = append(m.Forfeits, forfeit{entrant, arena.Cause(failure).String()})
			present = slices.DeleteFunc(slices.Clone(present), func(e int) bool { return e == entrant })
		}
	}
	return present
}

// placeAbsent puts those who are present first, and all others behind them.
func (m *match) placeAbsent(present []int) {
	for i, entrant := range m.Lineup {
		m.Places[i] = 1
		if !slices.Contains(present, entrant) {
			m.Places[i] += len(present)
		}
	}
}

func (m *match) settle(seated []int, outcome arena.Outcome) {
	m.BotTicks, m.Digest = outcome.BotTicks, engine.Derive(outcome.Digest(), "round", seated...)
	for seat, result := range outcome.Seats {
		m.Places[slices.Index(m.Lineup, seated[seat])] = result.Place
		if result.Fault != nil {
			m.Forfeits = append(m.Forfeits, forfeit{seated[seat], result.Fault.Error()})
		}
	}
}

// pick returns the items with these indexes.
func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}
