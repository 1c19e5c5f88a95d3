package tournament

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Field is the masters of a tournament, with their programs loaded and checked.
type Field struct {
	Arena   *arena.Arena
	Name    string
	Format  engine.Format
	Seed    uint64
	Masters []Master
	// Problems has a message for each invalid submission and program.
	Problems []string
}

// Master is one competitor.
type Master struct {
	Name string
	Pick Pick
	Bots []Entry
	// Invalid says why none of its programs plays.
	Invalid string

	problems []string
	// halt is a failure of this machine while loading it.
	halt error
}

// Entry is one of a master's programs.
type Entry struct {
	replay.Entry
	// Bot is nil if the entry is invalid.
	Bot    *arena.Bot
	sprite []byte
}

// Plays reports whether the master has a valid program.
func (m Master) Plays() bool {
	return slices.ContainsFunc(m.Bots, func(e Entry) bool { return e.Bot != nil })
}

// Assemble loads every program of a config and tries its setup with this seed.
// It writes nothing. Unless the config forfeits them, invalid programs are an
// error that lists them all. Progress, if set, is called from several goroutines
// as each master is done.
func Assemble(ctx context.Context, config *Config, ring *arena.Arena, seed uint64, progress func()) (*Field, error) {
	field := &Field{Arena: ring, Name: config.Name, Format: config.Format, Seed: seed, Masters: make([]Master, config.Size())}
	if err := formats[field.Format].checkSize(ring, cmp.Or(config.LeagueSize, config.Size())); err != nil {
		return nil, fmt.Errorf("%s: %w", config.Path, err)
	}
	ring.Each(config.Size(), func(i int) {
		if ctx.Err() != nil {
			return
		}
		config.entrants[i].Submission(func(team submission.Team) {
			field.Masters[i] = field.loadMaster(ctx, i, team, config.LeagueSize > 0)
		})
		field.Masters[i].Pick = config.entrants[i].pick
		if progress != nil {
			progress()
		}
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	tellApart(field.Masters)
	for _, master := range field.Masters {
		if master.halt != nil {
			return nil, master.halt
		}
		for _, problem := range master.problems {
			field.Problems = append(field.Problems, master.Name+": "+strings.ReplaceAll(problem, "\n", "\n    "))
		}
	}
	report := wording.Count(len(field.Problems), "problem") + ":\n  " + strings.Join(field.Problems, "\n  ")
	switch {
	case len(field.Problems) > 0 && !config.ForfeitInvalid:
		return nil, fmt.Errorf("%s\nMend the files, or play on without them: %s", report, config.whereToPut(`on_invalid = "forfeit"`))
	case len(field.playing()) < 2:
		return nil, fmt.Errorf("%s\nMend the files: a tournament needs 2 masters with a valid %s", report, ring.Game.Noun)
	}
	return field, nil
}

func (f *Field) loadMaster(ctx context.Context, index int, team submission.Team, anySeed bool) Master {
	master := Master{Name: cmp.Or(team.Name, fmt.Sprint("Master ", index+1))}
	game := f.Arena.Game
	if team.Problem == nil && len(team.Bots) > game.BotsPerMaster {
		team.Problem = countError(game, team)
	}
	if team.Problem != nil {
		master.Invalid, master.halt = team.Word(team.Problem), team.Halt(team.Problem)
		master.problems = []string{master.Invalid}
		return master
	}
	if len(team.Bots) < game.BotsPerMaster {
		master.problems = []string{team.Word(countError(game, team))}
	}
	for slot, files := range team.Bots {
		name := cmp.Or(files.Name, arena.NameOf(files.Path))
		entry := Entry{Entry: replay.Entry{Name: name, DefaultName: name}}
		bot, err := (*arena.Bot)(nil), files.Problem
		if err == nil {
			bot, err = f.Arena.LoadEntry(ctx, files.Path)
		}
		if err == nil {
			if err = f.admit(&entry, bot, index, slot); err != nil && anySeed {
				err = f.audition(ctx, &entry, bot)
			}
		}
		if err != nil {
			entry.Invalid, master.halt = team.Word(err), cmp.Or(master.halt, team.Halt(err))
			master.problems = append(master.problems, entry.Invalid)
		}
		if err := entry.loadSprite(files.Sprite); err != nil {
			master.problems = append(master.problems, team.Word(err)) // with forfeits it still fights, as drawn
		}
		master.Bots = append(master.Bots, entry)
	}
	return master
}

func countError(game *engine.Game, team submission.Team) error {
	found := wording.Count(len(team.Bots), game.Noun)
	if len(team.Bots) < game.BotsPerMaster {
		mend := "add a .wasm module or a source file for each"
		if team.Misnamed != "" {
			mend = "take the .txt off the name of " + team.Misnamed
		}
		return fmt.Errorf("%s has %s, and a master brings %d: %s", team.Source, found, game.BotsPerMaster, mend)
	}
	var names []string
	for _, bot := range team.Bots[:min(len(team.Bots), 10)] {
		names = append(names, filepath.Base(bot.Path))
	}
	return fmt.Errorf("%s has %s (%s), and a master brings %d: remove the others", team.Source, found, strings.Join(names, ", "), game.BotsPerMaster)
}

// admit tries a bot's setup, and fills in its entry.
func (f *Field) admit(entry *Entry, bot *arena.Bot, master, slot int) error {
	bot.Name = entry.DefaultName
	name, err := f.trySetup(bot, master, slot)
	if err == nil {
		entry.Bot, entry.Module, entry.Name = bot, bot.Hash, name
	}
	return err
}

// trySetup runs a bot's setup just as the tournament will, and returns the name that it takes.
func (f *Field) trySetup(bot *arena.Bot, master, slot int) (string, error) {
	fighter, err := f.Arena.Enter(bot, f.entrance(master, slot))
	if err != nil {
		return "", err
	}
	defer fighter.Guest.Close()
	return fighter.Player.Profile().Name, nil
}

// Recheck makes the entries true of a field whose seed or masters have changed since
// Assemble, so that its record verifies. It changes no outcome, and no other field.
func (f *Field) Recheck() {
	for index := range f.Masters {
		bots := slices.Clone(f.Masters[index].Bots)
		for slot, entry := range bots {
			if entry.Bot == nil {
				continue
			}
			if name, err := f.trySetup(entry.Bot, index, slot); err != nil {
				bots[slot].SetupFault = entry.Bot.Cause(err)
			} else {
				bots[slot].Name = name
			}
		}
		f.Masters[index].Bots = bots
	}
}

func (f *Field) audition(ctx context.Context, entry *Entry, bot *arena.Bot) error {
	name, err := f.Arena.Audition(ctx, bot)
	if err == nil {
		entry.Bot, entry.Module, entry.Name = bot, bot.Hash, name
	}
	return err
}

// entrance is the same every time that a program starts in one tournament, so
// one that passed its check cannot fail later.
func (f *Field) entrance(master, slot int) arena.Entrance {
	return arena.Entrance{
		Seed:  engine.Derive(f.Seed, "guest", master, slot),
		Seats: min(len(f.Masters), formats[f.Format].seats),
	}
}

// playing lists the masters that have a valid program.
func (f *Field) playing() (masters []int) {
	for i, master := range f.Masters {
		if master.Plays() {
			masters = append(masters, i)
		}
	}
	return masters
}

// tellApart numbers masters who chose the same name.
func tellApart(masters []Master) {
	uses := map[string]int{}
	for i := range masters {
		name := masters[i].Name
		for uses[masters[i].Name] > 0 {
			uses[name]++
			masters[i].Name = fmt.Sprintf("%s (%d)", name, uses[name])
		}
		uses[masters[i].Name]++
	}
}
