package tournament

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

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
			err = f.readmit(entry, bot, index, slot)
		}
		if err != nil {
			return master, fmt.Errorf("%s of %s: %w", stored.Name, kept.Name, err)
		}
	}
	return master, nil
}

// readmit gives a stored entry its bot, if the setup goes as the entry says.
func (f *Field) readmit(entry *Entry, bot *arena.Bot, master, slot int) error {
	entry.Bot, bot.Name = bot, entry.DefaultName
	switch name, err := f.trySetup(bot, master, slot); {
	case err != nil && bot.Cause(err) == entry.SetupFault:
		return nil
	case err != nil:
		return err
	case entry.SetupFault != "":
		return errors.New("its setup is on record as failing, and does not fail")
	case name != entry.Name:
		return fmt.Errorf("its module calls itself %q", name)
	}
	return nil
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
