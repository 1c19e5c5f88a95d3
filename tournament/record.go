package tournament

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gladcode-arena/gladcode/engine/games"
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
		Seed: seed, Ticks: outcome.Ticks,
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

// TermsOf returns the terms that a record was played on.
func TermsOf(record *replay.Record) (arena.Terms, error) {
	game, err := games.Find(record.Game)
	if err != nil {
		return arena.Terms{}, err
	}
	if record.RulesVersion != game.RulesVersion {
		return arena.Terms{}, fmt.Errorf("it was played by rules version %d, and this gladcode plays version %d: use the gladcode that made it",
			record.RulesVersion, game.RulesVersion)
	}
	terms := arena.DefaultTerms(game)
	var problems []error
	for _, key := range slices.Sorted(maps.Keys(record.Config.Rules)) {
		problems = append(problems, terms.Rules.Settings().Set(key, record.Config.Rules[key]))
	}
	for _, key := range slices.Sorted(maps.Keys(record.Config.Limits)) {
		problems = append(problems, terms.Limits.Settings().Set(key, record.Config.Limits[key]))
	}
	return terms, errors.Join(problems...)
}

// Reopen rebuilds a record's field from the stored modules, in an arena on the record's terms.
func Reopen(path string, record *replay.Record, ring *arena.Arena) (*Kept, error) {
	field := &Field{
		Arena: ring, Name: record.Config.Name, Format: record.Config.Format, Seed: record.Seed,
		Masters: make([]Master, len(record.Masters)),
	}
	if !slices.Contains(ring.Game.Formats, field.Format) {
		return nil, fmt.Errorf("%s has no format %q", ring.Game.Title, field.Format)
	}
	if err := formats[field.Format].checkSize(ring, len(field.Masters)); err != nil {
		return nil, err
	}
	problems := make([]error, len(record.Masters))
	ring.Each(len(record.Masters), func(i int) {
		field.Masters[i], problems[i] = field.reopenMaster(filepath.Dir(path), i, record.Masters[i])
	})
	for _, err := range problems {
		if err != nil {
			return nil, err
		}
	}
	if len(field.playing()) < 2 {
		return nil, errors.New("fewer than 2 of its masters have a module")
	}
	return &Kept{Field: field, Record: record, Path: path, reopened: true}, nil
}

func (f *Field) reopenMaster(dir string, index int, kept replay.Master) (Master, error) {
	master := Master{Name: kept.Name, Pick: Pick(kept.Pick), Invalid: kept.Invalid, Bots: make([]Entry, len(kept.Bots))}
	if !slices.Contains(picks, master.Pick) || len(kept.Bots) > f.Arena.Game.BotsPerMaster {
		return master, fmt.Errorf("the entry of %s breaks the rules", kept.Name)
	}
	for slot, stored := range kept.Bots {
		entry := &master.Bots[slot]
		if entry.Entry = stored; stored.Module == "" {
			continue
		}
		if kept.Invalid != "" || stored.Invalid != "" {
			return master, fmt.Errorf("%s of %s is on record as invalid, and yet has a module", stored.Name, kept.Name)
		}
		bot, err := StoredBot(f.Arena, dir, stored.Module)
		if err == nil {
			err = f.admit(entry, bot, index, slot)
		}
		if err == nil && entry.Name != stored.Name {
			err = fmt.Errorf("its module calls itself %q", entry.Name)
		}
		if err != nil {
			return master, fmt.Errorf("%s of %s: %w", stored.Name, kept.Name, err)
		}
	}
	return master, nil
}

// StoredBot loads a module from a log folder, if it still has its hash.
func StoredBot(ring *arena.Arena, dir, hash string) (*arena.Bot, error) {
	path := replay.ModulePath(dir, hash)
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w: keep the modules folder beside the record", err)
	}
	if replay.Hash(wasm) != hash {
		return nil, fmt.Errorf("the module %s has been changed: its SHA-256 is no longer its name", path)
	}
	return ring.Compile(path, wasm)
}
