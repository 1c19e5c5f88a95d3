package tournament

import (
	"time"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Kept is a tournament with its record, finished or not.
type Kept struct {
	Field  *Field
	Record *replay.Record
	// Path is the record's. Its logs and modules lie in the same folder.
	Path string

	reopened bool
}

// Keep starts a field's record in a log folder, with copies of its modules and sprites.
func Keep(field *Field, dir string) (*Kept, error) {
	record := NewRecord(field.Arena.Terms, field.Seed)
	record.Config.Name, record.Config.Format = field.Name, field.Format
	folder := replay.Folder{Dir: dir}
	for _, master := range field.Masters {
		kept := replay.Master{Name: master.Name, Pick: string(master.Pick), Bots: []replay.Entry{}, Invalid: master.Invalid}
		for _, entry := range master.Bots {
			kept.Bots = append(kept.Bots, entry.Entry)
			if err := entry.store(&folder); err != nil {
				return nil, err
			}
		}
		record.Masters = append(record.Masters, kept)
	}
	path, err := folder.AddRecord(record)
	return &Kept{Field: field, Record: record, Path: path}, err
}

func (e Entry) store(folder *replay.Folder) error {
	if e.Bot != nil {
		if err := folder.AddModule(e.Bot.Wasm); err != nil {
			return err
		}
	}
	if e.sprite != nil {
		return folder.AddSprite(e.sprite)
	}
	return nil
}

// NewRecord returns a record of the terms, with no masters and no rounds yet.
func NewRecord(terms arena.Terms, seed uint64) *replay.Record {
	return &replay.Record{
		Format: replay.RecordFormat, Game: terms.Game.Name, RulesVersion: terms.Game.RulesVersion,
		Started: time.Now(), Seed: seed,
		Config: replay.Config{Rules: terms.Rules.Settings().Values(), Limits: terms.Limits.Settings().Values()},
		Rounds: []replay.Round{}, Standings: []replay.Standing{},
	}
}

// DescribeRound returns a round as a record holds it, but for its log's name,
// with each seat taken by the master of the same index.
func DescribeRound(seed uint64, outcome arena.Outcome) replay.Round {
	round := replay.Round{
		LogHash: replay.Hash(outcome.Files.Log), EventsHash: replay.Hash(outcome.Files.Events),
		Seed: seed, Ticks: outcome.Ticks, Verdict: outcome.Verdict,
	}
	for i, seat := range outcome.Seats {
		round.Seats = append(round.Seats, replay.Seat{
			Master: i, Place: seat.Place, DeathTick: seat.DeathTick, HP: seat.ShownHP(), Summary: seat.Player.Profile().Summary,
		})
		if seat.Fault != nil {
			round.Seats[i].Fault = seat.Fault.Cause
		}
	}
	return round
}
