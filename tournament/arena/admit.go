package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// SampleEntrances are for trying a program's setup before the real seeds are known. They are always the
// same, so a program's admission with them depends on the program alone.
func SampleEntrances() []Entrance {
	entrances := make([]Entrance, 16)
	for i := range entrances {
		entrances[i] = Entrance{Seed: engine.Derive(0, "audition", i), Seats: 2}
	}
	return entrances
}

// Admission says how programs are vetted. The zero value suits any use whose seeds are not known yet.
type Admission struct {
	// Entrances gives those for the program of an index. It is valid if its setup
	// works with one of them. Nil means SampleEntrances.
	Entrances func(index int) []Entrance
	// Progress, if set, hears of each program that is done.
	Progress func(done, total int)
}

// Admit loads programs on all workers, and tries their setup. Every command takes its
// programs from here. It returns one for each source, valid or not, and errors as Load does.
func (a *Arena) Admit(ctx context.Context, sources []Source, admission Admission) ([]*Program, error) {
	programs, samples := make([]*Program, len(sources)), SampleEntrances()
	err := a.Each(ctx, len(sources), admission.Progress, func(i int) error {
		entrances := samples
		if admission.Entrances != nil {
			entrances = admission.Entrances(i)
		}
		program, err := a.Load(ctx, sources[i])
		if err == nil {
			programs[i] = a.Vet(ctx, program, entrances...)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return programs, nil
}

// AdmitFiles is Admit for files that must all be valid. An error lists every problem.
func (a *Arena) AdmitFiles(ctx context.Context, paths []string, admission Admission) ([]*Program, error) {
	return a.AdmitAll(ctx, SteadyDisk().Named(paths...), admission)
}

// AdmitAll is AdmitFiles for sources.
func (a *Arena) AdmitAll(ctx context.Context, sources []Source, admission Admission) ([]*Program, error) {
	programs, err := a.Admit(ctx, sources, admission)
	return programs, cmp.Or(err, Problems(programs))
}

// Vet returns a copy of a program with the name that it takes at the first of these
// entrances where its setup works. If there is none, the copy is invalid. It stops trying
// once the failures have taken half the fuel of one setup.
func (a *Arena) Vet(ctx context.Context, program *Program, entrances ...Entrance) *Program {
	if !program.Valid() {
		return program
	}
	vetted := *program
	var firstFailure error
	drawn := 0
	for _, entrance := range entrances {
		fighter, err := a.enter(ctx, program, entrance)
		if err == nil {
			vetted.Name, vetted.SetupFault = fighter.Player.Profile().Name, Cause(firstFailure).String()
			vetted.SetupDrawn = fighter.Guest.SetupDrawn()
			fighter.dismiss()
			if equipped, ok := fighter.Player.(engine.Equipped); ok {
				vetted.Remark = equipped.Remark()
			}
			return &vetted
		}
		line := 0
		if fault, ok := errors.AsType[*sandbox.Fault](err); ok {
			drawn += fault.SetupDrawn
			if firstFailure == nil {
				line = a.locateSetupFault(ctx, program, entrance, fault)
			}
		}
		firstFailure = cmp.Or(firstFailure, setupFailure(program, line, err))
		if ctx.Err() != nil || drawn > a.Limits.SetupFuel/2 {
			break
		}
	}
	vetted.Diagnostics = slices.Concat(program.Diagnostics, diagnostic.Of(program.File, firstFailure))
	return &vetted
}

// Problems joins the errors of the invalid programs, telling of a file that is named twice only once.
func Problems(programs []*Program) error {
	var problems []error
	told := map[string]bool{}
	for _, program := range programs {
		if err := program.Err(); err != nil && !told[err.Error()] {
			problems, told[err.Error()] = append(problems, err), true
		}
	}
	return errors.Join(problems...)
}
