package league

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// OfMasters admits a config's masters, and returns the roster in which each match
// is a whole tournament of size of them. Progress may be nil.
func OfMasters(ctx context.Context, a *arena.Arena, config *tournament.Config, size int, progress func(done, total int)) (*Roster, error) {
	if err := config.CheckSize(a, size); err != nil {
		return nil, err
	}
	field, err := config.Admit(ctx, a, tournament.Admission{Progress: progress})
	if err != nil {
		return nil, err
	}
	if err := config.Accept(field); err != nil {
		return nil, err
	}
	roster, contest := newRoster(a, config.Notes), tournaments{*field}
	roster.Tournament, contest.field.Masters = field.Format, nil
	for _, problem := range field.Problems() {
		roster.leaveOut(message.Join[any](": ", problem.Master, problem.Diagnostics))
	}
	for _, master := range field.Masters {
		roster.noteAll(master.Diagnostics.Only(diagnostic.Warning))
		if !master.Plays() {
			continue
		}
		if master.Pick == tournament.PickAsk {
			master.Pick = tournament.PickOrder
		}
		identity := string(master.Pick)
		for _, program := range master.Programs {
			identity += " "
			if program.Valid() {
				identity += program.Identity()
				roster.built[master.Name] = roster.built[master.Name] || program.Language != nil
			}
		}
		roster.Entrants = append(roster.Entrants, Entrant{Name: master.Name, Master: master.Name, Hash: replay.Hash([]byte(identity))})
		contest.field.Masters = append(contest.field.Masters, master)
	}
	roster.contest, roster.Remarks = contest, tournament.Remarks(field.Masters)
	return roster, checkFieldSize(len(roster.Entrants), "master")
}

// tournaments is the contest between masters.
type tournaments struct {
	field tournament.Field
}

func (t tournaments) among(entrants []int) contest {
	t.field.Masters = pick(t.field.Masters, entrants)
	return t
}

func (t tournaments) play(ctx context.Context, seed uint64, lineup []int, logs *replay.Folder) (match, error) {
	// The match gets a copy of the field with its own seed and masters, so it is played and recorded like any other tournament.
	field := t.field
	field.Seed, field.Masters = seed, pick(t.field.Masters, lineup)
	result, record, err := playTournament(ctx, &field, logs)
	if err != nil {
		return match{}, err
	}

	m := match{
		Lineup: lineup, Places: make([]int, len(lineup)), log: record,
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
	return m, nil
}

// playTournament plays a field into logs, unless that is nil, and returns its record's path.
func playTournament(ctx context.Context, field *tournament.Field, logs *replay.Folder) (result tournament.Result, record string, err error) {
	if logs == nil {
		result, err = field.Play(ctx, tournament.Session{})
		return result, "", err
	}
	field.Revet(ctx)
	recording, err := tournament.StartRecording(field, logs.Dir)
	if err != nil {
		return result, "", err
	}
	result, err = recording.Run(ctx, tournament.Audience{})
	return result, recording.Path, err
}
