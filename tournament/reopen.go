package tournament

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// TermsOf returns the terms that a record was played on.
func TermsOf(record *replay.Record) (arena.Terms, error) {
	game, err := games.Find(record.Game)
	if err != nil {
		return arena.Terms{}, err
	}
	return arena.StoredTerms(game, arena.StoredRules{Version: record.RulesVersion, Values: record.Config.Rules}, record.Config.Limits)
}

// Reopen admits a record's field again from the stored modules, in an arena on the record's terms.
func Reopen(ctx context.Context, path string, record *replay.Record, a *arena.Arena) (*Recording, error) {
	field := &Field{
		Arena: a, Name: record.Config.Name, Format: record.Config.Format, Seed: record.Seed,
		Masters: make([]Master, len(record.Masters)),
	}
	if !slices.Contains(a.Game.Formats, field.Format) {
		return nil, fmt.Errorf("%s has no format %q", a.Game.Title, field.Format)
	}
	if err := formats[field.Format].checkSize(a, len(field.Masters)); err != nil {
		return nil, err
	}
	teams := make([][]arena.Source, len(record.Masters))
	for i, stored := range record.Masters {
		field.Masters[i] = Master{Name: stored.Name, Pick: Pick(stored.Pick)}
		if !slices.Contains(picks, Pick(stored.Pick)) || len(stored.Bots) > a.Game.BotsPerMaster {
			return nil, fmt.Errorf("the entry of %s breaks the rules", stored.Name)
		}
		if stored.Invalid != "" {
			field.Masters[i].Refusal = errors.New(stored.Invalid)
		}
		for _, entry := range stored.Bots {
			if entry.Module != "" && (stored.Invalid != "" || entry.Invalid != "") {
				return nil, fmt.Errorf("%s of %s is on record as invalid, and yet has a module", entry.Name, stored.Name)
			}
			teams[i] = append(teams[i], StoredSource(filepath.Dir(path), entry))
		}
	}

	if err := (Admission{Entrances: field.entranceOrSamples}).admitInto(ctx, a, field.Masters, teams); err != nil {
		return nil, err
	}
	for i, master := range field.Masters {
		for slot, entry := range record.Masters[i].Bots {
			if err := compareEntry(entry, master.Programs[slot]); err != nil {
				return nil, fmt.Errorf("%s of %s: %w", entry.Name, master.Name, err)
			}
		}
	}
	if len(field.Playing()) < 2 {
		return nil, errors.New("fewer than 2 of its masters have a module")
	}
	return &Recording{Field: field, Record: record, Path: path, reopened: true}, nil
}

// compareEntry says how a stored module's setup differs from what its entry says.
func compareEntry(entry replay.Entry, program *arena.Program) error {
	switch {
	case entry.Module == "":
		return nil
	case !program.Valid():
		return program.Err()
	case program.SetupFault != entry.SetupFault && program.SetupFault != "":
		return errors.New(program.SetupFault)
	case program.SetupFault != entry.SetupFault:
		return errors.New("its setup is on record as failing, and does not fail")
	case program.Name != entry.Name:
		return fmt.Errorf("its module calls itself %q", program.Name)
	}
	return nil
}

// StoredSource returns the source of a record's entry: its module in the log folder, if that still has its hash.
func StoredSource(dir string, entry replay.Entry) arena.Source {
	if entry.Module == "" {
		return arena.Source{DefaultName: entry.DefaultName, Problem: errors.New(entry.Invalid)}
	}
	path := replay.ModulePath(dir, entry.Module)
	module, err := os.ReadFile(path)
	source := arena.InMemory(path, module)
	source.DefaultName, source.Loadout, source.Sprite.Name = entry.DefaultName, entry.Loadout, entry.Sprite
	if err != nil {
		source.Problem = diagnostic.New(errors.Unwrap(err).Error(), "keep the modules folder beside the record")
	} else if replay.Hash(module) != entry.Module {
		source.Problem = diagnostic.New("the module has been changed", "its SHA-256 is no longer its name")
	}
	return source
}
