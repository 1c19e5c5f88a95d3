package trial

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// FieldReport is what is known of some masters before they play.
type FieldReport struct {
	Seed     uint64          `json:"seed"`
	TeamSize int             `json:"team_size,omitempty"`
	Masters  []Master        `json:"masters,omitempty"`
	Bots     []Report        `json:"bots"`
	Problems []string        `json:"problems"`
	Warnings diagnostic.List `json:"warnings,omitempty"`

	// Readings are those of the Warnings that tell how the hand-ins were understood, and are about no program's code.
	Readings diagnostic.List `json:"-"`
	// Unsteady has the programs whose setup fails with some seeds, and Crashed those that forfeited in their trial.
	Unsteady, Crashed []tournament.Problem `json:"-"`
}

// Master is what a submission was taken to be.
type Master struct {
	Name     string   `json:"name"`
	Path     string   `json:"path"`
	TeamFile string   `json:"team_file,omitempty"`
	Files    []string `json:"files"`
	// Warnings counts those about its programs' code, in their builds and trials.
	Warnings int `json:"warnings"`
}

// RunField gives each of the masters' valid programs a trial.
func RunField(ctx context.Context, a *arena.Arena, seed uint64, masters []tournament.Master) (FieldReport, error) {
	result := FieldReport{Seed: seed, Bots: []Report{}, Problems: []string{}}
	var programs []*arena.Program
	var owners []string
	for _, master := range masters {
		readings := master.Diagnostics.Only(diagnostic.Warning)
		result.Warnings, result.Readings = append(result.Warnings, readings...), append(result.Readings, readings...)
		for _, program := range master.Programs {
			result.Warnings = append(result.Warnings, buildWarnings(program)...)
			if program.Valid() {
				programs, owners = append(programs, program), append(owners, master.Name)
			}
		}
	}
	reports, err := Run(ctx, a, seed, programs)
	for i, report := range reports {
		report.Master = owners[i]
		if report.Problem != nil {
			result.Unsteady = append(result.Unsteady, tournament.Problem{Master: report.Master, Diagnostics: report.Problem})
			continue
		}
		result.Bots = append(result.Bots, report)
		if !report.Fault.IsZero() {
			crash := diagnostic.Of(report.File, diagnostic.New(forfeited, report.Fault))
			result.Crashed = append(result.Crashed, tournament.Problem{Master: report.Master, Diagnostics: crash})
		}
	}
	return result, err
}

func buildWarnings(program *arena.Program) diagnostic.List {
	warnings := program.Diagnostics.Only(diagnostic.Warning)
	if !program.Remark.IsZero() {
		warnings = append(warnings, diagnostic.Warn(program.File, program.Remark, nil))
	}
	return warnings
}

// DescribeField adds what each submission was taken to be.
func (r *FieldReport) DescribeField(config *tournament.Config, field *tournament.Field) {
	r.TeamSize, r.Warnings = config.TeamSize, slices.Concat(config.Notes, r.Warnings)
	r.Readings = slices.Concat(config.Notes, r.Readings)
	inTrials := map[string]int{}
	for _, bot := range r.Bots {
		inTrials[bot.Master] += len(bot.Findings) + len(bot.OtherNotes())
	}
	for _, master := range field.Masters {
		checked := Master{Name: master.Name, Path: master.Path, TeamFile: master.TeamFile, Files: []string{}, Warnings: inTrials[master.Name]}
		for _, program := range master.Programs {
			checked.Files = append(checked.Files, program.File)
			checked.Warnings += len(buildWarnings(program))
		}
		r.Masters = append(r.Masters, checked)
	}
}
