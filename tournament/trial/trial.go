// Package trial tries programs out for a short while, to tell their authors what
// they need and what goes wrong.
package trial

import (
	"cmp"
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// MaxTicks is the longest that a trial lasts.
const MaxTicks = 60 * engine.TicksPerSecond

// Report is what a program showed in its trial.
type Report struct {
	File string `json:"file"`
	// Master is for the caller to fill in.
	Master      string `json:"master,omitempty"`
	Name        string `json:"name"`
	Summary     string `json:"summary"`
	ModuleBytes int    `json:"module_bytes"`
	MemoryBytes int    `json:"memory_bytes"`
	Ticks       int    `json:"ticks"`
	SetupFuel   int    `json:"setup_fuel"`
	MeanFuel    int    `json:"mean_fuel"`
	PeakFuel    int    `json:"peak_fuel"`
	// Fault is why it forfeited, on its last tick.
	Fault message.Message `json:"fault"`
	Stack []string        `json:"stack,omitempty"`
	// Notes has what the game and the sandbox wrote on its console.
	Notes []*message.Message `json:"notes,omitempty"`
	// Findings has the mistakes that showed, with their lines where those are known: each
	// call that did nothing, each index outside its array, and points left unspent.
	Findings diagnostic.List `json:"findings,omitempty"`
	// Problem says why it had no trial: its setup fails with some seeds. All else is then empty.
	Problem diagnostic.List `json:"-"`
}

// OtherNotes returns the notes that no finding repeats.
func (r Report) OtherNotes() []*message.Message {
	return slices.DeleteFunc(slices.Clone(r.Notes), func(note *message.Message) bool {
		return slices.ContainsFunc(r.Findings, func(d diagnostic.Diagnostic) bool { return d.Message.String() == note.String() })
	})
}

// Run gives each of some valid programs a trial against the game's first sample.
// The error is the context's or the machine's, or says that the rules leave no room for two.
func Run(ctx context.Context, a *arena.Arena, seed uint64, programs []*arena.Program) ([]Report, error) {
	if err := a.CheckSeats(2); err != nil {
		return nil, err
	}
	reports, partner := make([]Report, len(programs)), sparringPartner(ctx, a)
	err := a.Each(ctx, len(programs), nil, func(i int) (err error) {
		if err = checkSteady(ctx, a, programs[i]); err == nil {
			reports[i], err = try(ctx, a, arena.Fight{Seed: seed, Programs: []*arena.Program{programs[i], cmp.Or(partner, programs[i])}})
		}
		if toolchain.IsMachineError(err) {
			return err
		}
		reports[i].Problem = diagnostic.Of(programs[i].File, err)
		for j := range reports[i].Problem {
			reports[i].Problem[j].Detail = message.Join[any]("", reports[i].Problem[j].Detail, unsteady)
		}
		return nil
	})
	return reports, err
}

// FindingsIn returns the Findings of a trial that is a given fight, such as a drill's, for its first program.
func FindingsIn(ctx context.Context, a *arena.Arena, fight arena.Fight) (diagnostic.List, error) {
	report, err := try(ctx, a, fight)
	return report.Findings, err
}

// sparringPartner returns nil under rules or limits that the sample does not meet.
// Each program then spars with itself.
func sparringPartner(ctx context.Context, a *arena.Arena) *arena.Program {
	name := glads.Modules(a.Game)[0]
	module, _ := glads.Files.ReadFile(name) // it was just listed
	samples, err := a.Admit(ctx, []arena.Source{arena.InMemory(name, module)}, arena.Admission{})
	if err != nil || !samples[0].Valid() {
		return nil
	}
	return samples[0]
}

// checkSteady says why a program's setup fails, if it does with any of several seeds:
// as many as the fuel of one setup pays for.
func checkSteady(ctx context.Context, a *arena.Arena, program *arena.Program) error {
	entrances := arena.SampleEntrances()
	affordable := a.Limits.SetupFuel / max(program.SetupDrawn, 1)
	for _, entrance := range entrances[:min(len(entrances), affordable)] {
		if err := cmp.Or(ctx.Err(), a.Vet(ctx, program, entrance).Err()); err != nil {
			return err
		}
	}
	return nil
}

func try(ctx context.Context, a *arena.Arena, fight arena.Fight) (Report, error) {
	fight, w := watch(fight)
	report, outcome, err := play(ctx, a, fight, w)
	if err != nil {
		return Report{}, err
	}
	a.LocateFaults(ctx, fight, outcome)
	if fault := outcome.Seats[0].Fault; fault != nil {
		report.Fault, report.Stack = fault.Cause, fault.Stack
	}
	report.Findings, err = w.findings(ctx, a, fight)
	return report, err
}

// play plays a watched fight for as long as a trial lasts, and measures the first program.
func play(ctx context.Context, a *arena.Arena, fight arena.Fight, w *watcher) (Report, arena.Outcome, error) {
	round, err := a.LineUp(ctx, fight)
	if err != nil {
		return Report{}, arena.Outcome{}, err
	}
	defer arena.Dismiss(round.Fighters)
	program, guest, profile := fight.Programs[0], round.Fighters[0].Guest, round.Fighters[0].Player.Profile()
	report := Report{
		File: program.File, Name: profile.Name, Summary: profile.Summary,
		ModuleBytes: program.Module.Len(), MemoryBytes: guest.MemoryBytes(), SetupFuel: guest.SetupFuel(),
	}
	w.afterSetup(round.Fighters[0].Player)
	round.Host = func(stage *arena.Stage) engine.Match {
		return watchedMatch{stage.Match, func() bool {
			report.MemoryBytes = max(report.MemoryBytes, guest.MemoryBytes())
			w.afterTick()
			report.Ticks++
			return report.Ticks < MaxTicks
		}}
	}
	outcome, err := a.Play(ctx, round)
	if err != nil {
		return Report{}, arena.Outcome{}, err
	}
	seat := outcome.Seats[0]
	report.MeanFuel, report.PeakFuel, report.Notes = seat.Fuel/report.Ticks, seat.PeakFuel, guest.Notes()
	return report, outcome, nil
}

// watchedMatch asks, on every tick, whether to go on.
type watchedMatch struct {
	engine.Match
	goOn func() bool
}

func (m watchedMatch) Step() bool {
	wanted := m.goOn()
	return m.Match.Step() && wanted
}
