package trial

import (
	"context"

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

	// Unsteady has the programs whose setup fails with some seeds, and Crashed those that forfeited in their trial.
	Unsteady, Crashed []tournament.Problem `json:"-"`
}

// Master is what a submission was taken to be.
type Master struct {
	Name     string   `json:"name"`
	Path     string   `json:"path"`
	TeamFile string   `json:"team_file,omitempty"`
	Files    []string `json:"files"`
}

// RunField gives each of the masters' valid programs a trial.
func RunField(ctx context.Context, a *arena.Arena, seed uint64, masters []tournament.Master) (FieldReport, error) {
	result := FieldReport{Seed: seed, Bots: []Report{}, Problems: []string{}}
	var programs []*arena.Program
	var owners []string
	for _, master := range masters {
		result.Warnings = append(result.Warnings, master.Diagnostics.Only(diagnostic.Warning)...)
		for _, program := range master.Programs {
			result.Warnings = append(result.Warnings, program.Diagnostics.Only(diagnostic.Warning)...)
			if !program.Remark.IsZero() {
				result.Warnings = append(result.Warnings, diagnostic.Warn(program.File, program.Remark, nil))
			}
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

// DescribeField adds what each submission was taken to be.
func (r *FieldReport) DescribeField(config *tournament.Config, field *tournament.Field) {
	r.TeamSize, r.Warnings = config.TeamSize, append(config.Notes, r.Warnings...)
	for _, master := range field.Masters {
		checked := Master{Name: master.Name, Path: master.Path, TeamFile: master.TeamFile, Files: []string{}}
		for _, program := range master.Programs {
			checked.Files = append(checked.Files, program.File)
		}
		r.Masters = append(r.Masters, checked)
	}
}
