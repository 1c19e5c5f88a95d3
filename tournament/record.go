package tournament

import (
	"time"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Recording is a tournament with its record, finished or not.
type Recording struct {
	Field  *Field
	Record *replay.Record
	// Path is the record's. Its logs and modules lie in the same folder.
	Path string

	reopened bool
}

// StartRecording starts a field's record in a log folder, with copies of its modules and sprites.
func StartRecording(field *Field, dir string) (*Recording, error) {
	record := NewRecord(field.Arena.Terms, field.Seed)
	record.Config.Name, record.Config.Format = field.Name, field.Format
	folder := replay.Folder{Dir: dir}
	for _, master := range field.Masters {
		stored := replay.Master{Name: master.Name, Pick: string(master.Pick), Bots: []replay.Entry{}}
		if master.Refusal != nil {
			stored.Invalid = master.Refusal.Error()
		}
		for _, program := range master.Programs {
			entry, err := storeProgram(&folder, program)
			if err != nil {
				return nil, err
			}
			stored.Bots = append(stored.Bots, entry)
		}
		record.Masters = append(record.Masters, stored)
	}
	path, err := folder.AddRecord(record)
	return &Recording{Field: field, Record: record, Path: path}, err
}

func storeProgram(folder *replay.Folder, program *arena.Program) (replay.Entry, error) {
	entry := replay.Entry{Name: program.Name, DefaultName: program.DefaultName, Loadout: program.Loadout, SetupFault: program.SetupFault}
	if err := program.Err(); err != nil {
		entry.Invalid = err.Error()
		return entry, nil
	}
	if sprite := program.Sprite; sprite.PNG != nil {
		entry.Sprite, entry.SpriteHash = sprite.Name, replay.Hash(sprite.PNG)
		if err := folder.AddSprite(sprite.PNG); err != nil {
			return entry, err
		}
	}
	entry.Module = program.Hash
	return entry, folder.AddModule(program.Module.Bytes())
}

// NewRecord returns a record of the terms, with no masters and no rounds yet.
func NewRecord(terms arena.Terms, seed uint64) *replay.Record {
	rules := terms.StoredRules()
	return &replay.Record{
		Format: replay.RecordFormat, Game: terms.Game.Name, RulesVersion: rules.Version,
		Started: time.Now(), Seed: seed,
		Config: replay.Config{Rules: rules.Values, Limits: terms.Limits.Settings().Values()},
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
			round.Seats[i].Fault = seat.Fault.Error()
		}
	}
	return round
}
