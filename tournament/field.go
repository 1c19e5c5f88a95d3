package tournament

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Field is the masters of a tournament, and all else that decides it.
type Field struct {
	Arena   *arena.Arena
	Name    string
	Format  engine.Format
	Seed    uint64
	Masters []Master
}

// Assemble admits a config's masters to a tournament with this seed. It writes
// nothing. Ask Config.Accept whether the field may play.
func Assemble(ctx context.Context, config *Config, a *arena.Arena, seed uint64, progress func(done, total int)) (*Field, error) {
	if err := config.CheckSize(a, len(config.Submissions)); err != nil {
		return nil, err
	}
	// Entrances depend on the number of masters.
	planned := Field{Format: config.Format, Seed: seed, Masters: make([]Master, len(config.Submissions))}
	entrances := func(master, slot int) []arena.Entrance { return []arena.Entrance{planned.entrance(master, slot)} }
	field, err := config.Admit(ctx, a, Admission{Entrances: entrances, Progress: progress})
	if err != nil {
		return nil, err
	}
	field.Seed = seed
	return field, nil
}

// Admit returns a config's masters as a field that has no seed yet.
func (c *Config) Admit(ctx context.Context, a *arena.Arena, admission Admission) (*Field, error) {
	if err := c.CheckEditions(); err != nil {
		return nil, err
	}
	admission.TeamSize = c.TeamSize
	masters, err := Admit(ctx, a, c.Submissions, admission)
	for i := range masters {
		masters[i].Pick = c.picks[i]
	}
	return &Field{Arena: a, Name: c.Name, Format: c.Format, Masters: masters}, err
}

// CheckSize says why the config's format cannot take this many masters.
func (c *Config) CheckSize(a *arena.Arena, masters int) error {
	if err := formats[c.Format].checkSize(a, masters); err != nil {
		return message.Join[any](": ", c.Path, err)
	}
	return nil
}

// Accept says why a field may not play: it has too few valid masters, or problems that the config does not forfeit.
func (c *Config) Accept(field *Field) error {
	problems := field.Problems()
	report := message.Join(":\n", message.ByCount(len(problems), oneProblem, severalProblems).With(len(problems)), ListProblems(problems))
	switch {
	case len(field.Playing()) < 2:
		return tooFewValid.With(report, field.Arena.Game.Noun)
	case len(problems) == 0 || c.OnInvalid == Forfeit:
		return nil
	case c.isFolder:
		return forfeitByFlag.With(report)
	}
	return forfeitByKey.With(report, c.Path)
}

// Problems lists the problems of every master.
func (f *Field) Problems() (problems []Problem) {
	for _, master := range f.Masters {
		problems = append(problems, master.Problems()...)
	}
	return problems
}

// Remarks words what was assumed of some masters' programs.
func Remarks(masters []Master) []string {
	var programs []*arena.Program
	for _, master := range masters {
		programs = append(programs, master.Programs...)
	}
	return arena.Remarks(programs)
}

// Revet tries every setup again with the field's own seed, so that a field that was admitted with no seed has
// the right names and setup faults in its record. It changes no outcome, and no Field that shares the programs.
func (f *Field) Revet(ctx context.Context) {
	for index := range f.Masters {
		programs := slices.Clone(f.Masters[index].Programs)
		for slot, program := range programs {
			programs[slot] = f.Arena.Vet(ctx, program, f.entranceOrSamples(index, slot)...)
		}
		f.Masters[index].Programs = programs
	}
}

// entrance is the same every time that a program starts in one tournament, so
// one that was admitted with it cannot fail later.
func (f *Field) entrance(master, slot int) arena.Entrance {
	return arena.Entrance{
		Seed:  engine.Derive(f.Seed, "guest", master, slot),
		Seats: min(len(f.Masters), formats[f.Format].seats),
	}
}

// entranceOrSamples lets a program stay valid though its setup fails with this field's seed.
func (f *Field) entranceOrSamples(master, slot int) []arena.Entrance {
	return append([]arena.Entrance{f.entrance(master, slot)}, arena.SampleEntrances()...)
}

// Playing lists the masters that have a valid program.
func (f *Field) Playing() (masters []int) {
	for i, master := range f.Masters {
		if master.Plays() {
			masters = append(masters, i)
		}
	}
	return masters
}
