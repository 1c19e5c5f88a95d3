package closing

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Ladder returns what the hand-ins were marked against. The arena, here and below, must have the closing's Terms.
func (c *Closing) Ladder(ctx context.Context, a *arena.Arena) (*marks.Ladder, error) {
	var rivals []Program
	for _, rung := range c.Rungs {
		rivals = append(rivals, rung.Rivals...)
	}
	kept, err := c.unpack(a, rivals)
	if err = errors.Join(err, a.CheckSeats(c.Size)); err != nil {
		return nil, err
	}
	rungs := make([]marks.Rung, len(c.Rungs))
	for i, rung := range c.Rungs {
		if rungs[i], err = rung.open(ctx, a, kept.sources(rung.Rivals)); err != nil {
			return nil, err
		}
	}
	ladder := marks.Of(a, rungs)
	ladder.Series, ladder.Allowance = marks.Series{Matches: c.Matches, FirstSeed: c.FirstSeed, Size: c.Size}, c.Allowance
	for i, rung := range c.Rungs {
		ladder.Rungs[i].Name = rung.Name
	}
	return ladder, nil
}

func (r Rung) open(ctx context.Context, a *arena.Arena, rivals []arena.Source) (marks.Rung, error) {
	if r.Drill == nil {
		programs, err := a.AdmitAll(ctx, rivals, arena.Admission{})
		if err != nil {
			return marks.Rung{}, err
		}
		return marks.Rung{Rival: programs[0]}, nil
	}
	var starters []arena.Source
	for _, name := range slices.Sorted(maps.Keys(r.Drill.Starters)) {
		starters = append(starters, arena.InMemory(name, []byte(r.Drill.Starters[name])))
	}
	opened, err := drill.Reopen(ctx, a, r.Drill.Path, r.Drill.Text, starters, rivals)
	return marks.Rung{Drill: opened}, err
}

// masters admits hand-ins from their kept modules, and builds nothing. Each program is then
// given its kept source, which a drill that counts calls and the search for copies read.
func (c *Closing) masters(ctx context.Context, a *arena.Arena, handIns []HandIn) ([]tournament.Master, error) {
	var stored []Program
	for _, handIn := range handIns {
		stored = append(stored, handIn.Programs...)
	}
	kept, err := c.unpack(a, stored)
	if err != nil {
		return nil, err
	}
	programs, err := a.Admit(ctx, kept.sources(stored), arena.Admission{})
	if err != nil {
		return nil, err
	}
	teams, _ := submission.List(filepath.Join(c.Dir, TeamsDir)) // verifyFiles tells of files that are gone
	sources := map[string]*arena.Source{}
	for _, source := range teams.Sources() {
		sources[norm.NFC.String(pathIn(filepath.Clean(c.Dir), source.File))] = source
	}
	for _, program := range programs {
		if source := sources[norm.NFC.String(program.File)]; source != nil {
			program.Files, program.Main = source.Files, source.Main
			if toolchain.IsSource(source.Main) {
				program.Language = sdk.Of(source.Main)
			}
		}
	}
	masters := make([]tournament.Master, len(handIns))
	for i, handIn := range handIns {
		masters[i] = tournament.Master{Name: handIn.Name, Path: handIn.Path, Programs: programs[:len(handIn.Programs)]}
		programs = programs[len(handIn.Programs):]
	}
	return masters, nil
}

// Marked returns the program that got a student's mark, which must be valid.
func (c *Closing) Marked(ctx context.Context, a *arena.Arena, student string) (*arena.Program, error) {
	handIn, _ := c.HandInOf(student)
	handIn.Programs = slices.DeleteFunc(slices.Clone(handIn.Programs), func(program Program) bool { return program.File != handIn.File })
	if len(handIn.Programs) == 0 {
		return nil, damaged.With(filepath.Join(c.Dir, recordFile), partsMissing)
	}
	masters, err := c.masters(ctx, a, []HandIn{handIn})
	if err != nil {
		return nil, err
	}
	return masters[0].Programs[0], masters[0].Programs[0].Err()
}

// Verify compares each file with its hash, and plays every mark again. Progress may be nil.
func (c *Closing) Verify(ctx context.Context, a *arena.Arena, progress func(done, total int)) error {
	if err := c.verifyFiles(); err != nil {
		return err
	}
	ladder, err := c.Ladder(ctx, a)
	if err != nil {
		return err
	}
	masters, err := c.masters(ctx, a, c.HandIns)
	if err != nil {
		return err
	}
	sheet, err := marks.NewRunner().Sheet(ctx, ladder, masters, nil, progress)
	if err != nil {
		return err
	}
	for i, handIn := range c.HandIns {
		if recorded, played := handIn.figures(), MarkOf(sheet.Rows[i]).figures(); recorded != played {
			return markDiffers.With(handIn.Name, recorded, played)
		}
	}
	return nil
}

// figures writes all of a mark that playing again must repeat. A later gladcode may choose other words.
func (m Mark) figures() string {
	m.Problem, m.Results = Words{}, slices.Clone(m.Results)
	for i := range m.Results {
		m.Results[i].Miss = Words{}
	}
	data, _ := json.Marshal(m) // numbers and strings always encode
	return string(data)
}

func (c *Closing) verifyFiles() error {
	teams, err := ReadTeams(filepath.Join(c.Dir, TeamsDir))
	if err != nil {
		return err
	}
	// A copy through a Mac may spell an accented name with other code points.
	recorded, found := map[string]string{}, map[string]string{}
	for name, hash := range c.Files {
		recorded[norm.NFC.String(name)] = hash
	}
	for name, content := range teams {
		found[norm.NFC.String(TeamsDir+"/"+name)] = replay.Hash(content)
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(recorded)), slices.Sorted(maps.Keys(found))) {
		if recorded[name] != found[name] {
			return fileChanged.With(name)
		}
	}
	return nil
}
