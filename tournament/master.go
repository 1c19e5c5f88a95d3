package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Master is one competitor, with its submission admitted.
type Master struct {
	// Name differs from that of every master admitted with it.
	Name string
	Pick Pick
	// SiteID, Path and TeamFile are its submission's.
	SiteID, Path, TeamFile string
	// Programs has the invalid ones too. It is empty if there is a Refusal.
	Programs []*arena.Program
	Refusal  error
	// Diagnostics are those of the submission, and not of one of its programs.
	Diagnostics diagnostic.List
}

// Plays reports whether the master has a valid program.
func (m Master) Plays() bool { return slices.ContainsFunc(m.Programs, (*arena.Program).Valid) }

// Admission says how submissions are admitted. The zero value takes teams of any
// size, for seeds that are not known yet.
type Admission struct {
	// TeamSize, if set, is how many programs each must have. One with more is refused.
	TeamSize int
	// Entrances, if set, gives those with one of which a program's setup must work.
	Entrances func(master, slot int) []arena.Entrance
	// Progress, if set, hears of each program that is done.
	Progress func(done, total int)
}

// Admit returns a master for each submission, valid or not. The error is the context's or this machine's.
func Admit(ctx context.Context, a *arena.Arena, submissions []submission.Submission, admission Admission) ([]Master, error) {
	masters, names, siteIDs := make([]Master, len(submissions)), make([]string, len(submissions)), make([]string, len(submissions))
	teams := make([][]arena.Source, len(submissions))
	for i, s := range submissions {
		names[i], siteIDs[i] = cmp.Or(s.Name, fmt.Sprint("Master ", i+1)), s.SiteID
		if masters[i] = newMaster(s, admission.TeamSize, a.Game); masters[i].Refusal == nil {
			teams[i] = s.Programs
		}
	}
	err := admission.admitInto(ctx, a, masters, teams)
	if toolchain.IsMachineError(err) {
		return nil, machinesFault.With(err)
	} else if err != nil {
		return nil, err
	}

	for i, name := range text.Distinct(names, siteIDs) {
		masters[i].Name = name
	}
	return masters, nil
}

// admitInto gives each master the programs of its team. All teams are admitted at once, to keep every worker busy.
func (admission Admission) admitInto(ctx context.Context, a *arena.Arena, masters []Master, teams [][]arena.Source) error {
	type place struct{ master, slot int }
	var places []place
	for master, team := range teams {
		for slot := range team {
			places = append(places, place{master, slot})
		}
	}
	vetting := arena.Admission{Progress: admission.Progress}
	if admission.Entrances != nil {
		vetting.Entrances = func(i int) []arena.Entrance { return admission.Entrances(places[i].master, places[i].slot) }
	}
	programs, err := a.Admit(ctx, slices.Concat(teams...), vetting)
	for i, program := range programs {
		master := &masters[places[i].master]
		master.Programs = append(master.Programs, program)
	}
	return err
}

// Refusal says why none of a submission can play, whatever the team size, or returns nil.
func Refusal(s submission.Submission) error {
	if s.Refusal == nil && len(s.Programs) == 0 {
		return diagnostic.Of(s.Path, diagnostic.New(lacksPrograms, nil))
	}
	return s.Refusal
}

// newMaster judges a submission by the number of its programs.
func newMaster(s submission.Submission, teamSize int, game *engine.Game) Master {
	m := Master{SiteID: s.SiteID, Path: s.Path, TeamFile: s.TeamFile, Refusal: Refusal(s), Diagnostics: slices.Clone(s.Diagnostics)}
	unusable := s.Unusable
	count := diagnostic.New(wrongTeamSize.With(game.Noun.Count(len(s.Programs)), teamSize), addPrograms)
	count.File = s.Path
	switch {
	case m.Refusal != nil:
	case len(s.Programs) < teamSize:
		if len(unusable) > 0 {
			count.Mend, count.Detail, unusable = unusable[0].Mend, message.Join[any](": ", unusable[0].Position(), unusable[0].Message), unusable[1:]
		}
		m.Diagnostics = append(m.Diagnostics, count)
	case teamSize > 0 && len(s.Programs) > teamSize:
		var names []string
		for _, source := range s.Programs[:min(len(s.Programs), 10)] {
			names = append(names, source.Main)
		}
		count.Message = wrongTeamSize.With(message.Join[any](" ", game.Noun.Count(len(s.Programs)), "("+userfile.ListShortly(names)+")"), teamSize)
		count.Mend = removeOthers.With()
		m.Refusal = count
	}
	for _, d := range unusable {
		d.Severity = diagnostic.Warning
		m.Diagnostics = append(m.Diagnostics, d)
	}
	return m
}
