package league

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
)

// OfMasters returns the roster in which each match is a whole tournament.
func OfMasters(field *tournament.Field) (*Roster, error) {
	roster, contest := newRoster(field.Arena), tournaments{*field}
	roster.Tournament, contest.field.Masters = field.Format, nil
	for _, problem := range field.Problems {
		roster.leaveOut(problem)
	}
	for _, master := range field.Masters {
		if !master.Plays() {
			continue
		}
		if master.Pick == tournament.PickAsk {
			master.Pick = tournament.PickOrder
		}
		identity := string(master.Pick)
		for _, entry := range master.Bots {
			identity += " " + entry.Module
		}
		roster.Entrants = append(roster.Entrants, Entrant{Name: master.Name, Hash: replay.Hash([]byte(identity))})
		contest.field.Masters = append(contest.field.Masters, master)
	}
	roster.contest = contest
	return roster, checkFieldSize(len(roster.Entrants), "master")
}

// tournaments is the contest between masters.
type tournaments struct {
	field tournament.Field
}

func (t tournaments) play(ctx context.Context, seed uint64, lineup []int, logs *replay.Folder) (match, error) {
	// A field of its own makes the match a tournament like any other, with a record to match.
	field := t.field
	field.Seed, field.Masters = seed, make([]tournament.Master, len(lineup))
	for i, entrant := range lineup {
		field.Masters[i] = t.field.Masters[entrant]
	}
	result, err := field.Play(ctx, tournament.Session{})
	if err != nil {
		return match{}, err
	}

	m := match{
		Lineup: lineup, Places: make([]int, len(lineup)),
		BotTicks: result.BotTicks, Digest: engine.Derive(result.Digest, "tournament", lineup...),
	}
	for _, standing := range result.Standings {
		m.Places[standing.Index] = standing.Place
	}
	for i, entrant := range lineup {
		if cause, ok := result.Forfeits[i]; ok {
			m.Forfeits = append(m.Forfeits, forfeit{entrant, cause})
		}
	}
	if logs == nil {
		return m, nil
	}
	field.Recheck()
	kept, err := tournament.Keep(&field, logs.Dir)
	if err != nil {
		return m, err
	}
	m.log = kept.Path
	return m, kept.Run(ctx, tournament.Audience{OnRound: func(int) {}})
}
